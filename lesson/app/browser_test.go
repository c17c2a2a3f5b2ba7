package app_test

import (
	"io/fs"
	"math"
	"slices"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
)

const address = "https://school.example/life.html"

// inBrowser makes a platform that of a web page.
func inBrowser(u *user, p *app.Platform) {
	p.Quit = nil
	p.Address = address
	p.Copy = func(text string) { u.copied = text }
	p.Picker = func(chosen func(string)) { u.pick = chosen }
}

func startBrowser(t testing.TB, saved store.Folder) *user {
	t.Helper()
	return startOn(t, saved, app.Options{}, inBrowser)
}

func (u *user) put(name, content string) {
	u.files.MapFS[name] = &fstest.MapFile{Data: []byte(content)}
}

func (u *user) drop(name string) { u.send(func() { u.app.OpenFile(name) }) }

func (u *user) follow(fragment string) { u.send(func() { u.app.Follow(fragment) }) }

// saveCopy saves all the learner's work as my-work.json.
func (u *user) saveCopy() {
	u.do(action.Home)
	u.choose("Save a copy of my work")
	u.answer("")
}

func (u *user) pasteAnywhere(pasted string) { u.send(func() { u.app.OpenText(pasted) }) }

// reload hides the page, and loads it again at the same address.
func (u *user) reload() *user {
	u.t.Helper()
	u.app.Flush()
	next := startBrowser(u.t, u.saved)
	next.clock.Time = u.clock.Time.Add(time.Minute)
	next.send(func() { next.app.Resume(u.app.Link()) })
	return next
}

func (u *user) expectLink(want string) {
	u.t.Helper()
	if got := u.app.Link(); got != want {
		u.t.Fatalf("the link is %q, want %q:\n%s", got, want, u.words())
	}
}

func (u *user) expectCells(want int) {
	u.t.Helper()
	if got := u.world().Population(); got != want {
		u.t.Fatalf("%d cells, want %d:\n%s", got, want, u.words())
	}
}

// savedCreations returns how many the first learner has in the folder, without the deleted ones.
func (u *user) savedCreations() int {
	all := store.New(u.saved).Creations(learner.First, time.Time{})
	return len(slices.DeleteFunc(all, func(c learner.Creation) bool { return !c.Deleted.IsZero() }))
}

// drawing returns a new page with some cells drawn in free play.
func drawing(t testing.TB, saved store.Folder, squares ...engine.Point) *user {
	t.Helper()
	u := startBrowser(t, saved)
	u.follow("tool=play")
	u.do(action.Clear)
	u.tap(squares...)
	return u
}

var blinker = []engine.Point{{X: 3, Y: 3}, {X: 4, Y: 3}, {X: 5, Y: 3}}

func TestAPinchMovesTheCameraAndNoCell(t *testing.T) {
	u := startBrowser(t, apptest.NewFolder())
	u.pasteAnywhere(gliderRLE)
	before := u.world().Clone()
	center := engine.Pt(500, -70)
	for _, gesture := range []action.Gesture{action.Hover, action.Press, action.Drag, action.WheelUp} {
		for asked, want := range map[int]scene.Zoom{3: 3, -2: -2, 99: scene.NearestZoom} {
			u.point(gesture, action.Camera{Zoom: asked, Center: center})
			if s := u.scene(); s.Summary.Zoom != want || engine.Middle(s.Boards[0].Region) != center {
				t.Fatalf("zoom %d shows %v at %d", asked, s.Boards[0].Region, s.Summary.Zoom)
			}
		}
	}
	u.do(action.ZoomOut)
	if !center.In(u.scene().Boards[0].Region.Inset(-100)) {
		t.Error("the next zoom jumped back to where the cursor was")
	}
	u.point(action.Drag, action.Camera{Zoom: math.MinInt, Center: engine.Pt(math.MaxInt, math.MinInt)})
	if u.scene().Summary.Zoom != scene.FarthestZoom || !u.world().Equal(before) {
		t.Error("the zoom is not the farthest, or cells changed")
	}
}

func TestTheWheelKeepsTheSquareUnderThePointer(t *testing.T) {
	u := startBrowser(t, apptest.NewFolder())
	u.pasteAnywhere(gliderRLE)
	u.point(action.Drag, action.Camera{Zoom: 1})
	square := engine.Pt(-20, 12)
	across := func() float64 {
		region := u.scene().Boards[0].Region
		return float64(square.X-region.Min.X) / float64(region.Dx())
	}
	before := across()
	for _, gesture := range []action.Gesture{action.WheelUp, action.WheelUp, action.WheelDown} {
		u.point(gesture, action.Square{At: square})
		if math.Abs(across()-before) > 0.04 {
			t.Fatalf("the square went from %.2f to %.2f of the way across", before, across())
		}
	}
}

func TestAFailingBrowserSaysHowToKeepTheWork(t *testing.T) {
	causes := map[error]string{syscall.ENOSPC: "storage is full", fs.ErrPermission: "does not let the page store"}
	for failure, words := range causes {
		saved := apptest.NewFolder()
		saved.Fail = func() error { return failure }
		u := drawing(t, saved, blinker[0])
		u.expect(words, "Save a copy of my work")
		if !u.app.AtRisk() {
			t.Error("work that is nowhere is not at risk")
		}
		u.saveCopy()
		if u.app.AtRisk() {
			t.Error("work in a copy is at risk")
		}
		u.tap(blinker[1])
		if !u.app.AtRisk() {
			t.Error("work since the copy is not at risk")
		}
		saved.Fail = nil
		u.app.Flush()
		if u.app.AtRisk() || u.savedCreations() != 1 {
			t.Error("the work was not stored")
		}
	}
}

// blockedFolder cannot even be read.
type blockedFolder struct{ store.Folder }

func (blockedFolder) Open(name string) (fs.File, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
}

func TestStorageThatCannotBeReadIsWordedForABrowser(t *testing.T) {
	startBrowser(t, blockedFolder{apptest.NewFolder()}).expect("does not let the page store")
}

// Whatever the app does while a job is held in Yield must neither wait for that job nor be undone by it.
func TestFlushOvertakesAJobAtEveryYield(t *testing.T) {
	defer func(yield func()) { parallel.Yield = yield }(parallel.Yield)
	for held := 1; ; held++ {
		u := drawing(t, apptest.NewFolder(), blinker...)
		u.wait(2)
		u.app.Point(action.Pointer{Gesture: action.Press, Target: action.Square{At: engine.Pt(9, 9)}})
		yields := 0
		parallel.Yield = func() {
			yields++
			if yields == held {
				u.app.Point(action.Pointer{Gesture: action.Press, Target: action.Square{At: engine.Pt(9, 12)}})
				u.app.Flush()
			}
		}
		u.clock.FinishJobs()
		parallel.Yield = func() {}
		if yields < held {
			return
		}
		if u.savedCreations() != 1 {
			t.Fatalf("yield %d: %d creations", held, u.savedCreations())
		}
		next := startBrowser(t, u.saved)
		next.send(func() { next.app.Resume(u.app.Link()) })
		next.expectCells(5)
	}
}

func TestAPageArrowSelectsAThumbnailAndOpensNothing(t *testing.T) {
	u := drawing(t, apptest.NewFolder(), blinker...)
	u.do(action.Clear)
	u.tap(blinker...)
	u.goTo("My creations")
	for _, press := range []struct{ index, want int }{{1, 1}, {-1, 1}, {2, 1}, {0, 0}} {
		u.point(action.Press, action.MoreItems{Index: press.index})
		if view := u.app.View(); view.Dialog != nil || view.Scene.Thumbnails.Selected != press.want {
			t.Fatalf("item %d selects %d, with dialog %v", press.index, view.Scene.Thumbnails.Selected, view.Dialog)
		}
	}
}
