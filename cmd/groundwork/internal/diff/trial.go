package diff

import (
	"maps"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// A trial is a Comparison on one cluster.
type trial struct {
	*Comparison
	c        *offline.Cluster
	xrs      map[simulate.ID]*XR
	findings map[simulate.ID]*finding
	// said is what the functions said of the old files.
	said map[simulate.ID][]string
}

// A finding is what a trial has found out about one XR, with all that is below it.
type finding struct {
	xrs   []*XR
	cures offline.Cures
	// missing is what the snapshot lacks.
	missing []string
	// unlocated says that it is not known where the XR's things are, and unsettled that the old files could not make them.
	unlocated, unsettled bool
	// drift counts the real things in which the cluster differs from the old files.
	drift int
	// had and has are the things that XRs may share, at the start and in the end.
	had, has []string
}

func (t *trial) of(id simulate.ID) *XR {
	if t.xrs[id] == nil {
		t.xrs[id] = &XR{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name, root: t.c.Root(id)}
	}
	return t.xrs[id]
}

func (t *trial) about(id simulate.ID) *finding {
	root := t.c.Root(id)
	if t.findings[root] == nil {
		t.findings[root] = &finding{cures: offline.Cures{}}
	}
	return t.findings[root]
}

func (cmp *Comparison) try(c *offline.Cluster) (map[simulate.ID]*finding, error) {
	t := &trial{Comparison: cmp, c: c, xrs: map[simulate.ID]*XR{}, findings: map[simulate.ID]*finding{}, said: map[simulate.ID][]string{}}
	t.findMissing()
	c.Require()
	c.SupplyUnknownSecrets(cmp.New)
	doomed := slices.DeleteFunc(slices.Clone(c.Roots), func(id simulate.ID) bool { return !cmp.deletes(id) })
	h, err := t.start(doomed)
	if err != nil {
		return nil, err
	}
	for _, id := range c.Roots {
		t.compareXR(id)
	}

	cmp.removeOthers(c)
	c.Apply(cmp.New)
	if err := t.settle(h, doomed); err != nil {
		return nil, err
	}
	h.startUnread(c)
	h.tell(c, t.of)
	for _, l := range h.lives {
		if f, key := t.about(l.xr), sharedKey(l.is); key != "" {
			if l.first != nil {
				f.had = append(f.had, key)
			}
			if !l.ended {
				f.has = append(f.has, key)
			}
		}
	}
	t.listen()
	for _, id := range slices.SortedFunc(maps.Keys(t.xrs), simulate.ID.Compare) {
		t.about(id).xrs = append(t.about(id).xrs, t.xrs[id])
	}
	return t.findings, nil
}

func (t *trial) findMissing() {
	for _, id := range t.c.Running() {
		for _, ref := range t.c.Get(id).Refs() {
			if ref := ref.ID(); t.c.Get(ref) == nil && !t.c.IsUnread(ref) && !t.c.Get(id).IsDeleting() {
				t.about(id).missing = append(t.about(id).missing, ref.String())
			}
		}
	}
}

// start brings the cluster to the state that the plan starts from, and returns its history from there.
func (t *trial) start(doomed []simulate.ID) (*history, error) {
	c := t.c
	if t.Old == nil {
		// No function runs for an XR that is being deleted, so those that may be get their stamps first.
		h := newHistory(c)
		steps, err := c.SettleOnly(func(xr simulate.ID) bool { return slices.Contains(doomed, xr) || c.Root(xr) != xr })
		h.record(c, steps)
		h.startUnread(c)
		return h, err
	}

	drift := newHistory(c)
	c.Apply(*t.Old)
	steps, err := c.Settle()
	if c.Snapshot.File != "" {
		drift.record(c, steps)
		drift.startUnread(c)
		xrs := map[simulate.ID]*XR{}
		drift.tell(c, func(id simulate.ID) *XR {
			if xrs[id] == nil {
				xrs[id] = &XR{}
			}
			return xrs[id]
		})
		for id, xr := range xrs {
			t.about(id).drift += len(xr.Things)
		}
	}
	for _, problem := range c.Problems() {
		t.said[problem.XR] = append(t.said[problem.XR], problem.Field+problem.Cause)
		t.about(problem.XR).unsettled = c.Snapshot.XR(c.Root(problem.XR)) == nil
	}
	for _, id := range c.Running() {
		t.said[id] = append(t.said[id], warningsOf(c.Result(id))...)
		t.checkLocated(id)
	}
	return newHistory(c), err
}

// compareXR says what happens to an XR itself.
func (t *trial) compareXR(id simulate.ID) {
	before, written := t.c.Get(id), t.New.Written(id)
	if t.Old != nil && t.Old.Written(id) != nil && before != nil {
		before = applyControls(before, nil, t.Old.Written(id))
	}
	xr, after := t.of(id), before
	switch {
	case t.deletes(id):
		xr.Action = simulate.Delete
	case written == nil:
	case before == nil && t.New.IsAdmitted(id):
		xr.Action, after = simulate.Create, written
	case t.Old != nil:
		after = applyControls(before, t.Old.Written(id), written)
		xr.Fields = compareControls(before, after)
	default:
		after = applyControls(before, nil, written)
		xr.Fields = compareControls(before, after)
	}
	if t.Old == nil || t.edits(id) {
		if slices.ContainsFunc(xr.Fields, isPause) { // That is said already.
			after = after.With(nil, pausedPath[0], pausedPath[1:]...)
		}
		xr.Warnings = caveats(after)
	}
}
