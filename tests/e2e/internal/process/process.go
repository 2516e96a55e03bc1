//go:build e2e

// Package process runs programs that log to files, and hands out their ports.
package process

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
)

// lastPort counts up below the kernel's range for outgoing connections. Nothing else in the
// sandbox takes ports there, so one stays free while its program is down.
var lastPort atomic.Int32

// FreePort returns a port that nothing else will be given.
func FreePort() string {
	return fmt.Sprint(20000 + lastPort.Add(1))
}

// FreeAddress returns a loopback address that nothing else will be given.
func FreeAddress() string {
	return "127.0.0.1:" + FreePort()
}

// A Group is programs that stop together.
type Group struct {
	// Dir is a folder for their files.
	Dir string

	logs  string
	stops []func()
}

// NewGroup returns a group whose programs log to files in a folder.
func NewGroup(logs string) (*Group, error) {
	if err := os.MkdirAll(logs, 0o750); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "programs-")
	return &Group{Dir: dir, logs: logs}, err
}

// OnStop adds to what Stop does.
func (g *Group) OnStop(stop func()) {
	g.stops = append(g.stops, stop)
}

// Stop stops everything, the last to start first.
func (g *Group) Stop() {
	for _, stop := range slices.Backward(g.stops) {
		stop()
	}
	g.stops = nil
}

// Log opens the log of that name.
func (g *Group) Log(name string) (*os.File, error) {
	return os.OpenFile(filepath.Join(g.logs, name+".log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
}

// Start starts a program that logs under name, and leaves it to the caller to kill it.
func (g *Group) Start(name string, cmd *exec.Cmd) (kill func(), err error) {
	log, err := g.Log(name)
	if err != nil {
		return nil, err
	}
	defer log.Close() // The program has its own copy.

	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", name, err)
	}
	return func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}, nil
}

// Run runs a program until the group stops.
func (g *Group) Run(name string, cmd *exec.Cmd) error {
	kill, err := g.Start(name, cmd)
	if err == nil {
		g.OnStop(kill)
	}
	return err
}
