package diff

import (
	"cmp"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// net folds the writes of every reconcile into changes, by XR. Updates merge
// into what came before them, but no removal is ever folded away.
func net(steps []simulate.Change) map[simulate.ID][]Change {
	type slot struct {
		xr  simulate.ID
		key string
	}
	var (
		all  []*Change
		open = map[slot]*Change{}
		xrs  = map[*Change]simulate.ID{}
	)
	for _, step := range steps {
		at := slot{step.XR, step.Key}
		change := open[at]
		if change == nil || step.After == nil && change.before == nil {
			change = &Change{Key: step.Key, before: step.Before}
			all, xrs[change] = append(all, change), step.XR
		}
		if change.after, open[at] = step.After, change; step.After == nil {
			change.before = step.Before // Its last policy is the one that counts.
			delete(open, at)
		}
	}
	_ = inParallel(len(all), func(i int) error { all[i].describe(); return nil })

	changes := map[simulate.ID][]Change{}
	for _, change := range all {
		if change.Action != Update || len(change.Fields) > 0 {
			changes[xrs[change]] = append(changes[xrs[change]], *change)
		}
	}
	for _, list := range changes {
		slices.SortStableFunc(list, func(a, b Change) int { return cmp.Compare(a.Key, b.Key) })
	}
	return changes
}

func (c *Change) describe() {
	r := c.after
	switch {
	case c.before == nil:
		c.Action = Create
	case c.after != nil:
		c.Action, c.Fields = Update, compare(c.before, c.after)
		if was := c.before.Manifest().ID(); was != c.after.Manifest().ID() && !c.before.IsObserver() {
			c.Replaces = was.String()
		}
	case !c.before.IsManaged() || c.before.IsObserver():
		c.Action, r = Remove, c.before
	case c.before.Management().Deletes():
		c.Action, r = Delete, c.before
	default:
		c.Action, r = Orphan, c.before
	}
	c.Kind, c.Name = offline.KindOf(r), r.ID().Name
}
