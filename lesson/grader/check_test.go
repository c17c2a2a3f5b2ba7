package grader

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// checkStep checks a step function with no process.
func checkStep(t *testing.T, edge engine.Edge, step func(*engine.World) *engine.World) Report {
	t.Helper()
	return checkPrinting(t, edge, step, strings.NewReplacer())
}

// checkPrinting is checkStep for a program that prints other marks in place of 0 and 1.
func checkPrinting(t *testing.T, edge engine.Edge, step func(*engine.World) *engine.World, marks *strings.Replacer) Report {
	t.Helper()
	c := checker{options: Options{Edge: edge}}
	c.run = func(board *engine.World, _ time.Duration) (Run, error) {
		return Run{Stdout: marks.Replace(Input(step(board)))}, nil
	}
	report, err := c.check()
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func expectVerdict(t *testing.T, r Report, verdict, words string) {
	t.Helper()
	got := cmp.Or(r.Mistake, "null")
	if r.Passed {
		got = "pass " + r.Edge.String()
	}
	if advice := phrase.Sentences(r.Advice...).EN; got != verdict || !strings.Contains(advice, words) {
		t.Errorf("got %s, want %s with %q: %s", got, verdict, words, advice)
	}
	if r.Got != nil && sizeOf(r.Board).X*sizeOf(r.Board).Y > 16 {
		t.Errorf("the board is not small:\n%s", Input(r.Board))
	}
}

func answersTo(boards []*engine.World, model explain.Model) string {
	var answers strings.Builder
	for _, board := range boards {
		answers.WriteString(Input(model.Next(board)))
	}
	return answers.String()
}

func TestTheSquareBoardsTellEveryModelApart(t *testing.T) {
	var squares, others []*engine.World
	for _, rows := range boards {
		if board := boardOf(rows); sizeOf(board).X == sizeOf(board).Y {
			squares = append(squares, board)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		density := random.Float64()
		size := engine.Pt(1+random.IntN(9), 1+random.IntN(9))
		others = append(others, newBoard(size, engine.Bounded, func(engine.Point) bool { return random.Float64() < density }))
	}
	first := map[string]explain.Model{}
	for model := range explain.Models() {
		answers := answersTo(squares, model)
		earlier, seen := first[answers]
		switch {
		case !seen:
			first[answers] = model
		case answersTo(others, earlier) != answersTo(others, model):
			t.Errorf("no board tells %s from %s", describe(earlier), describe(model))
		}
	}
	t.Logf("%d models differ", len(first))
}

func describe(model explain.Model) string {
	parts := []string{model.Edge().String()}
	for _, bug := range model.Bugs() {
		firstSentence, _, _ := strings.Cut(bug.Words.EN, ".")
		parts = append(parts, firstSentence)
	}
	return strings.Join(parts, " + ")
}

func TestEachMistakeIsNamedUnderEachEdgeOnATinyBoard(t *testing.T) {
	for model := range explain.Models() {
		if model.MistakeID() == "" {
			continue
		}
		for _, edge := range []engine.Edge{engine.Infinite, engine.Wrap} {
			r := checkStep(t, edge, model.Next)
			if r.Mistake != model.MistakeID() {
				t.Errorf("%s is called %q", describe(model), r.Mistake)
			}
			size := sizeOf(r.Board)
			if size.X*size.Y > 16 || Input(r.Got) != Input(model.Next(r.Board)) || r.Got.Alive(r.Square) == r.Due.Alive(r.Square) {
				t.Errorf("%s under %v is shown on\n%s", describe(model), edge, Input(r.Board))
			}
		}
	}
}

func TestSwappedAxesAreFoundBesideAnyModel(t *testing.T) {
	for model := range explain.Models() {
		if len(model.Bugs()) > 1 {
			continue
		}
		r := checkStep(t, engine.Infinite, func(board *engine.World) *engine.World {
			next := model.Next(board)
			return newBoard(swapped(sizeOf(board)), engine.Bounded, func(p engine.Point) bool { return next.Alive(swapped(p)) })
		})
		if r.Advice[0] != text.BugSwappedAxes || (r.Mistake == SwappedAxes) != (len(model.Bugs()) == 0) {
			t.Errorf("%s: got %q, %v", describe(model), r.Mistake, r.Advice)
		}
	}
}

func TestAnEdgePassesUnlessAnotherIsAskedFor(t *testing.T) {
	for _, own := range Edges {
		step := func(board *engine.World) *engine.World { return under(own, board).After(1) }
		expectVerdict(t, checkStep(t, engine.Infinite, step), "pass "+own.String(), "")
		for _, asked := range Edges {
			want := WrongEdge
			if asked == own {
				want = "pass " + own.String()
			}
			expectVerdict(t, checkStep(t, asked, step), want, own.String())
		}
	}
}

func TestAnyWrongEntryInTheRuleFails(t *testing.T) {
	for _, edge := range Edges {
		for entry := range 18 {
			step := func(board *engine.World) *engine.World {
				board = under(edge, board)
				return newBoard(sizeOf(board), edge, func(square engine.Point) bool {
					cell := board.Inspect(square)
					flipped := cell.Alive == (entry >= 9) && cell.Neighbors == entry%9
					return engine.Life.Next(cell.Alive, cell.Neighbors) != flipped && !board.Space().OnRing(square)
				})
			}
			r := checkStep(t, engine.Infinite, step)
			if r.Passed || r.Edge != edge || sizeOf(r.Board).X > 3 {
				t.Errorf("entry %d under %v: %+v", entry, edge, r)
			}
		}
	}
}

func TestAMistakeIsNotNamedIfAnyBoardDeniesIt(t *testing.T) {
	onlyThree := engine.Rule{Birth: 1 << 3, Survival: 1 << 3}
	// The last is the board on which the mistake would be shown.
	for _, odd := range append(slices.Clip(boards), "OOO") {
		r := checkStep(t, engine.Infinite, func(board *engine.World) *engine.World {
			next := board.WithRule(onlyThree).After(1)
			if Input(board) == Input(boardOf(odd)) {
				_ = next.Set(engine.Point{}, !next.Alive(engine.Point{}))
			}
			return next
		})
		expectVerdict(t, r, "null", "")
	}
}

func TestTheBoardsHaveEveryShapeAndCorner(t *testing.T) {
	shapes := map[[2]int]bool{}
	allCorners := false
	for _, rows := range boards {
		board := boardOf(rows)
		last := sizeOf(board).Sub(engine.Pt(1, 1))
		shapes[[2]int{min(last.X, 1), min(last.Y, 1)}] = true
		corners := []engine.Point{{}, {X: last.X}, {Y: last.Y}, last}
		if !explain.Thin(sizeOf(board)) && len(slices.DeleteFunc(corners, board.Alive)) == 0 {
			allCorners = true
		}
	}
	if len(shapes) != 4 || !allCorners {
		t.Errorf("shapes %v, corners %v", shapes, allCorners)
	}
}

func TestAProgramsAnswersShowWhichOfItsMarksIsAlive(t *testing.T) {
	for _, edge := range Edges {
		right := func(w *engine.World) *engine.World { return under(edge, w).After(1) }
		inPlace := func(w *engine.World) *engine.World { return explain.Mistakes[0].Next(under(edge, w)) }
		for _, pair := range []string{"⬛⬜", "⬜⬛", "XO", "OX", "ox", "○×", "●○", "□■"} {
			marks := strings.NewReplacer("1", string([]rune(pair)[0]), "0", string([]rune(pair)[1]), " ", "")
			if report := checkPrinting(t, 0, right, marks); !report.Passed {
				t.Errorf("%v in %s: %+v", edge, pair, report)
			}
			if report := checkPrinting(t, 0, inPlace, marks); report.Mistake != "in-place" {
				t.Errorf("%v in %s, in place: %q", edge, pair, report.Mistake)
			}
		}
		if checkPrinting(t, 0, right, strings.NewReplacer("1", "0", "0", "1")).Passed {
			t.Errorf("%v: 0 passed for alive", edge)
		}
	}
}

func TestAnUnknownMistakeIsNotBlamedOnAnEdgeThatTheProgramLacks(t *testing.T) {
	losesTheSides := func(w *engine.World) *engine.World {
		next := w.After(1)
		return newBoard(sizeOf(w), engine.Bounded, func(p engine.Point) bool { return next.Alive(p) && p.X > 0 && p.X < sizeOf(w).X-1 })
	}
	if report := checkStep(t, 0, losesTheSides); report.Passed || report.Edge != engine.Bounded {
		t.Errorf("%+v", report)
	}
}

func TestAnEmptyBoardOfBlanksInAFrameIsRead(t *testing.T) {
	c := checker{}
	c.run = func(board *engine.World, _ time.Duration) (Run, error) {
		next := board.After(1)
		rule := "+" + strings.Repeat("-", sizeOf(next).X) + "+\n"
		rows := strings.NewReplacer(" ", "", "0", " ", "1", "*", "\n", "|\n|").Replace(strings.TrimSpace(Input(next)))
		return Run{Stdout: rule + "|" + rows + "|\n" + rule}, nil
	}
	if report, err := c.check(); err != nil || !report.Passed {
		t.Errorf("%v: %+v", err, report)
	}
}

func TestACrashGetsTheHintForItsCause(t *testing.T) {
	for stderr, want := range map[string]phrase.Phrase{
		"TypeError: 'NoneType' object is not iterable":                text.HintReturn,
		"ValueError: invalid literal for int() with base 10: '0 0 0'": text.HintNumber,
		"python3: can't open file 'lfie.py'":                          text.HintNoFile,
		"NameError: name 'nwe' is not defined":                        text.HintCrash,
	} {
		if got := crashHint(stderr, crashHints); got != want {
			t.Errorf("%s: %s", stderr, got.EN)
		}
	}
}

func TestEachBrowsersWordsGetTheSameHint(t *testing.T) {
	for want, messages := range map[phrase.Phrase][]string{
		text.HintIndex: {
			"TypeError: Cannot read properties of undefined (reading '-1')",
			"TypeError: undefined is not an object (evaluating 'old[y + dy][x + dx]')",
			"TypeError: old[(y + dy)] is undefined",
			"TypeError: can't access property 0, row is undefined",
		},
		text.HintReturn: {
			"TypeError: around is not a function or its return value is not iterable",
			"TypeError: undefined is not an object (evaluating 'square of around(x, y)')",
			"TypeError: around(...) is undefined",
		},
		text.ScriptHintName: {
			"ReferenceError: nxet is not defined",
			"ReferenceError: Can't find variable: nxet",
		},
		text.ScriptHintConst: {
			"TypeError: Assignment to constant variable.",
			"TypeError: Attempted to assign to readonly property.",
			"TypeError: invalid assignment to const 'n'",
		},
	} {
		for _, message := range messages {
			if got := crashHint(message, scriptHints); got != want {
				t.Errorf("%s: %s", message, got.EN)
			}
		}
	}
}

func TestNoVerdictOnAScriptSpeaksOfPrintingOrPython(t *testing.T) {
	for model := range explain.Models() {
		for _, bug := range model.Bugs() {
			words := cmp.Or(scriptWords[bug.Words], bug.Words).EN
			if strings.Contains(words, "print") || strings.Contains(words, "Python") {
				t.Fatal(words)
			}
		}
	}
}

func TestARightProgramPassesHoweverItSpacesItsRows(t *testing.T) {
	for _, edge := range Edges {
		right := func(w *engine.World) *engine.World { return under(edge, w).After(1) }
		for _, square := range []string{" %s", "%s ", "  %s", " %s ", "%s,", "%s\t", "[%s]", "|%s"} {
			for _, pair := range []string{"10", "#.", "O.", "■□"} {
				live, dead := string([]rune(pair)[0]), string([]rune(pair)[1])
				marks := strings.NewReplacer("1", fmt.Sprintf(square, live), "0", fmt.Sprintf(square, dead), " ", "")
				if report := checkPrinting(t, 0, right, marks); !report.Passed {
					t.Errorf("%v, %q in %s: %s", edge, square, pair, report.Headline.EN)
				}
			}
		}
	}
}
