//go:build unix

package command

import (
	"os/exec"
	"syscall"
)

// processTree is a program and every process that it starts.
type processTree struct {
	group   int
	orphans *orphans
}

// startTree starts a program in a session and a process group of its own. With no terminal, it cannot wait for keys.
func startTree(process *exec.Cmd) (*processTree, error) {
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	orphans := adoptOrphans(process.SysProcAttr)
	if err := process.Start(); err != nil {
		orphans.end()
		return nil, err
	}
	return &processTree{group: process.Process.Pid, orphans: orphans}, nil
}

// kill ends the program, and all that stayed in its group.
func (t *processTree) kill() {
	_ = syscall.Kill(-t.group, syscall.SIGKILL) // they may all have ended
}

// release ends those that left the group. Call it once, after the program has been waited for.
func (t *processTree) release() { t.orphans.end() }
