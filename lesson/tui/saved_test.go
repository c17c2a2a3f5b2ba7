package tui

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/store"
)

func withStore(t *testing.T, folder string) *driver {
	d := drive(t, setup{Options: app.Options{Tool: course.PlayTool}, store: store.In(folder)})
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
	d.visit(course.CompareTool)
	d.press("enter")
	d.visit(course.PlayTool)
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
	d.press("a")
	d.expect("✓ Boat")
	d.press("esc")
	d.visit(course.ChallengesTool)
	d.expect("✓  8")
	d.press("esc esc enter")
	d.expect("What happens on C4?")
}

func TestWithNowhereToSaveItSaysSoOnce(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	writeFile(t, blocked, "")
	d := withStore(t, filepath.Join(blocked, "folder"))
	d.press("enter")
	d.expect("cannot be saved")
	d.press("right enter")
	if strings.Contains(d.text(), "cannot be saved") {
		t.Error("it said so twice")
	}
	d.expect("Alive 12")
}
