// Command environments serves the composition function for Environments.
package main

import (
	"github.com/groundwork-fn/groundwork/common/serve"
	"github.com/groundwork-fn/groundwork/functions/environments/environment"
)

func main() {
	serve.Main("The Crossplane composition function for Environments.", environment.Compose)
}
