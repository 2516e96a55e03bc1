// Package parallel spreads work that only computes over the cores.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for 0 to n-1.
func Each(n int, do func(i int)) {
	var (
		group sync.WaitGroup
		next  atomic.Int64
	)
	for range min(n, runtime.GOMAXPROCS(0)) {
		group.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				do(i - 1)
			}
		})
	}
	group.Wait()
}

// Map returns what do gives for each item, and the error of the first that failed.
func Map[T, R any](items []T, do func(T) (R, error)) ([]R, error) {
	results, errs := make([]R, len(items)), make([]error, len(items))
	Each(len(items), func(i int) { results[i], errs[i] = do(items[i]) })
	return results, cmp.Or(errs...)
}
