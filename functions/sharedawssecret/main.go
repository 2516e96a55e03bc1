// Command sharedawssecret serves the composition function for SharedAWSSecrets.
package main

import (
	"github.com/groundwork-fn/groundwork/common/serve"
	"github.com/groundwork-fn/groundwork/functions/sharedawssecret/sharedsecret"
)

func main() {
	serve.Main("The Crossplane composition function for SharedAWSSecrets.", sharedsecret.Compose)
}
