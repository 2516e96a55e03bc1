// Package parallel spreads work that only computes over the cores.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
)

// Each calls do for 0 to n-1, and returns the error of the lowest that failed.
func Each(n int, do func(i int) error) error {
	errs := make([]error, n)
	workers := runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < n; i += workers {
				errs[i] = do(i)
			}
		})
	}
	group.Wait()
	return cmp.Or(errs...)
}
