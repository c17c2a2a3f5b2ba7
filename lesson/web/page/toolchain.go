package page

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os/exec"
	"strings"

	"lifelesson/lesson/text"
)

// goSettings overrides what a user may have set for other work. The caches, the proxy and the choice of toolchain stay
// the user's. No value is empty, because Go would then take the one from "go env -w": a comma is an empty list.
var goSettings = []string{
	"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GO111MODULE=on", "GOWORK=off", "GOFIPS140=off", "GOEXPERIMENT=,", "GOWASM=,",
	"GOFLAGS=-mod=readonly -trimpath -buildvcs=false",
}

// runGo runs the go command in a folder, and returns the lines that it prints. Its stderr is copied to log.
func runGo(ctx context.Context, folder string, log io.Writer, args ...string) ([]string, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = folder
	command.Env = append(command.Environ(), goSettings...)
	command.Env = append(command.Env, "GOTMPDIR="+folder) // so that an interrupted build leaves nothing behind
	command.Stderr = io.MultiWriter(&stderr, log)
	out, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, text.WebNeedsGo.Err()
	}
	if err != nil {
		return nil, text.WebBuildFailed.With(cmp.Or(complaints(stderr.String()), err.Error())).Err()
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n"), nil
}

// complaints returns Go's stderr without the lines that only name a package that it compiled.
func complaints(stderr string) string {
	var kept strings.Builder
	for line := range strings.Lines(stderr) {
		if strings.Contains(line, " ") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// lineCounter is a writer that tells how many lines it has been given so far.
type lineCounter struct {
	lines int
	tell  func(lines int)
}

func (c *lineCounter) Write(p []byte) (int, error) {
	c.lines += bytes.Count(p, []byte("\n"))
	c.tell(c.lines)
	return len(p), nil
}
