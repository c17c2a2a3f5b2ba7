package handout

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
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
		cases := map[string]bool{}
		for cell := range w.Fates() {
			cases[cell.Fate.String()+cell.Reason.String()] = true
		}
		if len(cases) != 4 || w.Population() != 7 {
			t.Errorf("board %d has %d cells and the cases %v", i, w.Population(), cases)
		}
		if slices.ContainsFunc(boards[:i], func(other *engine.World) bool { return patterns.Shape(other).Equal(patterns.Shape(w)) }) {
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
		_, _, key := e.parts()
		for steps, f := range key.Figures {
			if !patterns.Shape(f.board.World).Equal(patterns.Shape(w.After(steps))) || !f.board.World.Bounds().In(f.board.Region) {
				t.Errorf("%s: generation %d is wrong or cut off", entry.ID, steps)
			}
		}
	}
}

func TestTheKeyNamesEachMistakeAsTheLessonWould(t *testing.T) {
	exit, err := exitBoard()
	if err != nil {
		t.Fatal(err)
	}
	_, key := exitParts(exit)
	if len(key.Mistakes) != len(explain.Mistakes) {
		t.Fatalf("%d mistakes in the key", len(key.Mistakes))
	}
	for _, f := range key.Mistakes {
		if found := explain.Diagnose(exit, f.board.World).Mistake; found == nil || f.Caption.EN != "If "+found.If.EN {
			t.Errorf("%q is diagnosed as %v", f.Caption.EN, found)
		}
	}
}

func TestAStoppedGIFChangesNothing(t *testing.T) {
	path, w := filepath.Join(t.TempDir(), "a.gif"), tutorial()
	ctx, stop := context.WithCancel(t.Context())
	stop()
	err := SavePicture(ctx, path, Picture{Board: scene.NewBoard(w), Steps: 100})
	if _, missing := os.Stat(path); !errors.Is(err, context.Canceled) || missing == nil || !w.Equal(tutorial()) {
		t.Errorf("error %v, file %v, generation %d", err, missing, w.Generation())
	}
}
