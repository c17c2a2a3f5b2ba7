package app_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/course"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// touchSentences returns what a scene says on a touch screen, in each language.
func touchSentences(s *scene.Scene, notice phrase.Phrase) [][]phrase.Span {
	all := []phrase.Words{notice, s.Header.Title}
	for _, paragraph := range s.Prose {
		all = append(all, paragraph.Words, paragraph.Brief)
	}
	for _, option := range s.Options {
		all = append(all, option.Label)
	}
	var sentences [][]phrase.Span
	for _, words := range all {
		for _, language := range phrase.Languages {
			sentences = append(sentences, words.Rich().For(language, phrase.Touch))
		}
	}
	return sentences
}

// shippedCourses returns the course and the challenges.
func shippedCourses(t *testing.T) []course.Course {
	t.Helper()
	chapters, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	challenges, err := course.Challenges()
	if err != nil {
		t.Fatal(err)
	}
	return []course.Course{chapters, challenges}
}

func TestNoPageTellsAFingerToPressAKey(t *testing.T) {
	for _, chapter := range slices.Concat(shippedCourses(t)...) {
		for _, page := range chapter.Pages {
			if page.ID == "write-your-own" { // it is about the command line
				continue
			}
			found := map[string]bool{}
			for s := range page.Scenes() {
				for _, spans := range touchSentences(s, phrase.Phrase{}) {
					found[apptest.KeyboardWords(spans)] = true
				}
			}
			delete(found, "")
			for words := range found {
				t.Errorf("on touch, %s says %q", chapter.PageKey(page), words)
			}
		}
	}
}

// expectButtons checks that each key on the screen stands for an action with a button, and notes its name.
func (u *user) expectButtons(named map[string]bool) {
	u.t.Helper()
	view := u.app.View()
	for _, span := range slices.Concat(touchSentences(view.Scene, view.Notice)...) {
		if span.Style != phrase.Key {
			continue
		}
		named[span.Text] = true
		key, _ := keymap.Named(span.Text)
		id := keymap.RequestFor(key, view.Actions).ID
		if !slices.ContainsFunc(view.Actions, func(a action.Action) bool { return a.ID == id && !a.AtCursor }) {
			u.t.Fatalf("%s has no button in:\n%s", span.Text, u.words())
		}
	}
}

// walkByTouch goes through a course beat by beat. If meddle is set, it first touches a square on each page.
func walkByTouch(t *testing.T, c course.Course, meddle bool, named map[string]bool) {
	t.Helper()
	u := start(t, app.Options{Course: c})
	u.app.SetDevice(phrase.Touch)
	var last scene.Header
	for range 2000 {
		u.expectButtons(named)
		header := u.scene().Header
		if meddle && (header.Chip != last.Chip || header.Page != last.Page) {
			u.tap(image.Pt(2, 2))
			u.expectButtons(named)
		}
		last = header
		u.do(action.Next)
		u.expectButtons(named)
		if notice := u.app.View().Notice.EN; strings.Contains(notice, text.TheEnd.EN) || notice == text.WhereNext.EN {
			return
		}
		u.wait(3)
	}
	t.Fatalf("never reached the end:\n%s", u.words())
}

func TestOnTouchEveryKeyOfTheCourseHasAButton(t *testing.T) {
	named := map[string]bool{}
	for _, c := range shippedCourses(t) {
		walkByTouch(t, c, false, named)
		walkByTouch(t, c, true, named)
	}
	for _, key := range []string{"Space", "Backspace", "Tab", "Enter", "Esc", "Ctrl+D", "r", "/"} {
		if !named[key] {
			t.Errorf("the walk never met %s", key)
		}
	}
}
