package course

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
)

func recheck(t *testing.T, r learner.Record) (learner.Record, Claims) {
	t.Helper()
	lesson, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	challenges, err := Challenges()
	if err != nil {
		t.Fatal(err)
	}
	return Recheck(lesson, challenges, r)
}

// rightTries returns right answers to the first boards of a series.
func rightTries(boards int) (tries []learner.Try) {
	next := 0
	for range boards {
		board, position := explain.PracticeBoard(engine.Dead, 7, next)
		tries = append(tries, learner.Try{Seed: 7, Position: position, Squares: AnswerOf(cellsOf(board.After(1))).Squares})
		next = position + 1
	}
	return tries
}

func TestAMarkNeedsRightTriesInARow(t *testing.T) {
	right := rightTries(3)
	peeked := right[1]
	peeked.Peeked = true
	wrong := right[1]
	wrong.Squares = wrong.Squares[1:]
	absurd := []learner.Try{{Position: math.MaxInt, Squares: [][2]int{{math.MinInt, math.MaxInt}}}, {Position: -1}}
	for name, c := range map[string]struct {
		tries  []learner.Try
		proved bool
	}{
		"two in a row": {right[:2], true},
		"no evidence":  {nil, false},
		"one twice":    {[]learner.Try{right[0], right[0]}, false},
		"a gap":        {[]learner.Try{right[0], right[2]}, false},
		"a peek":       {[]learner.Try{right[0], peeked}, false},
		"a wrong one":  {[]learner.Try{right[0], wrong, right[2]}, false},
		"absurd":       {slices.Repeat(absurd, 10_000), false},
	} {
		checked, claims := recheck(t, learner.Record{Practice: map[string]learner.Practice{"dead": {Proved: true, Tries: c.tries}}})
		if checked.Practice["dead"].Proved != c.proved || claims.Marks.Has("dead") == c.proved {
			t.Errorf("%s: proved is %v, with the claims %+v", name, checked.Practice["dead"].Proved, claims)
		}
	}
}

func TestLaterPracticeNeverPushesOutTheProof(t *testing.T) {
	var practice learner.Practice
	for _, try := range rightTries(learner.BoardsToProve) {
		practice = practice.After(try, true)
	}
	for range 100 {
		practice = practice.After(learner.Try{Position: practice.Next}, false)
	}
	checked, _ := recheck(t, learner.Record{Practice: map[string]learner.Practice{"dead": practice}})
	if !checked.Practice["dead"].Proved {
		t.Error("the mark is lost")
	}
}

func TestRecheckBelievesNoVerdict(t *testing.T) {
	stray := &learner.Answer{Squares: [][2]int{{5, 5}}, Verdict: learner.Right}
	block := &learner.Answer{Squares: [][2]int{{5, 5}, {6, 5}, {5, 6}, {6, 6}}, Verdict: learner.Wrong}
	said := learner.Record{
		Solved: learner.Set{"still-5", "unknown"},
		Pages: map[string]learner.Page{
			"predict/warm-up":    {First: stray, Mistakes: learner.Set{"made-up"}},
			"predict/prove-it":   {First: stray},
			"unknown/1":          {First: stray},
			"challenges/still-4": {First: stray, Solution: block},
			"challenges/still-5": {First: stray, Solution: stray, Drawing: "x = 99999999999, y = 1\n99999999999o!"},
		},
	}
	checked, claims := recheck(t, said)
	for key, want := range map[string]learner.Verdict{"predict/warm-up": learner.Wrong, "predict/prove-it": "", "unknown/1": ""} {
		if got := checked.Pages[key].First.Verdict; got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
	want := Claims{Solved: said.Solved, Mistakes: map[string]learner.Set{"predict/warm-up": {"made-up"}}}
	if !reflect.DeepEqual(claims, want) || !slices.Equal(checked.Solved, learner.Set{"still-4"}) {
		t.Errorf("solved %v, with the claims %+v", checked.Solved, claims)
	}
	if stray.Verdict != learner.Right || said.Pages["challenges/still-5"].Solution == nil {
		t.Error("the caller's record was changed")
	}
}
