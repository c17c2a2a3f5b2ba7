package tui

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

func atPlay(t *testing.T) *driver {
	t.Chdir(t.TempDir())
	return atTool(t, lesson.PlayTool)
}

func (d *driver) paste(text string) {
	d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

func (d *driver) expectCells(cells string) {
	d.t.Helper()
	if !patterns.Shape(d.play.World()).Equal(patterns.MustSketch(cells)) {
		d.t.Fatalf("the board is not %s:\n%s", cells, d.text())
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestPlayStartsAsTheSimulator(t *testing.T) {
	d := atTool(t, lesson.PlayTool)
	d.expect("50x50 Wrap", "Glider ", "Travels down-left", "Try:")
	d.golden("play")
	d.language = 0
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
	before := d.play.World().Bounds()
	d.press("left up v right right down down enter right right right enter")
	if d.expectCells("..O/O.O/.OO"); d.play.World().Bounds() != before.Add(engine.Pt(3, 0)) {
		t.Errorf("moved to %v from %v", d.play.World().Bounds(), before)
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
	if d.expect("Alive 300"); strings.Count(d.text(), "▄")+strings.Count(d.text(), "▀") < 300/8 {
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
	if d.expect("13x9 Dead edge", "Alive 1", "STOPPED", "Generation 0"); !d.play.World().Alive(engine.Point{}) {
		t.Error("the cell has left the corner")
	}
}

func TestTheSameSeedFillsTheSameBoard(t *testing.T) {
	d := atPlay(t)
	d.press("n 40 enter 7 enter")
	d.expect("Random 40%, seed 7")
	first := d.play.World().Clone()
	d.press("n 40 enter 7 enter")
	if n := first.Population(); !first.Equal(d.play.World()) || n < 900 || n > 1100 {
		t.Errorf("%d cells, then %d", n, d.play.World().Population())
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
	d.resize(image.Pt(10, 5))
	d.resize(Standard)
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
	d := atTool(t, lesson.ChallengesTool)
	d.press("down enter space")
	d.expect("Hint:")
	d.press("enter right enter down enter space")
	d.expect("Not yet. You have 3 cells")
	d.tick(10)
	d.press("enter left enter space")
	d.expect("You did it! It never changes")
	d.Visit(lesson.ChallengesTool)
	d.resize(Standard)
	d.expect("✓  2 Four at rest")
}

func withStore(t *testing.T, folder string) *driver {
	d := drive(t, Standard, Options{Tool: new(lesson.PlayTool), Store: store.In(folder)})
	d.mouse(tea.MouseActionMotion, tea.MouseButtonNone, image.Pt(25, 12)) // away from the gliders
	return d
}

func TestNoRunDestroysAnothersDrawing(t *testing.T) {
	folder := t.TempDir()
	first, second := withStore(t, folder), withStore(t, folder)
	first.press("enter")
	second.press("enter right enter")
	first.press("right enter right enter")
	first.paste("x = 1, y = 1, rule = B3/S23:T9,9\no!") // a new board leaves the drawing before it saved
	first.press("right enter")
	third := withStore(t, folder)
	third.expect("Alive 10", "An earlier drawing is saved")
	third.press("f4")
	third.expect("drawing of 13 cells", "drawing of 12 cells", "drawing of 2 cells")
	third.clickOn("of 13 cells")
	third.expect("Alive 13")
}

func TestDrawingsInCompareAndInPlayAreBothKept(t *testing.T) {
	folder := t.TempDir()
	d := withStore(t, folder)
	d.press("enter")
	d.Visit(lesson.CompareTool)
	d.press("enter")
	d.Visit(lesson.PlayTool)
	d.press("right enter delete")
	works, _ := store.In(folder).List()
	if len(works) != 2 || works[0].Cells != 12 || works[1].Cells != 7 {
		t.Errorf("saved: %+v", works)
	}
}

func TestJustLookingSavesNothing(t *testing.T) {
	folder := t.TempDir()
	withStore(t, folder).press("space space ] esc esc")
	if works, _ := store.In(folder).List(); len(works) > 0 {
		t.Errorf("saved: %+v", works)
	}
}

func TestADamagedFileIsSetAsideAndALaterVersionsIsLeft(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "cut.json"), `{"format":1,"draw`)
	writeFile(t, filepath.Join(folder, "later.json"), `{"format":2,"page":"x"}`)
	withStore(t, folder).expect("set aside", "Free play")
	aside, _ := filepath.Glob(filepath.Join(folder, "cut.*.damaged"))
	if _, err := os.Stat(filepath.Join(folder, "later.json")); len(aside) != 1 || err != nil {
		t.Errorf("set aside: %v; the later file: %v", aside, err)
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "work.json"), `{"format":1,"saved":"2027-01-02T10:00:00Z","chapter":"birth","page":1,`+
		`"solved":["mend"],"found":["boat"],"drawing":"x = 3, y = 1, rule = B3/S23:T9,9\n3o!\n","cells":3}`)
	d := withStore(t, folder)
	d.press("f4 enter")
	d.expect("9x9 Wrap", "Alive 3")
	if d.press("esc enter"); !d.progress.Solved["mend"] || !d.progress.Found["boat"] {
		t.Error("progress was lost")
	}
	d.expect("What happens on C4?")
}

func TestWithNowhereToSaveItSaysSoOnce(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	writeFile(t, blocked, "")
	d := withStore(t, filepath.Join(blocked, "folder"))
	d.press("enter")
	d.expect("cannot be saved")
	if d.press("right enter"); strings.Contains(d.text(), "cannot be saved") {
		t.Error("it said so twice")
	}
	d.expect("Alive 12")
}

func TestRandomUseNeverPanicsOrOverflows(t *testing.T) {
	t.Chdir(t.TempDir())
	keys := strings.Fields(`space space space pgdown pgup backspace enter enter enter esc esc tab up down left right up down left right
		delete shift+up shift+left f2 f3 f4 f5 ? . + - [ ] ] 0 1 2 5 a c d e f g i m n p r t u v w x y z ctrl+r あ ｃ`)
	pastes := []string{"3o!", "o?!", "x = 2, y = 2, rule = B2/S:P6,4\n2o$o!", "\x1b[31m", "#N \x1b]0;x\a名前\nbo$2bo$3o!", "200o!", ""}
	for seed := range uint64(len(lesson.Tools) + 4) {
		random, options := rand.New(rand.NewPCG(seed, 1)), Options{Chapter: int(seed), ASCII: seed%3 == 0}
		if int(seed) < len(lesson.Tools) {
			options.Tool = &lesson.Tools[seed]
		}
		d := drive(t, Standard, options)
		place := func() image.Point { return image.Pt(random.IntN(d.size.X+2), random.IntN(d.size.Y+2)) }
		for range 1500 {
			switch n := random.IntN(100); {
			case strings.Contains(d.text(), text.SaveTitle.In(d.language)):
				d.press("esc") // it could reach files outside the test's folder
			case n < 2:
				d.resize(image.Pt(random.IntN(130), random.IntN(45)))
			case n < 4:
				d.resize([]image.Point{smallest, Projector, Standard}[random.IntN(3)])
			case n < 6:
				d.paste(pastes[random.IntN(len(pastes))])
			case n < 14:
				d.drag(place(), place())
			case n < 17:
				d.mouse(tea.MouseActionPress, tea.MouseButtonWheelUp+tea.MouseButton(n%2), place())
			case n < 22:
				d.tick(2)
			default:
				d.press(keys[random.IntN(len(keys))])
			}
			d.expectFit()
		}
	}
}

func TestTheMenuSavesTheBoardOnScreenAsAPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	d := atCompare(t)
	d.press("esc right up up up up up enter down enter wrap.svg enter")
	d.expect("Saved as wrap.svg")
	if svg, err := os.ReadFile("wrap.svg"); err != nil || !strings.Contains(string(svg), "x4x") || !strings.Contains(string(svg), "Wrap") {
		t.Errorf("%v: %s", err, svg)
	}
}
