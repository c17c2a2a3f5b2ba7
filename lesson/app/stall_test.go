package app_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/app/freeplay"
	"lifelesson/lesson/course"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/format"
)

// stopwatch times the stretches in which a browser's one thread would be held.
type stopwatch struct {
	began     time.Time // zero between stretches
	stretches []time.Duration
	ends      []callers // where each ended
}

// callers is the top of a stack.
type callers [5]uintptr

func (c callers) String() string {
	var places []string
	for _, pc := range c {
		frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		places = append(places, fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line))
	}
	return fmt.Sprint(places)
}

func (s *stopwatch) time(work func()) {
	s.began = time.Now()
	work()
	s.lap()
	s.began = time.Time{}
}

func (s *stopwatch) lap() {
	if s.began.IsZero() {
		return
	}
	s.stretches = append(s.stretches, time.Since(s.began))
	var end callers
	runtime.Callers(2, end[:])
	s.ends = append(s.ends, end)
	s.began = time.Now()
}

// keepLeast takes for each stretch the shorter of two runs, which leaves out the collector and other programs.
// Runs that did not do the same work cannot be compared, and the later one counts.
func (s *stopwatch) keepLeast(earlier *stopwatch) {
	if len(s.stretches) == len(earlier.stretches) {
		for i, stretch := range earlier.stretches {
			s.stretches[i] = min(s.stretches[i], stretch)
		}
	}
}

func (s *stopwatch) report(b *testing.B, unit string) {
	b.Helper()
	if len(s.stretches) == 0 {
		return
	}
	longest := slices.Max(s.stretches)
	b.ReportMetric(longest.Seconds()*1000, unit)
	if testing.Verbose() {
		i := slices.Index(s.stretches, longest)
		b.Logf("%s: stretch %d, from %v to %v", unit, i, s.ends[max(i-1, 0)], s.ends[i])
	}
}

// putSoup puts a random board in a file of the user's.
func (u *user) putSoup(name string, side int) {
	w, _ := engine.New(engine.Space{Edge: engine.Wrap, Size: engine.Pt(side, side)}, engine.Life)
	_ = freeplay.FillAtRandom(u.t.Context(), w, w.Space().Rect(), 30, 1)
	if _, err := format.Save(u.files, name, patterns.Pattern{World: w}); err != nil {
		u.t.Fatal(err)
	}
}

// stall is something to time, after getting ready for it.
type stall struct {
	name       string
	ready, act func(*user)
}

func soupStalls(side int) []stall {
	put := func(name string) func(*user) { return func(u *user) { u.putSoup(name, side) } }
	open := func(name string) func(*user) { return func(u *user) { u.drop(name) } }
	opened := func(u *user) {
		u.putSoup("soup.rle", side)
		u.drop("soup.rle")
	}
	tap := func(u *user) { u.tap(engine.Pt(side/2, side/2)) }
	kept := func(u *user) {
		opened(u)
		tap(u)
		u.wait(1)
	}
	uncounted := func(u *user) {
		opened(u)
		u.do(action.Counts, action.Counts)
	}
	save := func(id action.ID, name string) func(*user) {
		return func(u *user) {
			u.do(id)
			u.answer(name)
			u.expect("Saved")
		}
	}
	stalls := []stall{
		{"open-census-ending", put("soup.rle"), open("soup.rle")},
		{"open-cells", put("soup.cells"), open("soup.cells")},
		{"open-csv", put("soup.csv"), open("soup.csv")},
		{"open-json", put("soup.json"), open("soup.json")},
		{"save-rle", opened, save(action.Save, "a.rle")},
		{"save-csv", opened, save(action.Save, "a.csv")},
		{"tap-and-keep", opened, tap},
		{"fill", opened, func(u *user) {
			u.do(action.Random)
			u.answer("50")
			u.answer("1")
		}},
		{"top-speed", opened, func(u *user) {
			u.do(slices.Repeat([]action.ID{action.Faster}, 4)...)
			u.do(action.Run)
			u.wait(20)
		}},
		{"previews", kept, func(u *user) {
			u.do(action.Menu)
			u.choose("My creations")
		}},
		{"save-copy", kept, (*user).saveCopy},
		{"open-copy", func(u *user) {
			kept(u)
			u.saveCopy()
		}, open("my-work.json")},
		{"png", uncounted, save(action.SavePicture, "a.png")},
		{"gif", uncounted, save(action.SavePicture, "a.gif")},
	}
	for i := range stalls {
		stalls[i].name = fmt.Sprint(side, "/", stalls[i].name)
	}
	return stalls
}

// treeStalls needs LIFELESSON_GOLLY.
func treeStalls(name string) []stall {
	put := func(u *user) {
		data, err := os.ReadFile(filepath.Join(os.Getenv("LIFELESSON_GOLLY"), "HashLife", name))
		if err != nil {
			u.t.Skip(err)
		}
		u.put(name, string(data))
	}
	open := func(u *user) { u.drop(name) }
	opened := func(u *user) {
		put(u)
		open(u)
	}
	kept := func(u *user) {
		u.do(action.Confirm)
		u.wait(1)
	}
	return []stall{
		{name + "/open", put, open},
		{name + "/jump", opened, func(u *user) { u.jumpTo("1e6") }},
		{name + "/zoom", opened, func(u *user) { u.repeat(16, action.ZoomIn) }},
		{name + "/keep-and-preview", opened, func(u *user) {
			kept(u)
			u.goTo("My creations")
		}},
	}
}

func screenStalls() []stall {
	nothing := func(*user) {}
	follow := func(fragment string) func(*user) { return func(u *user) { u.follow(fragment) } }
	crowd := func(u *user) {
		const count = 50_000
		s := particlescene.Presets()[0].Scene.Resized(3000, 3000).WithCount(count)
		u.put("crowd.toml", s.Text())
		u.drop("crowd.toml")
	}
	return []stall{
		{"start", nothing, func(u *user) { u.around(func() { startBrowser(u.t, apptest.NewFolder()) }) }},
		{"challenges", nothing, follow("tool=challenges")},
		{"home", nothing, func(u *user) { u.do(action.Home) }},
		{"gallery", nothing, func(u *user) {
			u.follow("tool=gallery")
			for range patterns.Catalog() {
				u.request(action.Request{ID: action.Move, Direction: engine.Pt(0, 1)})
			}
		}},
		{"play", nothing, follow("tool=play")},
		{"compare", nothing, follow("tool=compare")},
		{"particles", nothing, func(u *user) {
			u.follow("tool=particles")
			u.wait(20)
		}},
		{"crowd", crowd, func(u *user) { u.wait(3) }},
		{"particle-preview", follow("tool=particles"), func(u *user) {
			u.do(action.Edge, action.Menu)
			u.choose("My creations")
		}},
		{"course", nothing, func(u *user) {
			for range 500 {
				u.do(action.Next)
			}
		}},
	}
}

// BenchmarkStalls reports the longest stretch of a job between two calls of parallel.Yield, and the longest event on
// the app's own goroutine, with its view. With -benchtime 1x it includes what is done once in a run of the program.
func BenchmarkStalls(b *testing.B) {
	defer func(yield func()) { parallel.Yield = yield }(parallel.Yield)
	lesson, _ := course.BuiltIn()
	for _, s := range slices.Concat(screenStalls(), soupStalls(500), soupStalls(2048), treeStalls("metapixel-p216-gun.mc.gz")) {
		b.Run(s.name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			var jobs, events stopwatch
			for b.Loop() {
				u := startOn(b, apptest.NewFolder(), app.Options{Course: lesson}, func(u *user, p *app.Platform) {
					inBrowser(u, p)
					p.Files = discarding{u.files}
					p.Pictures = func(ctx context.Context, _ files.FS, path string, board scene.Board, title string, theme scene.Theme) error {
						return handout.SaveBoard(ctx, files.Disk{}, filepath.Join(b.TempDir(), path), board, title, theme)
					}
				})
				s.ready(u)
				earlierJobs := jobs
				earlierEvents := events
				jobs = stopwatch{}
				events = stopwatch{}
				parallel.Yield = jobs.lap
				u.clock.AroundJob = jobs.time
				u.around = func(event func()) {
					events.time(func() {
						event()
						u.app.View()
					})
				}
				u.clock.AroundCallback = u.around
				s.act(u)
				jobs.keepLeast(&earlierJobs)
				events.keepLeast(&earlierEvents)
			}
			jobs.report(b, "job-ms")
			events.report(b, "event-ms")
		})
	}
}

// discarding keeps only copies of work, so that gathering a large file is not timed as the app's work.
type discarding struct{ apptest.Files }

func (d discarding) Replace(name string, write func(io.Writer) error) error {
	if filepath.Ext(name) == ".json" {
		return d.Files.Replace(name, write)
	}
	return write(io.Discard)
}
