package command

import (
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/grader"
)

const (
	mostOutput = 1 << 20 // bytes of stdout, past which a program is taken to print without end
	keptErrors = 8 << 10 // bytes at the end of stderr

	// drainTime bounds the wait for a pipe that is held by a process which could not be ended.
	drainTime = 500 * time.Millisecond
)

// Check runs a command once for each board, and judges its answers. The runs come in turn, since a pupil's program may
// write files. No process that they start outlives them. The error is that of ctx, or says why the command cannot start.
func Check(ctx context.Context, command []string, options grader.Options) (grader.Report, error) {
	run := func(board *engine.World, limit time.Duration) (grader.Run, error) {
		return runCommand(ctx, command, grader.Input(board), limit)
	}
	return grader.Check(run, options)
}

// runCommand runs a command with no shell, and then ends every process that it started. The error is that of ctx, or
// says why the command could not start.
func runCommand(ctx context.Context, command []string, input string, limit time.Duration) (grader.Run, error) {
	stdout, err := newCapture(mostOutput)
	if err != nil {
		return grader.Run{}, err
	}
	defer stdout.close()
	stderr, err := newCapture(keptErrors)
	if err != nil {
		return grader.Run{}, err
	}
	defer stderr.close()

	// With files for its output, Wait returns when the program exits, even if a child of it still holds them.
	process := exec.Command(command[0], command[1:]...)
	process.Stdin = strings.NewReader(input)
	process.Stdout = stdout.writer
	process.Stderr = stderr.writer
	tree, err := startTree(process)
	if err != nil {
		return grader.Run{}, startError(command[0], err)
	}
	exited := make(chan struct{})
	go func() {
		_ = process.Wait() // ProcessState says how it went
		close(exited)
	}()

	var result grader.Run
	select {
	case <-exited:
	case <-ctx.Done():
	case <-stdout.overflowed:
	case <-time.After(limit):
		result.Ending = grader.TimedOut
	}
	tree.kill()
	<-exited
	tree.release()

	result.Stdout = decoded(stdout.text())
	result.Stderr = stderr.text()
	switch {
	case stdout.total > mostOutput:
		result.Ending = grader.Flooded
	case result.Ending == grader.Finished && !process.ProcessState.Success():
		result.Ending = grader.Crashed
		result.Status = process.ProcessState.String()
	}
	return result, ctx.Err()
}

// capture is a pipe that keeps the end of what is written to it.
type capture struct {
	reader, writer *os.File
	limit          int
	overflowed     chan struct{} // closed when more than limit has come
	drained        chan struct{} // closed when reading has ended; only then may kept and total be read
	kept           []byte
	total          int
}

func newCapture(limit int) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader: reader, writer: writer, limit: limit, overflowed: make(chan struct{}), drained: make(chan struct{})}
	go c.drain()
	return c, nil
}

func (c *capture) drain() {
	defer close(c.drained)
	_, _ = io.Copy(c, c.reader) // it fails only when the pipe is closed
}

// Write keeps the last bytes.
func (c *capture) Write(data []byte) (int, error) {
	if c.total <= c.limit && c.total+len(data) > c.limit {
		close(c.overflowed)
	}
	c.total += len(data)
	c.kept = append(c.kept, data...)
	c.kept = c.kept[max(len(c.kept)-c.limit, 0):]
	return len(data), nil
}

// text returns what was kept, once the program has ended.
func (c *capture) text() string {
	c.writer.Close()
	select {
	case <-c.drained:
	case <-time.After(drainTime):
		c.reader.Close()
		<-c.drained
	}
	return string(c.kept)
}

func (c *capture) close() {
	c.writer.Close()
	c.reader.Close()
}
