package rig

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite generated files")

// Updating reports whether generated files are to be rewritten.
func Updating() bool { return *update }

// RequireCurrent requires that a generated file holds content.
func RequireCurrent(t *testing.T, file, content string) {
	t.Helper()
	if *update {
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o750))
		require.NoError(t, os.WriteFile(file, []byte(content), 0o600))
	}
	stored, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Equal(t, string(stored), content, "if the change is meant, run make generate")
}
