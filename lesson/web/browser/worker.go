//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"

	"lifelesson/lesson/grader"
)

// runScript is the app's ScriptRunner. It gives each script a Worker of its own.
func (s *scheduler) runScript(ctx context.Context, source string, limit time.Duration) (grader.ScriptResult, error) {
	results := s.await(func(done js.Func) {
		stop := script.Call("evaluate", source, limit.Milliseconds(), done)
		context.AfterFunc(ctx, func() { js.Global().Call("setTimeout", stop) })
	})
	result := grader.ScriptResult{Value: results[0].String(), Thrown: results[1].String(), Line: results[2].Int()}
	result.TimedOut = results[3].Bool()
	return result, ctx.Err()
}
