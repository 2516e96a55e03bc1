//go:build e2e

package e2e

import (
	"encoding/base64"
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate/world"
)

// secretValues are those that the namespace's XRs handle.
func (n namespace) secretValues() []string {
	all := []string{token, pullPassword}
	for _, thing := range n.things(world.AccessKey, world.Token) {
		all = append(all, thing.Value)
	}
	return all
}

var base64Word = regexp.MustCompile(`[A-Za-z0-9+/]{16,}=*`)

// decoded adds to a document whatever its words hold as base64, however many times over.
func decoded(document string) string {
	all := []string{document}
	for _, word := range base64Word.FindAllString(document, -1) {
		if content, err := base64.StdEncoding.DecodeString(word); err == nil {
			all = append(all, decoded(string(content)))
		}
	}
	return strings.Join(all, "\n")
}

// leaks fails if an Object of the namespace holds any of the values, anywhere in it.
func (n namespace) leaks(secrets ...string) error {
	var found []error
	for _, object := range n.list(objectKind) {
		content := decoded(toJSON(n.t, object.Object))
		for _, secret := range secrets {
			found = append(found, expect(!strings.Contains(content, secret), "Object %s holds %.24s", object.GetName(), secret))
		}
	}
	return errors.Join(found...)
}

func TestNoObjectHoldsASecret(t *testing.T) {
	inBothModes(t, func(t *testing.T, c *cluster) {
		n := c.namespace(t, "planted")
		everyVersion := startRecord(t, n.Client, objectKind, n.name)
		x := n.create(fullEnvironment)
		x.settle()
		require.Equal(t, pullPassword, values(n.syncedSecret())["password"])
		require.Equal(t, n.only(world.AccessKey).Value, values(first(n.inGroup(n.group(), secretKind)))["password"])
		require.Contains(t, values(first(n.argoSecrets()))["config"], token)

		x.eventually(func() error { return n.leaks(n.secretValues()...) })
		n.poll()
		x.settle()
		require.NoError(t, n.leaks(n.secretValues()...), "after the provider's next look")
		everyVersion.requireNever(t, token)
	})
}
