package wire

import (
	"runtime"
	"sync"

	"google.golang.org/grpc"
)

// heapFloor spaces out garbage collections. A function keeps almost nothing
// between calls, so Go would collect after every 4 MiB. Raising GOGC would also
// multiply the memory that large requests take; this adds a constant.
var heapFloor = sync.OnceValue(func() []byte { return make([]byte, 8<<20) })

// tuning returns options for calls that take less time than gRPC's own work around them.
func tuning() []grpc.ServerOption {
	heapFloor()
	const window = 4 << 20
	return []grpc.ServerOption{
		// Workers keep their stacks, which a new goroutine grows again on each call.
		grpc.NumStreamWorkers(uint32(runtime.GOMAXPROCS(0))),
		// A fixed window needs no ping per call to estimate one.
		grpc.StaticStreamWindowSize(window), grpc.StaticConnWindowSize(window),
		grpc.ReadBufferSize(256 << 10), grpc.WriteBufferSize(256 << 10),
	}
}
