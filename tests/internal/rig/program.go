package rig

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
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
