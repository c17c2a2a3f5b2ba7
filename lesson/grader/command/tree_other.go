//go:build !unix && !windows

package command

import (
	"errors"
	"os/exec"
)

// processTree is never made here: a browser cannot start a program.
type processTree struct{}

func startTree(*exec.Cmd) (*processTree, error) { return nil, errors.ErrUnsupported }

func (*processTree) kill() {}

func (*processTree) release() {}
