package app

import (
	"context"
	"time"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// host is the side of the app that screens see. It is a type of its own so that front ends do not.
type host struct{ app *App }

func (a *App) host() screen.Host { return host{a} }

func (h host) Open(dialog screen.Screen) { h.app.dialog = dialog }

func (h host) Close() { h.app.dialog = nil }

func (h host) Notify(message phrase.Phrase) { h.app.Notify(message) }

func (h host) Visit(tool course.Tool) { h.app.visit(tool) }

func (h host) OpenWith(tool course.Tool, pattern patterns.Pattern) { h.app.openWith(tool, pattern) }

func (h host) Teach(c course.Course) {
	short := guide.New(h, guide.Aside, c, 0)
	short.Leave = h.Pop
	h.Push(short)
}

func (h host) FollowPasted(text string) bool { return h.app.followPasted(text) }

func (h host) Push(s screen.Screen) {
	h.app.under = append(h.app.under, h.app.screen)
	h.app.screen = s
}

func (h host) Pop() {
	last := len(h.app.under) - 1
	h.app.screen = h.app.under[last]
	h.app.under = h.app.under[:last]
}

func (h host) Record() learner.Record { return h.app.record }

func (h host) Note(record learner.Record) { h.app.note(record) }

func (h host) Keep(c learner.Creation, design learner.Design) { h.app.keep(c, design) }

func (h host) Withdraw(creation string) { h.app.store.Withdraw(creation) }

func (h host) Background(job screen.Job) { h.app.startJob(h.app.jobs, job) }

func (h host) Wait(job screen.Job) {
	ctx, cancel := context.WithCancel(h.app.jobs)
	end := func() {
		cancel()
		h.Close()
	}
	h.Open(&dialog.Busy{Cancel: end})
	h.app.startJob(ctx, func(ctx context.Context) func() {
		finish := job(ctx)
		return func() {
			end()
			finish()
		}
	})
}

func (h host) Display() screen.Display { return h.app.display }

func (h host) Language() phrase.Language { return h.app.language }

func (h host) Files() files.FS { return h.app.platform.Files }

func (h host) Picker() screen.Picker {
	if h.app.platform.Picker == nil {
		return nil
	}
	return h.app.pick
}

func (h host) Clipboard() screen.Clipboard { return h.app.platform.Clipboard }

func (h host) Now() time.Time { return h.app.now() }

// startJob runs a job. The result of one that has been canceled is dropped.
func (a *App) startJob(ctx context.Context, job screen.Job) {
	a.platform.Scheduler.Go(func() func() {
		finish := job(ctx)
		return func() {
			if ctx.Err() == nil {
				finish()
				a.update()
			}
		}
	})
}
