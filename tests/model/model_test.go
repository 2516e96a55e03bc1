// Package model runs the functions through random edits and faults.
package model

import (
	"encoding/base64"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/simulate"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
	"github.com/groundwork-fn/groundwork/tests/internal/rig"
)

var sequences = flag.Int("sequences", 60, "how many sequences to run for each function")

// A model is an XR, with the edits and faults that can befall it.
type model struct {
	example string
	given   []string // one of them is applied first
	edits   []string
	faults  []fault
}

// A world is one sequence under way.
type world struct {
	*simulate.Cluster
	t      *testing.T
	random *rand.Rand
	xr     simulate.ID
	story  []string
	// edited is true from an edit until all has settled with no fault.
	edited bool
	// swapped is true while the kubeconfig is a valid one for another place.
	swapped bool
}

func (m model) run(t *testing.T) {
	t.Parallel()
	example := rig.Example(t, m.example)
	for seed := range uint64(*sequences) {
		w := &world{t: t, random: rand.New(rand.NewPCG(seed, 0)), xr: example.ID(), story: []string{fmt.Sprint("seed ", seed)}}
		w.Cluster = rig.Cluster(example)
		w.edit(pick(w, m.given))
		w.heal()
		for range 8 {
			switch w.random.IntN(8) {
			case 0:
				w.heal()
			case 1, 2, 3:
				w.edit(pick(w, m.edits))
			default:
				w.story = append(w.story, pick(w, m.faults)(w))
			}
			for range w.random.IntN(3) {
				w.reconcile()
			}
		}
		w.heal()
	}
}

func pick[T any](w *world, from []T) T { return from[w.random.IntN(len(from))] }

func (w *world) edit(fields string) {
	w.story, w.edited = append(w.story, "edit "+fields), true
	w.Put(simtest.Patch(w.t, w.Get(w.xr), simtest.Parameters(fields)))
}

func (w *world) require(ok bool, format string, args ...any) {
	if !ok {
		require.FailNow(w.t, fmt.Sprintf(format, args...), strings.Join(w.story, "\n"))
	}
}

// reconcile reconciles every XR once, checks what must always hold, and reports whether anything changed.
func (w *world) reconcile() (changed bool) {
	w.story = append(w.story, "reconcile")
	for _, id := range w.XRs() {
		if w.Get(id) == nil {
			continue
		}
		changes := w.Reconcile(id)
		w.React(changes)
		for _, change := range changes {
			w.check(id, change)
		}
		w.checkMessages(id)
		changed = changed || len(changes) > 0
	}
	return changed
}

func (w *world) check(reconciled simulate.ID, c simulate.Change) {
	action := c.Action()
	w.require(w.edited || action == simulate.Create || c.Key == earlierKey, "a fault alone made Crossplane %s %s", action, c.Key)
	if action != simulate.Delete {
		return
	}
	asked := w.Get(w.xr).Text("spec", "parameters", "deletionPolicy") == "Delete"
	withItsBlock := c.XR != reconciled
	switch kind := c.Before.Text("kind"); {
	case c.Key == "ctp", c.Key == "envGroup", kind == "Repository", kind == "Team", kind == "OpenIDConnectProvider":
		w.require(false, "%s was deleted", c.Key)
	case kind == "Secret":
		w.require(asked && withItsBlock, "the secret %s was deleted", c.Key)
	case kind == "Role", kind == "User", strings.HasSuffix(c.Key, "syncedSecret"):
		w.require(asked, "%s was deleted under Orphan", c.Key)
	}
}

func (w *world) checkMessages(id simulate.ID) {
	result := w.Result(id)
	w.require(len(result.Problems) == 0, "%s was refused: %s", id, result.Condition.Text)
	said := fmt.Sprint(result.Condition, result.Warnings, w.Get(id)["status"])
	w.require(!strings.Contains(said, "hunter2") && !strings.Contains(said, base64.StdEncoding.EncodeToString([]byte(rig.Token))), "a Secret's value is in %s", said)
}

// heal ends every fault, and requires that all converges.
func (w *world) heal() {
	w.story, w.swapped = append(w.story, "heal"), false
	w.Put(rig.KubeconfigSecret())
	for t, fn := range rig.Functions {
		w.Pipelines[t] = []compose.Function{fn}
	}
	for _, r := range w.resources() {
		if r.IsObserver() || r.Get("status", "conditions") == nil {
			w.Provide(r.ID())
		}
	}
	// A status is written with no change to a resource, and can set the next reconcile going.
	for rounds, quiet := 0, 0; quiet < 2; rounds++ {
		w.require(rounds < 20, "it does not converge")
		if quiet++; w.reconcile() {
			quiet = 0
		}
	}
	w.require(w.Result(w.xr).Ready, "it is not Ready: %s", w.Result(w.xr).Condition.Text)
	w.edited = false
}

func (w *world) resources() (all []simulate.Object) {
	for _, id := range w.XRs() {
		composed := w.Composed(id)
		for _, key := range slices.Sorted(maps.Keys(composed)) {
			all = append(all, composed[key])
		}
	}
	return all
}
