package handout

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
)

func tutorial() *engine.World {
	entry, _ := patterns.Lookup("tutorial")
	return entry.Pattern().World
}

func TestVariantsDifferAndUseAllFourCases(t *testing.T) {
	boards, err := variants(tutorial(), MaxVariants, 7)
	if err != nil || len(boards) != MaxVariants {
		t.Fatal(len(boards), err)
	}
	for i, w := range boards {
		type fateAndReason struct {
			fate   engine.Fate
			reason engine.Reason
		}
		cases := map[fateAndReason]bool{}
		for cell := range w.Fates() {
			cases[fateAndReason{fate: cell.Fate, reason: cell.Reason}] = true
		}
		if len(cases) != 4 || w.Population() != 7 {
			t.Errorf("board %d has %d cells and the cases %v", i, w.Population(), cases)
		}
		sameShape := func(other *engine.World) bool { return patterns.Shape(other).Equal(patterns.Shape(w)) }
		if slices.ContainsFunc(boards[:i], sameShape) {
			t.Errorf("board %d repeats a shape", i)
		}
	}
	same, _ := variants(tutorial(), 5, 7)
	other, _ := variants(tutorial(), 5, 8)
	if !slices.EqualFunc(same, boards[:5], (*engine.World).Equal) || slices.EqualFunc(other, same, (*engine.World).Equal) {
		t.Error("the boards do not follow the seed")
	}
}

func TestEveryKeyShowsAllOfWhatTheEngineGives(t *testing.T) {
	for _, entry := range patterns.Catalog() {
		w := entry.Pattern().World
		e, err := newExercise(w)
		if err != nil {
			if size := w.Bounds().Size(); max(size.X, size.Y) < maxPaperSide-4 {
				t.Errorf("%s: %v", entry.ID, err)
			}
			continue
		}
		key := e.keyPart()
		for steps, f := range key.Figures {
			board := f.layout.board
			if !patterns.Shape(board.World).Equal(patterns.Shape(w.After(steps))) || !board.World.Bounds().In(board.Region) {
				t.Errorf("%s: generation %d is wrong or cut off", entry.ID, steps)
			}
		}
	}
}

func TestTheKeyNamesEachMistakeAsTheLessonWould(t *testing.T) {
	exit := lessonBoard(exitBoard)
	_, key := exitParts(exit)
	if len(key.Mistakes) != len(explain.Mistakes) {
		t.Fatalf("%d mistakes in the key", len(key.Mistakes))
	}
	for _, f := range key.Mistakes {
		found := explain.Diagnose(exit, f.layout.board.World).Mistakes
		if len(found) != 1 || f.Caption.EN != "If "+found[0].If.EN {
			t.Errorf("%q is diagnosed as %v", f.Caption.EN, found)
		}
	}
}

func TestMistakesThatShareACureSayItOnce(t *testing.T) {
	var answer wrongAnswer
	cure := explain.Mistakes[0].Cure
	for _, mistake := range explain.Mistakes {
		if mistake.Cure == cure {
			answer.mistakes = append(answer.mistakes, mistake)
		}
	}
	if got := explain.Cures(answer.mistakes); len(answer.mistakes) < 2 || got != explain.Cures(answer.mistakes[:1]) {
		t.Errorf("%d mistakes have the cure %q", len(answer.mistakes), got.EN)
	}
}

func TestAStoppedGIFChangesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.gif")
	w := tutorial()
	ctx, stop := context.WithCancel(t.Context())
	stop()
	err := SavePicture(ctx, files.Disk{}, path, Picture{Board: scene.NewBoard(w), Steps: 100})
	if _, missing := os.Stat(path); !errors.Is(err, context.Canceled) || missing == nil || !w.Equal(tutorial()) {
		t.Errorf("error %v, file %v, generation %d", err, missing, w.Generation())
	}
}

func TestTheCourseGivesNoAnswerOfTheWorksheetAway(t *testing.T) {
	chapters, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	first := lessonBoard(firstBoard)
	if !usesEveryCase(first) {
		t.Error("the first board leaves out a case of the rule")
	}
	opening := fmt.Sprintf("cells = %q", firstBoard)
	for _, task := range []string{opening, opening + ", generation = 1", fmt.Sprintf("cells = %q", exitBoard)} {
		file := "format = 2\n[[page]]\nkind = 'draw'\nask = '?'\nboard = { " + task + " }"
		sheet, err := course.Load(fstest.MapFS{"sheet.toml": {Data: []byte(file)}}, "sheet.toml")
		if err != nil {
			t.Fatal(err)
		}
		if err := course.Advise(append(slices.Clip(chapters), sheet)); err != nil {
			t.Error(task, err)
		}
	}
}
