package tui

import (
	"syscall"
	"testing"
	"time"

	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/store"
	"lifelesson/patterns/phrase"
)

// withWork starts the course for a learner who has some of everything.
func withWork(t *testing.T) *driver {
	t.Helper()
	folder := apptest.NewFolder()
	saved := store.New(folder)
	earlier := time.Date(2030, 3, 14, 11, 30, 0, 0, time.Local)
	saved.Note(learner.First, learner.Record{
		Name:      "Aya",
		Creations: 3,
		Chapters:  map[string]learner.Chapter{"intro": {Done: true}, "neighbors": {Page: "count-d4", Visited: earlier}},
		Solved:    learner.Set{"still-4"},
		Found:     learner.Set{"beehive", "glider"},
	})
	for i, design := range []string{"b2o$2o$bo!", "10o!", particlescene.Presets()[0].Scene.Text()} {
		creation := learner.Creation{ID: design, Origin: learner.InFreePlay, Number: i + 1, Changed: earlier.AddDate(0, 0, -i)}
		if i == 2 {
			creation.Origin = learner.InParticles
			creation.Name = learner.Name(phrase.Plain("\x1b[31mSwarm"))
		}
		saved.Keep(learner.First, creation, func() (string, error) { return design, nil })
	}
	if err := saved.Flush(); err != nil {
		t.Fatal(err)
	}
	return drive(t, setup{saved: folder})
}

func TestGoldenScreensOfSavedWork(t *testing.T) {
	for name, keys := range map[string]string{
		"welcome":     "",
		"home":        "f4",
		"learners":    "3",
		"field-guide": "f4 up up up up up up up enter",
	} {
		d := withWork(t)
		d.press(keys)
		d.golden(name)
	}
	d := withWork(t)
	d.press("f4 down enter right right")
	d.expect("[31mSwarm", "particles")
	d.press("delete left") // where particles end up depends on how the machine rounds
	d.golden("creations")
}

func TestCreationsByMouseAlone(t *testing.T) {
	d := withWork(t)
	d.clickOn("My creations and progress")
	d.clickOn("3 creations")
	d.clickOn("Drawing 2")
	d.clickOn("Delete")
	d.expect("2 creations")
	d.clickOn("bring back")
	d.expect("3 creations")
	d.clickOn("Drawing 2")
	d.clickOn("Open")
	d.expect("Free play", "Drawing 2", "Alive 10")
}

func TestQuittingWithUnsavedWorkAsksFirst(t *testing.T) {
	folder := apptest.NewFolder()
	folder.Fail = func() error { return syscall.EACCES }
	d := drive(t, setup{Options: app.Options{Tool: course.PlayTool}, saved: folder})
	d.press("enter q")
	d.golden("not-saved")
	d.press("q pgdown")
	if d.quit {
		t.Fatal("a second q, or a clicker, threw the work away")
	}
	d.press("q up enter")
	if !d.quit {
		t.Error("it did not quit when told to")
	}
}
