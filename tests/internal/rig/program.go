package rig

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Main builds programs, given by their folders, and runs a suite with them first on PATH.
func Main(m *testing.M, programs ...string) {
	bin, err := os.MkdirTemp("", "groundwork")
	if err != nil {
		panic(err)
	}
	build := exec.Command("go", append([]string{"build", "-ldflags=-s -w", "-o", bin}, programs...)...)
	build.Dir, build.Stderr = Root, os.Stderr
	code := 1
	if err := build.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "cannot build the programs:", err)
	} else if os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH")) == nil {
		code = m.Run()
	}
	_ = os.RemoveAll(bin)
	os.Exit(code)
}

// DependOnSources keeps go test from reusing a result after the programs have
// changed: its cache knows only of the files that the test process itself looks at.
func DependOnSources(t *testing.T) {
	t.Helper()
	for _, dir := range []string{"apis", "cmd", "common", "examples", "functions"} {
		require.NoError(t, filepath.WalkDir(filepath.Join(Root, dir), func(path string, _ fs.DirEntry, err error) error {
			if err == nil {
				_, err = os.Stat(path)
			}
			return err
		}))
	}
}
