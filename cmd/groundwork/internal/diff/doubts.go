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
	doubts = slices.Clone(cmp.Doubts)
	say := func(names []string, format string) {
		if len(names) > 0 {
			doubts = append(doubts, fmt.Sprintf(format, text.List(names, 3)))
		}
	}
	say(cmp.Setup.Snapshot.Unread, "The snapshot is INCOMPLETE: it could not read %s. Take it again with the role groundwork-snapshot.")
	say(missing, "The snapshot is INCOMPLETE: it lacks "+text.Count(len(missing), "resource")+" that its XRs refer to: %s. Take it again, with groundwork snapshot.")
	say(cmp.omittedNamespaces(), "The snapshot is INCOMPLETE: it is of another namespace than %s. Take it again, with -A.")
	say(unlocated, "It is not known where the things of %s are. Pass the real kubeconfig with --bootstrap-kubeconfig.")
	say(append(unsettled, cmp.rejectedAndDeleted()...), "The old files cannot make %s, so what its deletion does is not known. Pass --snapshot, or mend the old files first.")
	return doubts, len(missing)
}

// rejectedAndDeleted returns the XRs that only the old files have, and that the API server would not take.
func (cmp *Comparison) rejectedAndDeleted() (names []string) {
	if cmp.Old == nil {
		return nil
	}
	for _, xr := range cmp.Old.XRs {
		switch {
		case cmp.Old.IsAdmitted(xr.ID), cmp.Setup.Snapshot.XR(xr.ID) != nil:
		case cmp.New.Names(xr.ID):
			cmp.noteUnsettled(xr.ID)
		case offline.IsXR(xr.Written):
			names = append(names, xr.ID.String())
		}
	}
	return names
}

func (cmp *Comparison) omittedNamespaces() (omitted []string) {
	for _, m := range cmp.states() {
		for _, xr := range m.XRs {
			if xr.Admitted != nil && cmp.Setup.Snapshot.Omits(xr.ID.Namespace) {
				omitted = append(omitted, xr.ID.Namespace)
			}
		}
	}
	slices.Sort(omitted)
	return slices.Compact(omitted)
}

func (cmp *Comparison) noteUnsettled(id simulate.ID) {
	cmp.Setup.Note("%s is refused in the old files, so it is taken to have composed nothing. If it is running, pass --snapshot.", id)
}
