package app_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
)

const (
	billion         = 1_000_000_000
	computerChapter = 13

	// The Gosper gun gains a glider, of five cells, in each period.
	gunPeriod = 30
)

func catalogWorld(id string) *engine.World {
	entry, _ := patterns.Lookup(id)
	return patterns.WithEdge(entry.Pattern().World, engine.Infinite)
}

// gunPopulation returns that of the gun at a far generation, from single steps to a near one.
func gunPopulation(generation int) int {
	near := catalogWorld("gosper-gun")
	for range 2*gunPeriod + generation%gunPeriod {
		_ = near.Step()
	}
	return near.Population() + 5*(generation-near.Generation())/gunPeriod
}

func vastGun(t testing.TB) *engine.World {
	t.Helper()
	w := catalogWorld("gosper-gun").After(billion)
	if !w.Vast() {
		t.Fatal("the gun is not vast")
	}
	return w
}

func playing(t *testing.T, w *engine.World) *user {
	t.Helper()
	return newMeter(t, app.Options{Tool: course.PlayTool, Pattern: &patterns.Pattern{World: w}}).u
}

func (u *user) repeat(n int, id action.ID) {
	u.t.Helper()
	u.do(slices.Repeat([]action.ID{id}, n)...)
}

// settle waits until nothing moves.
func (u *user) settle() { u.wait(100_000) }

func (u *user) expectGun(generation int) {
	u.t.Helper()
	if w := u.world(); w.Generation() != generation || w.Population() != gunPopulation(generation) {
		u.t.Fatalf("generation %d has %d cells, want %d with %d", w.Generation(), w.Population(), generation, gunPopulation(generation))
	}
}

func (u *user) cursor() engine.Point { return *u.scene().Boards[0].Cursor }

func (u *user) jumpTo(typed string) {
	u.t.Helper()
	u.do(action.GoTo)
	u.answer(typed)
	u.settle()
}

func TestThePlaneHasSpeedsUpToABillionAndABoardDoesNot(t *testing.T) {
	u := playing(t, catalogWorld("gosper-gun"))
	for _, want := range []string{"60/s", "240/s", "1200/s", "2,000/s", "4,000/s", "8,000/s"} {
		u.do(action.Faster)
		u.expect("Speed: " + want)
	}
	u.repeat(17, action.Faster)
	u.expect("Speed: 1 billion/s")
	u.do(action.Faster)
	u.expect("Speed: max")
	u.do(action.Slower, action.Run)
	for began := u.clock.Time; u.clock.Time.Sub(began).Seconds() < 10; {
		u.wait(1)
	}
	u.expectGun(u.world().Generation())
	if got := u.world().Generation(); got < 9*billion || got > 11*billion {
		t.Errorf("ten seconds led to generation %d", got)
	}
	if got := u.scene().Summary.Turnover.EN; got != "1 billion generations/s" {
		t.Errorf("the panel says %q", got)
	}

	u = start(t, app.Options{Tool: course.PlayTool})
	u.repeat(4, action.Faster)
	u.expect("Speed: max")
}

func TestTopSpeedKeepsDoublingUntilALimitAndSaysWhich(t *testing.T) {
	u := playing(t, catalogWorld("gosper-gun"))
	u.runFast(100_000)
	u.expect("A cell has gone a trillion squares")
	u.expectGun(u.world().Generation())
	bounds := u.world().Bounds()
	if max(bounds.Max.X, bounds.Max.Y) != engine.MaxCoordinate+1 || !bounds.In(u.scene().Boards[0].Region) {
		t.Errorf("the cells fill %v, and the view is %v", bounds, u.scene().Boards[0].Region)
	}

	u = playing(t, catalogWorld("blinker"))
	u.runFast(100_000)
	u.expect("Generation 10^18 is the last")
	if got := u.world().Generation(); got != engine.MaxGeneration {
		t.Errorf("it stopped at %d", got)
	}
}

func TestALeapingRunStopsWhereTheLastCellDies(t *testing.T) {
	for _, presses := range []int{0, 2, 3, 4, 8, 13, 23, 24} {
		u := playing(t, catalogWorld("diehard"))
		u.repeat(presses, action.Faster)
		u.do(action.Run)
		u.settle()
		if w := u.world(); w.Generation() != 130 || !w.Empty() {
			t.Errorf("after %d presses it stopped at %d with %d cells", presses, w.Generation(), w.Population())
		}
	}
}

func TestAJumpShowsTheWholeAndCanBeSteppedFrom(t *testing.T) {
	u := playing(t, catalogWorld("gosper-gun"))
	u.jumpTo("１０億")
	u.expectGun(billion)
	if !u.world().Bounds().In(u.scene().Boards[0].Region) {
		t.Errorf("the view is only %v", u.scene().Boards[0].Region)
	}
	summary := u.scene().Summary
	if summary.Turnover.EN != "Jumped 1,000,000,000 ahead" || summary.Ending.EN != "Too big to look ahead" || summary.Census != nil {
		t.Errorf("the panel is %+v", summary)
	}

	u.repeat(3, action.Next) // faster than the steps
	u.settle()
	u.expectGun(billion + 3)
	u.repeat(5, action.Back)
	u.settle()
	u.expectGun(billion - 2)

	u.jumpTo("90")
	u.expectGun(90)
	if s := u.scene(); s.Summary.Zoom < scene.ExactZoom || s.Summary.Census == nil {
		t.Errorf("back near the start, the panel is %+v", s.Summary)
	}
}

func TestThePanelTellsAJumpFromARun(t *testing.T) {
	u := playing(t, catalogWorld("block"))
	says := func(want string) {
		t.Helper()
		if got := u.scene().Summary.Turnover.EN; got != want {
			t.Errorf("the panel says %q, want %q", got, want)
		}
	}
	u.jumpTo("5000")
	says("Jumped 5,000 ahead")
	u.do(action.Run)
	u.wait(10)
	u.do(action.Run)
	says("+0 born  -0 died")
}

func TestALongJumpShowsProgressAndCanBeCanceled(t *testing.T) {
	u := playing(t, catalogWorld("acorn"))
	u.do(action.Size)
	u.answer("200x200")
	u.do(action.GoTo)
	u.answer("1000")
	u.wait(2)
	progress := u.scene().Summary.Progress
	if progress == nil || *progress != float64(u.world().Generation())/1000 || *progress == 0 {
		t.Fatalf("at generation %d the progress is %v", u.world().Generation(), progress)
	}
	u.expect("Going to 1,000")
	u.do(action.Cancel)
	stopped := u.world().Generation()
	u.settle()
	if got := u.world().Generation(); got != stopped || got >= 1000 {
		t.Errorf("it was canceled at %d, and is at %d", stopped, got)
	}
}

func TestZoomingInOnAStreamArrivesAtAGlider(t *testing.T) {
	// beside returns a square a few dots off the stream, as near as anyone could aim.
	beside := func(u *user) action.Square {
		at := engine.Middle(u.world().Bounds()).Add(engine.Pt(3*u.scene().Summary.Zoom.SquaresPerDot(), 0))
		return action.Square{At: at, Under: engine.Square(at).Inset(-2)}
	}
	for name, zoomIn := range map[string]func(*user){
		"keys": func(u *user) {
			u.point(action.Hover, beside(u))
			for u.scene().Summary.Zoom < scene.CountsZoom {
				u.do(action.ZoomIn)
			}
		},
		"wheel": func(u *user) {
			for u.scene().Summary.Zoom < scene.CountsZoom {
				aim := action.Square{At: u.cursor()}
				if u.scene().Summary.Zoom < scene.ExactZoom {
					aim.At.X += u.scene().Summary.Zoom.SquaresPerDot()
				}
				u.point(action.WheelUp, aim)
			}
		},
		"click": func(u *user) { u.point(action.Press, beside(u)) },
	} {
		u := playing(t, vastGun(t))
		zoomIn(u)
		if at := u.cursor(); !u.world().Alive(at) || !at.In(u.scene().Boards[0].Region) || at.X < billion/10 {
			t.Errorf("by %s the cursor came to %v:\n%s", name, at, u.words())
		}
		u.expect("neighbor")
	}
}

func TestAVastWorldCanBeEditedOrSaysWhyNot(t *testing.T) {
	u := playing(t, catalogWorld("gosper-gun"))
	u.jumpTo("1e9")
	whole := u.world().Population()
	gains := func(cells int) {
		t.Helper()
		if got := u.world().Population() - whole; got != cells {
			t.Fatalf("it gained %d cells, want %d", got, cells)
		}
	}
	empty := image.Pt(200_000_000, 0)
	u.tap(empty)
	gains(1)
	u.do(action.Undo)
	gains(0)

	u.send(func() { u.app.Paste("x = 3, y = 1\n3o!") })
	u.tap(empty)
	u.do(action.Cancel)
	gains(3)

	u.do(action.Select)
	u.point(action.Drag, action.Square{At: empty.Add(image.Pt(9, 9))})
	u.do(action.Random)
	u.answer("100")
	u.answer("1")
	gains(100 + 1) // one cell of the row is outside the block

	u.point(action.Hover, action.Square{At: image.Pt(-100, -100)})
	u.do(action.Select)
	u.point(action.Drag, action.Square{At: image.Pt(billion, billion)})
	u.do(action.Copy)
	u.expect("too much to hold")
	u.do(action.Clear)
	gains(-whole)
	u.do(action.Undo, action.Undo, action.Undo)
	gains(0)

	u.do(action.Predict)
	u.expect("must fit in 10x10")
	u.do(action.Edge)
	u.choose("Dead edge")
	u.expect("no board can hold them")
	u.do(action.SavePicture)
	u.expect("too wide for a picture")
	u.do(action.Rule, action.Confirm, action.Cancel)
	gains(0)
	if u.world().Rule() == engine.Life {
		t.Error("the rule did not change")
	}
}

func TestAVastWorldIsSavedOpenedAndKeptAsMacrocell(t *testing.T) {
	u := playing(t, vastGun(t))
	u.do(action.Save)
	u.answer("")
	u.expect("Saved as board.mc")
	saved := string(u.files.MapFS["board.mc"].Data)

	for name, open := range map[string]func(*user){
		"drop":  func(u *user) { u.drop("gun.mc") },
		"paste": func(u *user) { u.send(func() { u.app.Paste(saved) }) },
		"choose": func(u *user) {
			u.do(action.Open)
			u.answer("gun.mc")
		},
	} {
		u = start(t, app.Options{Tool: course.PlayTool})
		u.put("gun.mc", saved)
		open(u)
		if !u.world().Equal(vastGun(t)) {
			t.Fatalf("by %s it has %d cells:\n%s", name, u.world().Population(), u.words())
		}
	}

	u.tap(image.Pt(-50, -50))
	drawn := u.world().Clone()
	u = u.nextDay(app.Options{})
	u.goTo("My creations")
	u.expectThumbnails("Too big to look ahead | 166,666,714 cells")
	if picture := u.scene().Thumbnails.Items[0].Board.World; picture.Bounds().Dx() < 100 {
		t.Errorf("the thumbnail fills %v", picture.Bounds())
	}
	u.do(action.Save)
	u.answer("mine")
	exported, err := format.Options{Vast: true}.OpenFile(u.files, "mine.mc")
	if err != nil || !exported.World.Equal(drawn) {
		t.Errorf("the export differs: %v", err)
	}
	u.do(action.Confirm)
	u.choose("Open")
	if !u.world().Equal(drawn) {
		t.Errorf("it opened with %d cells", u.world().Population())
	}
}

func TestADrawingAmongFarGlidersIsKept(t *testing.T) {
	u := playing(t, catalogWorld("acorn"))
	u.jumpTo("4e12")
	u.tap(image.Pt(5000, 0))
	drawn := u.world().Clone()
	if drawn.Population() != 633+1 || drawn.Bounds().Dx() < engine.MaxCoordinate {
		t.Fatalf("%d cells fill %v", drawn.Population(), drawn.Bounds())
	}
	u = u.nextDay(app.Options{})
	u.goTo("My creations")
	u.expectThumbnails("634 cells")
	u.do(action.Confirm)
	u.choose("Open")
	if !u.world().Equal(drawn) {
		t.Errorf("it opened with %d cells in %v", u.world().Population(), u.world().Bounds())
	}
}

func TestTheLastPageOfTheComputerChapterJumpsABillionGenerations(t *testing.T) {
	u := start(t, app.Options{Chapter: computerChapter})
	u.nextUntil("How many cells will be alive?")
	gun := u.world().Bounds()
	u.point(action.Press, action.Option(1))
	for u.world().Generation() < billion {
		if strings.Contains(u.words(), "166,") || !u.world().Bounds().In(u.scene().Boards[0].Region) {
			t.Fatalf("at generation %d the view is %v:\n%s", u.world().Generation(), u.scene().Boards[0].Region, u.words())
		}
		u.wait(1)
	}
	u.expectGun(billion)
	u.expect("Over 100 million", "Exactly 166,666,713 cells", "3,900 km")
	u.do(action.ZoomIn)
	u.expect("1,900 km")

	u.do(action.Next)
	u.settle()
	u.expect("Here is the gun")
	if region := u.scene().Boards[0].Region; !gun.In(region) || region.Size() != image.Pt(46, 40) {
		t.Errorf("the close-up is of %v", region)
	}
	u.do(action.Next, action.Back)
	u.expect("Here is the gun")
	u.do(action.Back)
	u.expect("Exactly")

	u.do(action.WhatIf)
	u.expect("No edge")
	if w := u.world(); w.Generation() != billion || w.Population() != gunPopulation(billion) {
		t.Errorf("free play has %d cells at %d", w.Population(), w.Generation())
	}
}
