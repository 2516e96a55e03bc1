// Command upboundreposet serves the composition function for UpboundRepoSets.
package main

import (
	"github.com/groundwork-fn/groundwork/common/serve"
	"github.com/groundwork-fn/groundwork/functions/upboundreposet/reposet"
)

func main() {
	serve.Main("The Crossplane composition function for UpboundRepoSets.", reposet.Compose)
}
