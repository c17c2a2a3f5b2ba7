package tui

import (
	"image"
	"os"
	"strings"
	"testing"

	"lifelesson/engine"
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
	d.expect("50x50 Wrap", "Glider ", "Travels down-left", "Try:")
	d.golden("play")
	d.press("tab")
	d.tick(20)
	d.expect("RUNNING 20/s", "Generation 20")
}

func TestADragOutAndBackLeavesFiveCellsAndIsOneUndo(t *testing.T) {
	d := atPlay(t)
	d.press("delete")
	d.drag(image.Pt(10, 10), image.Pt(14, 10), image.Pt(12, 10))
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
	if strings.Count(d.text(), "▄")+strings.Count(d.text(), "▀") < 300/8 {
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
	d.expect("Random 40%, seed 7")
	first := d.world().Clone()
	d.press("n 40 enter 7 enter")
	if n := first.Population(); !first.Equal(d.world()) || n < 900 || n > 1100 {
		t.Errorf("%d cells, then %d", n, d.world().Population())
	}
}

func TestTheLegendAndTheSentenceFollowTheRule(t *testing.T) {
	d := atPlay(t)
	d.press("x down down enter right ] ] ] ]")
	d.expect("B2/S", "exactly 2", "7,2 is empty and has 2", "born.")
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
	d.press("right " + strings.Repeat("down ", 17))
	d.clickOn("predict")
	d.press("up enter down enter down enter space")
	d.expect("Exactly right")
	d.press("space")
	d.expect("Free play", "Field guide: 2 of")
}

func TestASolvedChallengeIsTicked(t *testing.T) {
	d := atTool(t, course.ChallengesTool)
	d.press("down enter space")
	d.expect("Hint:")
	d.press("enter right enter down enter space")
	d.expect("Not yet. You have 3 cells")
	d.tick(10)
	d.press("enter left enter space")
	d.expect("You did it! It never changes")
	d.visit(course.ChallengesTool)
	d.expect("✓  2 Four at rest")
}

func TestTheMenuSavesTheBoardOnScreenAsAPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	d := atCompare(t)
	d.press("esc right up up up up up enter down enter wrap.svg enter")
	d.expect("Saved as wrap.svg")
	svg, err := os.ReadFile("wrap.svg")
	if err != nil || !strings.Contains(string(svg), "x4x") || !strings.Contains(string(svg), "Wrap") {
		t.Errorf("%v: %s", err, svg)
	}
}

func TestPanningMovesAQuarterOfTheViewAndStopsAtTheBorder(t *testing.T) {
	d := atPlay(t)
	board := func() scene.Board { return d.view().Scene.Boards[0] }
	d.press("] ]")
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
