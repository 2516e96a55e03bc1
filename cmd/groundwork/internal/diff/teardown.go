package diff

import (
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// settle also deletes XRs. One that a Usage protects is tried again, as its user may be going too.
func (t *trial) settle(h *history, doomed []simulate.ID) error {
	h.deleted = doomed
	refusals := map[simulate.ID]error{}
	for left := slices.Clone(doomed); ; {
		before := len(left)
		left = slices.DeleteFunc(left, func(id simulate.ID) bool {
			if delete(refusals, id); t.c.Get(id) != nil {
				refusals[id] = t.c.Delete(id, simulate.Background)
			}
			return refusals[id] == nil
		})
		steps, err := t.c.Settle()
		if h.record(t.c, steps); err != nil {
			return err
		}
		if len(left) == 0 || len(left) == before {
			break
		}
	}
	for id, err := range refusals {
		if err != nil {
			t.of(id).Refusals = append(t.of(id).Refusals, "it cannot be deleted: "+err.Error())
		}
	}
	t.checkTeardowns(h, doomed)
	return nil
}

// checkTeardowns reports what is left of the XRs that were deleted. That would hide what their deletion does.
func (t *trial) checkTeardowns(h *history, doomed []simulate.ID) {
	stuck, others := map[simulate.ID][]string{}, map[simulate.ID][]string{}
	for _, l := range h.lives {
		switch root := t.c.Root(l.xr); {
		case !slices.Contains(doomed, root) || len(t.of(root).Refusals) > 0:
		case !l.ended && t.c.Get(l.last.ID()) != nil:
			// The plan is of where the deletion leads, even if something holds it up for now.
			l.last, l.ended, l.withXR = t.c.Get(l.last.ID()), true, true
			stuck[root] = append(stuck[root], l.key)
		case l.ended && !l.withXR && t.c.ThingOf(l.last).Family == nil:
			others[root] = append(others[root], l.key)
		}
	}
	for root, keys := range stuck {
		t.of(root).Warnings = append(t.of(root).Warnings, "its deletion may hang on "+text.List(keys, 3))
	}
	for root, keys := range others {
		t.of(root).Warnings = append(t.of(root).Warnings, "what other steps of its pipeline compose goes with it, and is not counted: "+text.List(keys, 3))
	}
}
