// Package apptest is a platform for tests, with no real time, disk or clipboard.
package apptest

import (
	"bytes"
	"io"
	"path"
	"testing/fstest"
	"time"
)

// Scheduler is an app.Scheduler whose jobs and timers wait until the test lets them go.
type Scheduler struct {
	Time time.Time
	// AroundCallback is given each callback to call, so that a test can measure it.
	AroundCallback func(callback func())
	// AroundJob is the same for the work of each job.
	AroundJob func(work func())

	jobs   []func() (callback func())
	timers []timer
}

type timer struct {
	due      time.Time
	callback func()
}

// NewScheduler returns a scheduler at a fixed time.
func NewScheduler() *Scheduler {
	call := func(f func()) { f() }
	return &Scheduler{Time: time.Date(2030, 4, 1, 9, 0, 0, 0, time.UTC), AroundCallback: call, AroundJob: call}
}

// Now returns the Time that the test has set.
func (s *Scheduler) Now() time.Time { return s.Time }

// After keeps a timer for FireTimers.
func (s *Scheduler) After(delay time.Duration, callback func()) {
	s.timers = append(s.timers, timer{due: s.Time.Add(delay), callback: callback})
}

// Go keeps a job for FinishJobs.
func (s *Scheduler) Go(work func() (callback func())) { s.jobs = append(s.jobs, work) }

// FinishJobs runs the jobs that are waiting, and any that they lead to. It reports whether there were any.
func (s *Scheduler) FinishJobs() bool {
	had := len(s.jobs) > 0
	for len(s.jobs) > 0 {
		work := s.jobs[0]
		s.jobs = s.jobs[1:]
		var callback func()
		s.AroundJob(func() { callback = work() })
		s.AroundCallback(callback)
	}
	return had
}

// FireTimers moves the time on to each timer that is waiting, and fires it. It reports whether there were any.
func (s *Scheduler) FireTimers() bool {
	timers := s.timers
	s.timers = nil
	for _, t := range timers {
		if t.due.After(s.Time) {
			s.Time = t.due
		}
		s.AroundCallback(t.callback)
	}
	return len(timers) > 0
}

// Files is a files.FS in memory. Its root is the working folder.
type Files struct{ fstest.MapFS }

// NewFiles returns an empty folder.
func NewFiles() Files { return Files{fstest.MapFS{}} }

// Abs returns the path from the root.
func (Files) Abs(name string) (string, error) { return path.Clean(name), nil }

// Replace keeps what write writes, unless it fails.
func (f Files) Replace(name string, write func(io.Writer) error) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	f.MapFS[name] = &fstest.MapFile{Data: data.Bytes()}
	return nil
}

// Clipboard is a clipboard that holds some text.
type Clipboard struct{ Text string }

// Read returns the text.
func (c *Clipboard) Read() (string, error) { return c.Text, nil }
