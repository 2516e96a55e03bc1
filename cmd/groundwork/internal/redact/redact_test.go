package redact_test

import (
	"encoding/base64"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/redact"
	"github.com/groundwork-fn/groundwork/common/simulate/simtest"
)

func TestStandIns(t *testing.T) {
	var standIns redact.StandIns
	replace := func(value string) string {
		replaced, err := base64.StdEncoding.DecodeString(standIns.Replace(simtest.Secret("apps", "s", "key", value)).Text("data", "key"))
		require.NoError(t, err)
		return string(replaced)
	}
	require.Equal(t, []string{"redacted-1", "redacted-2", "redacted-1", ""}, []string{replace("one"), replace(`{"two": 2}`), replace("one\n"), replace("")})

	require.YAMLEq(t, `
current-context: up
contexts: [{name: up, context: {cluster: up}}]
clusters: [{name: up, cluster: {server: "https://eu.example.com/k8s", certificate-authority-data: Q0E=, proxy-url: redacted-3}}]
users:
- name: up
  user:
    token: redacted-1
    exec: {command: up, args: [token, redacted-1], env: [{name: ORGANIZATION, value: acme}, {name: UP_TOKEN, value: redacted-1}]}`, replace(`
current-context: up
contexts: [{name: up, context: {cluster: up}}]
clusters: [{name: up, cluster: {server: "https://me:one@eu.example.com/k8s?token=one", certificate-authority-data: Q0E=, proxy-url: "http://me:one@proxy"}}]
users:
- name: up
  user:
    token: one
    exec: {command: up, args: [token, one], env: [{name: ORGANIZATION, value: acme}, {name: UP_TOKEN, value: one}]}`))
}
