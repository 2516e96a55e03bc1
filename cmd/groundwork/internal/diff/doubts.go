package diff

import (
	"fmt"
	"slices"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/offline"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/text"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

// doubts says why a plan may hide a deletion. It also counts what the snapshot lacks.
func (cmp *Comparison) doubts(findings []*finding) (doubts []string, missingCount int) {
	var missing, unlocated, unsettled []string
	for _, f := range findings {
		missing = append(missing, f.missing...)
		if len(f.xrs) == 0 {
			continue
		}
		root := f.xrs[0].root
		if f.unlocated {
			unlocated = append(unlocated, root.String())
		}
		if f.unsettled && cmp.deletes(root) {
			unsettled = append(unsettled, root.String())
		} else if f.unsettled && cmp.edits(root) {
			cmp.noteUnsettled(root)
		}
	}
	if cmp.Old != nil {
		for _, xr := range cmp.Old.XRs {
			if xr.Admitted != nil || cmp.Setup.Snapshot.XR(xr.ID) != nil {
				continue
			}
			if cmp.New.Names(xr.ID) {
				cmp.noteUnsettled(xr.ID)
			} else if !cmp.Old.IsAdmitted(xr.ID) && offline.IsXR(xr.Written) {
				unsettled = append(unsettled, xr.ID.String())
			}
		}
	}

	doubts = slices.Clone(cmp.Doubts)
	say := func(names []string, format string) {
		if len(names) > 0 {
			doubts = append(doubts, fmt.Sprintf(format, text.List(names, 3)))
		}
	}
	say(cmp.Setup.Snapshot.Unread, "The snapshot is INCOMPLETE: it could not read %s. Take it again with the role groundwork-snapshot.")
	say(missing, "The snapshot is INCOMPLETE: it lacks "+text.Count(len(missing), "resource")+" that its XRs refer to: %s. Take it again, with groundwork snapshot.")
	say(unlocated, "It is not known where the things of %s are. Pass the real kubeconfig with --bootstrap-kubeconfig.")
	say(unsettled, "The old files cannot make %s, so what its deletion does is not known. Pass --snapshot, or mend the old files first.")
	return doubts, len(missing)
}

func (cmp *Comparison) noteUnsettled(id simulate.ID) {
	cmp.Setup.Note("%s is refused in the old files, so it is taken to have composed nothing. If it is running, pass --snapshot.", id)
}
