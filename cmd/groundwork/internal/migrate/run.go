package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
)

const (
	firstPoll = 100 * time.Millisecond
	lastPoll  = 3 * time.Second
)

// A Command is one that writes to a cluster.
type Command struct {
	Name string
	// check says why the step before is not complete.
	check func(*move) []string
	// stages are those that are not done.
	stages func(*move) []stage
}

// Options say how to run a Command.
type Options struct {
	// Names pick v1 XRs. With none, it takes all.
	Names []string
	// Write does it. Otherwise it only says what it would do.
	Write   bool
	Timeout time.Duration
	// Grace is how long an XR that is not Ready is waited for. One that has just become Ready can drop out once more.
	Grace time.Duration
}

// Run runs a command, unless that refuses any of the XRs. It writes a line for each change, once that is made.
func (c Cluster) Run(ctx context.Context, w io.Writer, command Command, o Options) error {
	moves, err := c.readChecked(ctx, command, o)
	if err != nil {
		return err
	}
	if !o.Write {
		preview(w, command, moves)
		return nil
	}
	if moves, err = c.converge(ctx, w, command, moves, time.Now().Add(o.Timeout)); err != nil {
		return fmt.Errorf("%w. It is safe to run the command again", err)
	}
	writeStatus(w, moves)
	return nil
}

// readChecked returns the chosen moves, or a refusal.
func (c Cluster) readChecked(ctx context.Context, command Command, o Options) ([]*move, error) {
	for deadline := time.Now().Add(o.Grace); ; time.Sleep(time.Second) {
		moves, err := c.readChosen(ctx, o.Names)
		var reasons []string
		mayPass := command.Name != Rollback.Name && time.Now().Before(deadline)
		for _, m := range moves {
			for _, reason := range command.check(m) {
				reasons = append(reasons, m.name+": "+reason)
				mayPass = mayPass && m.ours.top() != nil && m.checkReady() != nil
			}
		}
		if len(reasons) == 0 {
			return moves, err
		}
		if !mayPass {
			return nil, refusal(append(reasons, "Nothing was changed.")...)
		}
	}
}

func preview(w io.Writer, command Command, moves []*move) {
	count := 0
	for _, m := range moves {
		fmt.Fprintln(w, text.Line(m.name)+":")
		for _, s := range command.stages(m) {
			for _, write := range s.writes {
				fmt.Fprintln(w, "  "+text.Line(write.String()))
			}
			if count += len(s.writes); len(s.waits) > 0 {
				fmt.Fprintln(w, "  wait for "+text.Line(summarize(s.waits)))
			}
		}
		if _, staying := m.staying(); command.Name == Release.Name {
			for _, why := range staying {
				fmt.Fprintln(w, "  "+text.Line(why))
			}
		}
	}
	fmt.Fprintf(w, "Nothing was changed. Add --yes to make %s.\n", text.Count(count, "change"))
}

func summarize(waits []string) string { return text.List(waits, 1) }

// converge does the first pending stage of each move, and reads the cluster anew, until none is left.
func (c Cluster) converge(ctx context.Context, w io.Writer, command Command, moves []*move, deadline time.Time) ([]*move, error) {
	names, poll := namesOf(moves), firstPoll
	for {
		var waits []string
		wrote := false
		for _, m := range moves {
			stages := command.stages(m)
			if len(stages) == 0 {
				continue
			}
			done, retry, err := c.doAll(ctx, w, stages[0].writes)
			if err != nil {
				return nil, err
			}
			waits, wrote = slices.Concat(waits, stages[0].waits, retry), wrote || done > 0
		}
		switch {
		case len(waits) == 0 && !wrote:
			return moves, nil
		case time.Now().After(deadline):
			return nil, errors.New("gave up waiting for " + cmp.Or(summarize(waits), "its changes to last: is GitOps undoing them?"))
		case wrote:
			poll = firstPoll
		default:
			time.Sleep(poll)
			poll = min(2*poll, lastPoll)
		}
		all, err := c.read(ctx)
		if err != nil {
			return nil, err
		}
		moves = pick(all, names)
	}
}

// doAll stops at a write whose object has changed, or that a Usage refuses, as the order matters. It returns that to wait for.
func (c Cluster) doAll(ctx context.Context, w io.Writer, writes []write) (done int, retry []string, _ error) {
	for _, write := range writes {
		switch err := c.do(ctx, write); {
		case apierrors.IsConflict(err), apierrors.IsAlreadyExists(err), apierrors.IsNotFound(err):
			return done, []string{"another try (" + err.Error() + ")"}, nil
		case err != nil:
			return done, nil, err
		}
		fmt.Fprintln(w, text.Line(write.String()))
		done++
	}
	return done, nil, nil
}
