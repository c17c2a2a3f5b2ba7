package tui

import (
	"errors"
	"image"
	"testing"

	"lifelesson/lesson"
	"lifelesson/lesson/tui/stage"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

func builtIn(t testing.TB) lesson.Course {
	t.Helper()
	course, err := lesson.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func TestTheCoursePassesItsCheck(t *testing.T) {
	course := builtIn(t)
	challenges, err := lesson.Challenges()
	if err := errors.Join(err, Check(course), Check(challenges)); err != nil {
		t.Error(err)
	}
	for _, chapter := range course[:8] {
		if !chapter.Projector {
			t.Errorf("%s is not checked at the projector's size", chapter.ID)
		}
	}
}

func TestABoardKeepsItsPlaceThroughAPage(t *testing.T) {
	type setting struct {
		size     image.Point
		language phrase.Language
		panes    int
	}
	for _, chapter := range builtIn(t) {
		for i, page := range chapter.Pages {
			places, moved := map[setting]image.Rectangle{}, map[setting]bool{}
			if page.Particles != nil {
				continue
			}
			for scene := range page.Scenes() {
				for _, size := range []image.Point{Projector, Standard} {
					for _, language := range phrase.Languages {
						s := setting{size, language, len(scene.Panes)}
						place := stage.Arrange(scene, ui.BodyOf(size), language).Boards[0].Area()
						if first, seen := places[s]; seen && first != place && !moved[s] && s.panes < 3 && (chapter.Projector || size == Standard) {
							moved[s] = true
							t.Errorf("%s page %d at %v in %v: the board moves from %v to %v", chapter.ID, i+1, size, language, first, place)
						}
						places[s] = place
					}
				}
			}
		}
	}
}
