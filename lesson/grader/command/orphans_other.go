//go:build unix && !linux

package command

import "syscall"

// orphans does nothing here: macOS has no way to find a process that has left its group and lost its parent.
type orphans struct{}

func adoptOrphans(*syscall.SysProcAttr) *orphans { return &orphans{} }

func (*orphans) end() {}
