package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
)

func builtIn(t testing.TB) Course {
	t.Helper()
	course, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func open(t *testing.T, id string, page int) *Session {
	t.Helper()
	s := NewSession(builtIn(t))
	chapter, err := s.Course.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	s.Go(chapter, page)
	return s
}

func words(a *Attempt) string {
	var all []string
	for _, paragraph := range a.Scene().Prose {
		if paragraph.Tone != Inspected {
			all = append(all, paragraph.Words.EN)
		}
	}
	return strings.Join(all, " ")
}

func expectWords(t *testing.T, a *Attempt, want string) {
	t.Helper()
	if got := words(a); !strings.Contains(got, want) {
		t.Fatalf("the page says %q, want %q in it", got, want)
	}
}

func touchAll(a *Attempt, squares ...engine.Point) {
	for _, square := range squares {
		a.PointAt(square)
		a.Touch()
	}
}

func TestBackUndoesExactlyOneBeat(t *testing.T) {
	s := NewSession(builtIn(t))
	beat := func() string {
		for s.Attempt().land() {
		}
		return fmt.Sprint(s.Chapter, s.Page, s.Attempt().Transport.Generation(), words(s.Attempt()))
	}
	beats := []string{beat()}
	for s.Next() {
		beats = append(beats, beat())
	}
	for i, want := range slices.Backward(beats) {
		if got := beat(); got != want {
			t.Fatalf("beat %d:\n got %s\nwant %s", i, got, want)
		}
		if s.Back() != (i > 0) {
			t.Fatalf("Back at beat %d", i)
		}
	}
}

func TestAWrongAnswerGetsItsOwnReplyAndDoesNotBlock(t *testing.T) {
	s := open(t, "neighbors", 4)
	s.Attempt().Choose(2)
	expectWords(t, s.Attempt(), "That includes D5")
	if s.Next(); s.Course[s.Chapter].ID != "survival" {
		t.Error("the next beat should be the next chapter")
	}
}

func TestTheRecapBringsBackTheFirstGuess(t *testing.T) {
	s := open(t, "intro", 1)
	s.Attempt().Choose(2)
	s.Go(len(s.Course)-1, 1)
	expectWords(t, s.Attempt(), "Hundreds")
}

func TestPickingBirths(t *testing.T) {
	a := open(t, "birth", 0).Attempt()
	touchAll(a, engine.Pt(4, 4))
	expectWords(t, a, "E5 is empty and has 6 neighbors")
	touchAll(a, engine.Pt(4, 2), engine.Pt(4, 2), engine.Pt(2, 4))
	expectWords(t, a, "Found 2 of 3")
	touchAll(a, engine.Pt(5, 4))
	expectWords(t, a, "You found them all")
}

func TestAMistakeLeadsToItsSmallBoardAndBack(t *testing.T) {
	s := open(t, "recap", 0)
	a, now := s.Attempt(), smallWorld(t, exitBoard)
	wrong := Mistakes[slices.IndexFunc(Mistakes, func(m Mistake) bool { return m.ID == "no-diagonals" })].Next(now)
	touchAll(a, slices.Collect(wrong.Cells())...)
	s.Next()
	expectWords(t, a, "if diagonals did not count")
	a.Choose(0)
	touchAll(a, slices.Collect(After(smallWorld(t, "OO/O."), 1).Cells())...)
	s.Next()
	expectWords(t, a, "Exactly right")
	s.Next()
	touchAll(a, engine.Differences(wrong, After(now, 1))...)
	s.Next()
	expectWords(t, a, "you can do any board")
}

// Any other number must be written as a claim, which the check compares with the engine.
func TestBareNumbersAreOnlyThoseOfTheRules(t *testing.T) {
	allowed := []string{"0", "1", "2", "3", "4", "8", "12", "20", "1970"} // 12 challenges, and a guess of 20
	numbers := regexp.MustCompile(`(?i)(?:generation |第|[A-Z])?\d+(?:x\d+)?`)
	for _, chapter := range builtIn(t) {
		for i, page := range chapter.Pages {
			for key, words := range page.Words() {
				for _, number := range numbers.FindAllString(braces.ReplaceAllString(words.EN+" "+words.JA, ""), -1) {
					if strings.Trim(number, "0123456789") == "" && !slices.Contains(allowed, number) {
						t.Errorf("%s page %d, %s: %s is not a claim", chapter.ID, i+1, key, number)
					}
				}
			}
		}
	}
}
