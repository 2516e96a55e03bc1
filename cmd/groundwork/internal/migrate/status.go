package migrate

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
)

// A status is where a move is.
type status struct {
	step, next string
	// details are what it waits for, or what stays.
	details []string
}

func (m *move) status() status {
	run := func(c Command) string { return "groundwork migrate " + c.Name + " " + m.name + " --yes" }
	// then names a command, unless that would refuse.
	then := func(step string, c Command, before string) status {
		if reasons := c.check(m); len(reasons) > 0 {
			return status{step, "wait for or mend the above, or go back with: " + run(Rollback), reasons}
		}
		return status{step: step, next: before + run(c)}
	}
	_, staying := m.staying()
	switch ours := m.ours.top(); {
	case m.isReleasing() && len(m.releaseStages()) == 0:
		s := status{step: "released", details: staying}
		if ours.Get("spec", "parameters", "adopt") != nil {
			s.next = "remove spec.parameters.adopt from " + ours.ID().String() + ", if you like"
		}
		return s
	case m.isReleasing():
		return status{"partly released", run(Release), m.checkRelease()}
	case m.isRollingBack():
		return status{step: "partly rolled back", next: run(Rollback)}
	case ours == nil:
		return status{step: "not started: v1 manages", next: "groundwork snapshot -A | groundwork migrate plan -, and apply what that writes"}
	case !isMarked(m.xr) && observesOnly(ours):
		return then("observed: v1 manages, and "+ours.ID().String()+" looks", Freeze, "")
	case !isMarked(m.xr):
		return then("out of order: both v1 and "+ours.ID().String()+" manage", Freeze, "")
	case len(m.freezeStages()) > 0:
		return then("partly frozen", Freeze, "")
	case observesOnly(ours):
		if reasons := m.checkHeld(false); len(reasons) > 0 {
			return status{"frozen: nobody manages", "mend the above, or go back with: " + run(Rollback), reasons}
		}
		return status{step: "frozen: nobody manages", next: "remove spec.parameters.adopt.observeOnly from " + ours.ID().String()}
	default:
		return then("managed: "+ours.ID().String()+" manages", Release, "take the v1 XR out of Git with pruning off, and then: ")
	}
}

// Status writes which step each XR that names pick is at, and what comes next.
func (c Cluster) Status(ctx context.Context, w io.Writer, names []string) error {
	moves, err := c.readChosen(ctx, names)
	for _, m := range moves {
		m.chosen = false // What stays does so whichever XRs are asked about.
	}
	writeStatus(w, moves)
	return err
}

func writeStatus(w io.Writer, moves []*move) {
	for _, m := range moves {
		s := m.status()
		fmt.Fprintf(w, "%s is %s\n", text.Line(m.name), text.Line(s.step))
		for _, detail := range s.details {
			fmt.Fprintln(w, "  "+text.Line(detail))
		}
		if s.next != "" {
			fmt.Fprintln(w, "  Next: "+text.Line(s.next))
		}
	}
}

// readChosen returns the moves that names pick, or all.
func (c Cluster) readChosen(ctx context.Context, names []string) ([]*move, error) {
	moves, err := c.read(ctx)
	if err != nil {
		return nil, err
	}
	if len(moves) == 0 {
		return nil, refusal("this cluster has no v1 XRs: is --context the bootstrap control plane?")
	}
	if names, err = choose(namesOf(moves), names); err != nil {
		return nil, refusal(err.Error())
	}
	return pick(moves, names), nil
}

func pick(moves []*move, names []string) (chosen []*move) {
	for _, m := range moves {
		if m.chosen = slices.Contains(names, m.name); m.chosen {
			chosen = append(chosen, m)
		}
	}
	return chosen
}

func namesOf(moves []*move) (names []string) {
	for _, m := range moves {
		names = append(names, m.name)
	}
	return names
}
