//go:build e2e

package space

import (
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"
)

// A Write is one request through the proxy to change something, whether or not it succeeded.
type Write struct {
	// Group is the group that it was in, or for, or that holds its control plane.
	Group string
	// ControlPlane is empty for a request to the Space itself.
	ControlPlane string

	Resource, Namespace, Name string

	Method string
	Status int
}

// Created reports whether the write made something. Server-side apply does so with PATCH.
func (w Write) Created() bool { return w.Status == http.StatusCreated }

// Deleted reports whether the write deleted something, or began to.
func (w Write) Deleted() bool {
	return w.Method == http.MethodDelete && w.Status < http.StatusMultipleChoices
}

// Target is what was written to, as RESOURCE/NAME.
func (w Write) Target() string { return w.Resource + "/" + w.Name }

// A Log holds every Write, in order.
type Log struct {
	mu     sync.Mutex
	writes []Write
	file   io.Writer
}

// In returns the writes of a group.
func (l *Log) In(group string) (writes []Write) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, w := range l.writes {
		if w.Group == group {
			writes = append(writes, w)
		}
	}
	return writes
}

func (l *Log) add(w Write) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.writes = append(l.writes, w)
	fmt.Fprintf(l.file, "%s %+v\n", time.Now().Format(time.TimeOnly), w)
}
