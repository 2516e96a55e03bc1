//go:build e2e

package space

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
)

const (
	exchangeHost = "auth.upbound.io"
	exchangePath = "/apis/tokenexchange.upbound.io/v1alpha1/orgscopedtokens"
)

// An Exchange is Upbound's token exchange. It trades a token of the organization for an access token to the Space.
type Exchange struct {
	tokens sync.Map
	// subjects holds the token that each access token was traded for.
	subjects sync.Map
}

// Issue makes a token valid.
func (e *Exchange) Issue(token string) {
	e.tokens.Store(token, true)
}

// Revoke ends a token, and each access token that it was traded for.
func (e *Exchange) Revoke(token string) {
	e.tokens.Delete(token)
	for accessToken := range e.subjects.Range {
		e.subjects.CompareAndDelete(accessToken, token)
	}
}

// Trade returns an access token, as up gets one.
func (e *Exchange) Trade(token string) string {
	accessToken := rand.Text()
	e.subjects.Store(accessToken, token)
	return accessToken
}

// Subject returns the token that an access token was traded for, or empty if it is not one.
func (e *Exchange) Subject(accessToken string) string {
	value, _ := e.subjects.Load(accessToken)
	token, _ := value.(string)
	return token
}

func (e *Exchange) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost || r.URL.Path != exchangePath {
		http.NotFound(w, r)
		return
	}
	token := r.FormValue("subject_token")
	if _, valid := e.tokens.Load(token); !valid || r.FormValue("scope") != "upbound:org:"+Organization {
		http.Error(w, "not a token of that organization", http.StatusUnauthorized)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]any{"access_token": e.Trade(token), "expires_in": 3600}) // The client will notice.
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}
