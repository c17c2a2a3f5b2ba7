package webtest

import (
	"os/exec"
	"testing"
)

func startGroup(t testing.TB, _ *exec.Cmd) { t.Skip("needs process groups") }
