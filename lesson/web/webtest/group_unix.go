//go:build unix

package webtest

import (
	"os/exec"
	"syscall"
	"testing"
)

// startGroup starts a command, and ends it and all that it has started when the test ends.
func startGroup(t testing.TB, command *exec.Cmd) {
	t.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM)
		_ = command.Wait() // it reports the signal
	})
}
