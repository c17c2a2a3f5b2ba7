package tui

import (
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
)

func atEntry(t testing.TB, id string) *driver {
	entry, _ := patterns.Lookup(id)
	return drive(t, setup{Options: app.Options{Tool: course.PlayTool, Pattern: new(entry.Pattern()), Theme: scene.Dark}})
}

func (d *driver) jumpTo(typed string) {
	d.press("g " + typed + " enter")
	for d.view().Scene.Summary.Progress != nil {
		d.tick(1)
	}
	d.tick(1)
}

func TestGoldenScreensOfABillionGenerations(t *testing.T) {
	d := atPage(t, 13, 11)
	d.golden("jump-bet")
	d.press("2")
	d.tick(20)
	d.golden("jump-answer")
	d.press("pgdown pgdown")
	d.golden("jump-close-up")
	d.press("!")
	d.golden("vast")
}

func TestTheHeaderHasRoomForAnyGeneration(t *testing.T) {
	d := atEntry(t, "blinker")
	d.jumpTo("999999999999999999")
	d.expect("999,999,999,999,999,999")
	d.jumpTo("4e12")
	d.press(strings.Repeat("+ ", 18) + "tab")
	d.expect("4,000,000,000,000", "RUNNING 33 million/s")
}

func TestFarOutACrowdIsToldFromAFewWithoutColor(t *testing.T) {
	w := engine.Plane(engine.Life)
	for square := range engine.Squares(engine.Rect{Max: engine.Pt(256, 128)}) {
		crowded := square.X < 128
		_ = w.Set(square.Mul(4), crowded || square.X%4 == 0)
	}
	d := drive(t, setup{Options: app.Options{Tool: course.PlayTool, Pattern: &patterns.Pattern{World: w}, Theme: scene.Mono}})
	d.expect("████████░░░░░░░░")
}
