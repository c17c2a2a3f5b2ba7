package tui

import (
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"lifelesson/engine"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/tui/widget"
	"lifelesson/patterns"
)

func atPlay(t *testing.T) *driver {
	t.Chdir(t.TempDir())
	return atTool(t, course.PlayTool)
}

func (d *driver) expectCells(cells string) {
	d.t.Helper()
	if !patterns.Shape(d.world()).Equal(patterns.MustSketch(cells)) {
		d.t.Fatalf("the board is not %s:\n%s", cells, d.text())
	}
}

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestPlayStartsAsTheSimulator(t *testing.T) {
	d := atTool(t, course.PlayTool)
	d.expect("50x50 Wrap", "Glider ", "How will it end?", "Try:")
	d.golden("play")
	d.press("tab")
	d.tick(20)
	d.expect("RUNNING 20/s", "Generation 20")
}

func TestAVerdictArrivesWhenItHappens(t *testing.T) {
	for _, c := range []struct {
		rle        string
		generation int
		verdict    string
	}{
		{"o$bo$2bo!", 2, "Dies out at gen 2"},
		{"2o$2o!", 1, "Never changes"},
		{"2o$o!", 2, "Stops at gen 1"},
		{"3o!", 2, "Repeats every 2"},
		{"bo$2bo$3o!", 4, "Travels down-right"},
	} {
		d := atPlay(t)
		d.press("delete f")
		d.paste(c.rle)
		d.press("enter esc")
		for range c.generation {
			d.expect("How will it end?")
			d.press("space")
		}
		d.expect(c.verdict)
		d.press("backspace")
		d.expect(c.verdict)
		d.press("r")
		d.expectNo(c.verdict)
	}
}

func TestTheCensusDoesNotTellWhatANamelessShapeWillDo(t *testing.T) {
	d := atPlay(t)
	d.press("delete f")
	d.paste("2o$obo$bobo$2bobo$3bobo$4b2o!")
	d.press("enter esc")
	d.expect("Mystery shape")
	d.press("space")
	d.expect("Other still life")
}

func TestADragOutAndBackLeavesFiveCellsAndIsOneUndo(t *testing.T) {
	d := atPlay(t)
	d.press("delete")
	d.drag(image.Pt(10, 10), image.Pt(18, 10), image.Pt(14, 10))
	d.expectCells("OOOOO")
	d.drag(image.Pt(10, 10))
	d.expectCells("OOOO")
	d.press("u u")
	d.expectCells("")
	d.press("u")
	d.expect("Alive 10")
	d.press("ctrl+r ctrl+r")
	d.expectCells("OOOOO")
}

func TestStampTurnMirrorMoveCopyAndDelete(t *testing.T) {
	d := atPlay(t)
	d.press("delete f p glider enter t m enter esc")
	d.expectCells("..O/O.O/.OO")
	before := d.world().Bounds()
	d.press("left up v right right down down enter right right right enter")
	d.expectCells("..O/O.O/.OO")
	if d.world().Bounds() != before.Add(engine.Pt(3, 0)) {
		t.Errorf("moved to %v from %v", d.world().Bounds(), before)
	}
	d.press("v left left up up y left left left left enter esc")
	d.expectCells("..O...O/O.O.O.O/.OO..OO")
	d.press("v right right down down delete")
	d.expectCells("..O/O.O/.OO")
}

func TestPasting(t *testing.T) {
	d := atPlay(t)
	d.paste("o?!")
	d.expect("line 1, column 2", "Alive 10")
	d.paste("#N row\rx = 3, y = 1\r3o!")
	d.press("enter esc")
	d.expect("Alive 13")
	d.paste("300o!")
	d.expect("Alive 300")
	if strings.Count(d.text(), "▄")+strings.Count(d.text(), "▀")+strings.Count(d.text(), "░") < 300/8 {
		t.Errorf("the row is not in full view:\n%s", d.text())
	}
}

func TestSaveThenOpenWhileRunning(t *testing.T) {
	d := atPlay(t)
	d.press("e enter z 13x9 enter delete")
	d.press(strings.Repeat("left up ", 9) + "enter s corner enter")
	d.expect("Saved as corner.rle")
	d.press("s corner.rle enter")
	d.expect("already there")
	d.press("enter esc n enter enter tab")
	d.tick(3)
	d.press("o corn enter")
	d.tick(3)
	d.expect("13x9 Dead edge", "Alive 1", "STOPPED", "Generation 0")
	if !d.world().Alive(engine.Point{}) {
		t.Error("the cell has left the corner")
	}
}

func TestTheSameSeedFillsTheSameBoard(t *testing.T) {
	d := atPlay(t)
	d.press("n 40 enter 7 enter")
	d.expect("Random 40%, no. 7")
	first := d.world().Clone()
	d.press("n 40 enter 7 enter")
	if n := first.Population(); !first.Equal(d.world()) || n < 900 || n > 1100 {
		t.Errorf("%d cells, then %d", n, d.world().Population())
	}
}

func TestTheLegendAndTheSentenceFollowTheRule(t *testing.T) {
	d := atPlay(t)
	d.press("x down down down down enter right ] ] ] ]")
	d.expect("Rule: Seeds", "exactly 2", "7,2 is empty and has 2", "born.")
}

func TestGoingToAGenerationCanBeCanceledAndResized(t *testing.T) {
	d := atPlay(t)
	d.press("g 200 enter")
	d.tick(1000)
	d.resize(widget.Window{X: 10, Y: 5})
	d.resize(widget.Standard)
	d.expect("Generation 200", "Alive 10")
	d.press("g 900000000000 enter")
	d.expect("Going to 900,000,000,000")
	d.press("esc")
	d.expect("STOPPED")
}

func TestPredictOnAnySmallBoard(t *testing.T) {
	d := atPlay(t)
	d.press("delete f p blinker enter enter esc esc")
	d.press("right " + strings.Repeat("down ", 19))
	d.clickOn("predict")
	d.press("up enter down enter down enter space")
	d.expect("Exactly right")
	d.press("space")
	d.expect("Free play", "Blinker")
}

func TestASolvedChallengeIsTicked(t *testing.T) {
	d := atTool(t, course.ChallengesTool)
	d.press("down enter space")
	d.expect("Hint:")
	d.press("enter right enter down enter space")
	d.expect("Not yet. You have 3 cells")
	d.tick(10)
	d.press("enter left enter space")
	d.tick(1)
	d.expect("You did it! It never changes")
	d.visit(course.ChallengesTool)
	d.expect("✓  2 Four at rest")
}

func TestTheMenuSavesTheBoardOnScreenAsAPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	d := atCompare(t)
	d.press("esc right up up up up up up enter down enter wrap.svg enter")
	d.expect("Saved as wrap.svg")
	svg, err := os.ReadFile("wrap.svg")
	if err != nil || !strings.Contains(string(svg), "x4x") || !strings.Contains(string(svg), "Wrap") {
		t.Errorf("%v: %s", err, svg)
	}
}

func TestPanningMovesAQuarterOfTheViewAndStopsAtTheBorder(t *testing.T) {
	d := atPlay(t)
	board := func() scene.Board { return d.view().Scene.Boards[0] }
	d.press("f ] ]")
	start := board()
	if want := image.Rect(0, 0, 25, 22); start.Region != want {
		t.Fatalf("zoomed in, the view is %v, want %v", start.Region, want)
	}
	d.press("shift+right shift+down")
	by := image.Pt(7, 6)
	if now := board(); now.Region != start.Region.Add(by) || *now.Cursor != start.Cursor.Add(by) {
		t.Errorf("the view is %v, with the cursor at %v", now.Region, now.Cursor)
	}
	d.press(strings.Repeat("shift+right shift+down ", 20))
	if now := board(); now.Region.Max != image.Pt(50, 50) || *now.Cursor != image.Pt(49, 49) {
		t.Errorf("at the far corner the view is %v, with the cursor at %v", now.Region, now.Cursor)
	}
	d.press("shift+left")
	if now := board(); now.Region.Max.X != 43 {
		t.Errorf("back from the border, the view is %v", now.Region)
	}
	d.press("f")
	if now := board(); now.Region != d.world().Space().Rect() {
		t.Errorf("fitted, the view is %v", now.Region)
	}
}

func TestTheViewFollowsTheCursorAndAClickFollowsTheView(t *testing.T) {
	d := atPlay(t)
	d.press("delete f ] ] " + strings.Repeat("right ", 13))
	region := d.view().Scene.Boards[0].Region
	if region.Max.X != 38 {
		t.Errorf("with the cursor in column 37, the view is %v", region)
	}
	d.drag(image.Pt(0, 1))
	if !d.world().Alive(region.Min) {
		t.Errorf("a click at the top left of %v drew at %v", region, d.world().Bounds())
	}
}

func TestAMacHasKeysToClearAndPan(t *testing.T) {
	d := atPlay(t)
	region := func() engine.Rect { return d.view().Scene.Boards[0].Region }
	d.press("] ctrl+d")
	d.expectCells("")
	for keys, same := range map[string]string{"ctrl+f ctrl+n": "shift+left shift+up", "shift+right shift+down": "ctrl+b ctrl+p"} {
		start := region()
		d.press(keys)
		moved := region()
		d.press(same)
		if moved.Min.X <= start.Min.X || moved.Min.Y <= start.Min.Y || region() != start {
			t.Errorf("%s went from %v to %v, and %s to %v", keys, start, moved, same, region())
		}
	}
}

// clickPatch clicks two squares side by side and the two below them, as they are drawn in a grid.
func (d *driver) clickPatch(at image.Point) {
	view := d.model.window.BoardViews(d.view().Scene, d.view().Language)[0]
	pitch := view.Scale.Extent(image.Pt(1, 1))
	for square := range engine.Squares(image.Rect(0, 0, 2, 2)) {
		d.drag(at.Add(image.Pt(square.X*pitch.X, square.Y*pitch.Y)))
	}
}

func TestClickingAPatchInFreePlayMakesABlock(t *testing.T) {
	for _, window := range []widget.Window{widget.Projector, widget.Standard, {X: 120, Y: 30}, {X: 120, Y: 35}} {
		d := drive(t, setup{Options: app.Options{Tool: course.PlayTool}, window: window})
		if board := d.view().Scene.Boards[0]; !d.world().Bounds().In(board.Region) {
			t.Errorf("at %v the view %v leaves out cells", window, board.Region)
		}
		d.press("delete")
		d.clickPatch(image.Pt(20, 8))
		d.expectCells("OO/OO")
	}
}

func TestFurtherOutAClickZoomsInAndDrawsNothing(t *testing.T) {
	for _, keys := range []string{"f", "[", "f [ ["} {
		d := atPlay(t)
		d.press("delete " + keys)
		at := image.Pt(26, 12)
		clicked := d.model.window.BoardViews(d.view().Scene, d.view().Language)[0].SquareAt(at).At
		d.drag(at, at.Add(image.Pt(3, 1)))
		d.expectCells("")
		board := d.view().Scene.Boards[0]
		if *board.Cursor != clicked || engine.Middle(board.Region) != clicked {
			t.Errorf("after %s, a click on %v shows %v with the cursor at %v", keys, clicked, board.Region, board.Cursor)
		}
		d.clickPatch(at)
		d.expectCells("OO/OO")
	}
}

func TestALargePatternOpensInFullView(t *testing.T) {
	gun, _ := patterns.Lookup("gosper-gun")
	d := drive(t, setup{Options: app.Options{Tool: course.PlayTool, Pattern: new(gun.Pattern())}})
	if board := d.view().Scene.Boards[0]; !d.world().Bounds().In(board.Region) {
		t.Errorf("the view %v leaves out cells", board.Region)
	}
}

func TestTheOpeningViewPullsBackOnceAndReturnsOnReset(t *testing.T) {
	d := atPlay(t)
	region := func() engine.Rect { return d.view().Scene.Boards[0].Region }
	opening := region()
	views := []engine.Rect{opening}
	for range 220 { // once around the board
		d.press("space")
		if !d.world().Bounds().In(region()) {
			t.Fatalf("cells are out of view:\n%s", d.text())
		}
		views = slices.Compact(append(views, region()))
	}
	d.press("r")
	if len(views) != 2 || region() != opening {
		t.Errorf("the views were %v, and then %v", views, region())
	}
}

func TestZoomedOutTheCursorHasAShapeInEveryTheme(t *testing.T) {
	for theme, mark := range map[scene.Theme]string{scene.Dark: `\[.+\]`, scene.Light: `\[.+\]`, scene.Mono: `\+`} {
		d := drive(t, setup{Options: app.Options{Tool: course.PlayTool, Theme: theme}})
		for _, keys := range []string{"[", "[", "[", "f n 60 enter 1 enter"} {
			d.press(keys)
			var board strings.Builder
			for _, line := range strings.Split(d.text(), "\n")[1:22] {
				board.WriteString(ansi.Truncate(line, 51, "") + "\n")
			}
			if !regexp.MustCompile(mark).MatchString(board.String()) {
				t.Errorf("%v: no cursor in\n%s", theme, d.text())
			}
		}
	}
}
