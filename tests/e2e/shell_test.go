//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A shell runs scripts as a user would, in a folder that has a copy of examples/.
type shell struct {
	dir string
	env []string
}

func newShell(env ...string) (shell, error) {
	dir, err := os.MkdirTemp("", "shell-")
	if err != nil {
		return shell{}, err
	}
	s := shell{dir: dir, env: slices.Concat(os.Environ(), env, []string{"KUBECACHEDIR=" + filepath.Join(dir, ".kube")})}
	return s, os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(root, "examples")))
}

type result struct {
	script         string
	stdout, stderr string
	code           int
}

func (r result) err() error {
	if r.code == 0 {
		return nil
	}
	return fmt.Errorf("%s\nexit %d:\n%s%s", r.script, r.code, r.stdout, r.stderr)
}

func (s shell) run(script string, env ...string) result {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command("bash", "-euo", "pipefail", "-c", script)
	cmd.Dir, cmd.Env = s.dir, slices.Concat(s.env, env)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		return result{script: script, stderr: err.Error(), code: -1}
	}
	return result{script: script, stdout: stdout.String(), stderr: stderr.String(), code: cmd.ProcessState.ExitCode()}
}

// follow runs the commands under a heading of a page in docs/.
func (s shell) follow(page, heading string, env ...string) result {
	scripts, err := readGuide(page)
	if err != nil {
		return result{stderr: err.Error(), code: -1}
	}
	if scripts[heading] == "" {
		return result{stderr: fmt.Sprintf("%s has no commands under %q", page, heading), code: -1}
	}
	return s.run(scripts[heading], env...)
}

// readGuide returns the fenced blocks of a page in docs/, joined under their headings.
func readGuide(page string) (map[string]string, error) {
	content, err := os.ReadFile(filepath.Join(root, "docs", page))
	if err != nil {
		return nil, err
	}
	scripts := map[string]string{}
	heading, fenced := "", false
	for line := range strings.Lines(string(content)) {
		switch {
		case strings.HasPrefix(line, "```"):
			fenced = !fenced
		case fenced:
			scripts[heading] += line
		case strings.HasPrefix(line, "#"):
			heading = strings.TrimSpace(strings.TrimLeft(line, "#"))
		}
	}
	return scripts, nil
}
