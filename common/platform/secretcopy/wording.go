package secretcopy

import (
	"cmp"

	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/lifecycle"
	"github.com/groundwork-fn/groundwork/common/platform"
)

// SourceOf says what a holder is a copy of. Its manifest does not.
func SourceOf(stamp lifecycle.Stamp, holder compose.Value) platform.Trait {
	var patchedFrom string
	for reference := range holder.Get("spec", "references").Items() {
		patchedFrom = reference.Text("patchesFrom", "namespace") + "/" + reference.Text("patchesFrom", "name")
	}
	return platform.Trait{Words: "a copy of", Of: cmp.Or(patchedFrom, lifecycle.FactsOf[Facts](&lifecycle.Entry{Stamp: stamp}).Source)}
}
