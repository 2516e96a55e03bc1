//go:build e2e

package space

import (
	"maps"
	"net/http"
	"slices"
	"sync"
)

// OtherHost is that of the OtherServer.
const OtherHost = "other.example.com"

// An OtherServer is one that is not the platform's. It serves nothing, and notes the tokens that it is sent.
type OtherServer struct {
	mu     sync.Mutex
	tokens map[string]bool
}

// Tokens returns each bearer token that the server has been sent.
func (o *OtherServer) Tokens() []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Sorted(maps.Keys(o.tokens))
}

func (o *OtherServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.tokens == nil {
		o.tokens = map[string]bool{}
	}
	o.tokens[bearer(r)] = true
	http.NotFound(w, r)
}
