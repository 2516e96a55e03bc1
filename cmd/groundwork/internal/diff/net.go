package diff

import (
	"cmp"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/parallel"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// net describes the writes of every reconcile, by XR.
func net(steps []simulate.Change) map[simulate.ID][]Change {
	steps = fold(steps)
	described := make([]Change, len(steps))
	_ = parallel.Each(len(steps), func(i int) error { described[i] = describe(steps[i]); return nil })

	changes := map[simulate.ID][]Change{}
	for i, change := range described {
		if change.Action != simulate.Update || len(change.Fields) > 0 {
			changes[steps[i].XR] = append(changes[steps[i].XR], change)
		}
	}
	for _, list := range changes {
		slices.SortStableFunc(list, func(a, b Change) int { return cmp.Compare(a.Key, b.Key) })
	}
	return changes
}

// fold merges each update into the write before it, and each update that only
// prepares a removal into that. No removal is ever folded away.
func fold(steps []simulate.Change) (folded []simulate.Change) {
	type slot struct {
		xr  simulate.ID
		key string
	}
	last := map[slot]int{}
	for _, step := range steps {
		at := slot{step.XR, step.Key}
		switch i, written := last[at]; {
		case step.Action() == simulate.Overwrite: // It goes all the same.
		case written && step.Action() == simulate.Update:
			folded[i].After = step.After
		case written && step.After == nil && folded[i].Action() == simulate.Update:
			folded[i] = step
		default:
			last[at], folded = len(folded), append(folded, step)
		}
	}
	return folded
}

func describe(step simulate.Change) Change {
	r := step.After
	if r == nil {
		r = step.Before
	}
	c := Change{Action: step.Action(), Key: step.Key, Kind: offline.KindOf(r), Name: r.ID().Name}
	if c.Action == simulate.Update {
		c.Fields = compare(step.Before, step.After)
		if was := step.Before.Manifest().ID(); was != r.Manifest().ID() && !r.IsObserver() {
			c.Replaces = was.String()
		}
	}
	return c
}
