//go:build js

package main

import (
	"syscall/js"
	"time"
)

const (
	longestTurn = 6 * time.Millisecond  // for which a job keeps the page's one thread
	pressPause  = 40 * time.Millisecond // in which no job has a turn, so that the answer to a press is shown first
)

// scheduler is the app's Scheduler. It uses the browser's timers, because one of Go's that is already due never lets
// the browser have a turn.
type scheduler struct {
	called   func()    // after each callback
	pressed  time.Time // when the user last did
	turnEnds time.Time // of the job that is running; zero while the app is
}

func (*scheduler) Now() time.Time { return time.Now() }

func (s *scheduler) After(delay time.Duration, callback func()) {
	js.Global().Call("setTimeout", once(func([]js.Value) { s.call(callback) }), delay.Seconds()*1000)
}

// call runs something that the browser has called back for, as the app.
func (s *scheduler) call(callback func()) {
	s.interrupt()
	callback()
	s.called()
}

func (s *scheduler) Go(work func() (callback func())) {
	go func() {
		s.awaitTurn()
		s.After(0, work())
	}()
}

// interrupt says that the browser has called the app, which must never be made to wait.
func (s *scheduler) interrupt() { s.turnEnds = time.Time{} }

// yield lets the browser have the thread, if a job has had it long enough.
func (s *scheduler) yield() {
	if !s.turnEnds.IsZero() && time.Until(s.turnEnds) < 0 {
		s.awaitTurn()
	}
}

func (s *scheduler) awaitTurn() {
	delay := max(pressPause-time.Since(s.pressed), 0)

	s.await(func(done js.Func) { js.Global().Call("setTimeout", done, delay.Milliseconds()) })
}

// await starts something in the browser, and blocks a job until that calls back.
func (s *scheduler) await(start func(done js.Func)) (results []js.Value) {
	finished := make(chan []js.Value, 1)
	start(once(func(args []js.Value) { finished <- args }))
	results = <-finished
	s.turnEnds = time.Now().Add(longestTurn)
	return results
}
