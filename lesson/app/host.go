package app

import (
	"context"
	"time"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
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

func (h host) Teach(c course.Course) {
	from := h.app.screen
	short := guide.New(h, c, 0)
	short.Leave = func() { h.app.screen = from }
	h.app.screen = short
}

func (h host) Background(job screen.Job) { h.app.startJob(context.Background(), job) }

func (h host) Wait(job screen.Job) {
	ctx, cancel := context.WithCancel(context.Background())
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

func (h host) Files() files.FS { return h.app.platform.Files }

func (h host) Clipboard() screen.Clipboard { return h.app.platform.Clipboard }

func (h host) Now() time.Time { return h.app.platform.Scheduler.Now() }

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
