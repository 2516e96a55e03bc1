//go:build e2e

package controlplane

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
)

// lastPort counts up below the kernel's range for outgoing connections. Nothing else in the
// sandbox takes ports there, so one stays free while its function is down.
var lastPort atomic.Int32

func nextPort() string {
	return fmt.Sprint(20000 + lastPort.Add(1))
}

// FreeAddress returns a loopback address that nothing else will be given.
func FreeAddress() string {
	return "127.0.0.1:" + nextPort()
}

func (c *ControlPlane) logFile(name string) (*os.File, error) {
	return os.OpenFile(filepath.Join(c.options.Logs, name+".log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
}

// start starts a program that logs under name, and returns the way to kill it.
func (c *ControlPlane) start(name string, cmd *exec.Cmd) (kill func(), err error) {
	log, err := c.logFile(name)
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

// run runs a program until the control plane stops.
func (c *ControlPlane) run(name string, cmd *exec.Cmd) error {
	kill, err := c.start(name, cmd)
	if err == nil {
		c.stops = append(c.stops, kill)
	}
	return err
}
