// Command bucket is an example of a function built on common.
package main

import (
	"github.com/groundwork-fn/groundwork/common/serve"
	"github.com/groundwork-fn/groundwork/examples/bucket/bucket"
)

func main() { serve.Main("An example composition function for Storages.", bucket.Compose) }
