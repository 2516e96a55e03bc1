//go:build e2e

package space

import (
	"net/http"
	"slices"
	"sync"
)

// OtherDomain ends the name of every host of the OtherServer.
const OtherDomain = ".other.example.com"

// An OtherServer is one that is not the platform's. It serves nothing, and notes the tokens that each of its hosts is sent.
type OtherServer struct {
	mu   sync.Mutex
	sent map[string][]string
}

// Tokens returns each bearer token that a host has been sent.
func (o *OtherServer) Tokens(host string) []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.sent[host])
}

func (o *OtherServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !slices.Contains(o.sent[r.Host], bearer(r)) {
		o.sent[r.Host] = append(o.sent[r.Host], bearer(r))
	}
	http.NotFound(w, r)
}
