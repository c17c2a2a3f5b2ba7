package tui

import (
	"testing"

	"lifelesson/lesson/app"
	"lifelesson/lesson/classroom/handin"
)

func TestGoldenHomework(t *testing.T) {
	homework := handin.Homework{Chapters: []string{"survival", "birth", "predict"}, Challenges: []string{"newborn", "still-4"}}
	d := drive(t, setup{Options: app.Options{Homework: homework}})
	d.golden("homework")
	t.Chdir(t.TempDir())
	d.clickOn("Hand in")
	d.clickOn("Hand in what I have done")
	d.press("A y a enter")
	d.expect("lifelesson-Aya-", "Give the file to your")
	d.press("enter")
	d.expect("Aya's homework", "See the homework")
	d.expectFit()
}
