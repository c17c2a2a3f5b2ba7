package editor_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/grader/command"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
)

// finished is the starter with its blank filled in.
var finished = strings.Replace(starter, "next[y][x] = old[y][x];", `let n = -old[y][x];
	for (const j of [-1, 0, 1]) for (const i of [-1, 0, 1]) n += old[y + j]?.[x + i] ?? 0;
	next[y][x] = n == 3 || (n == 2 && old[y][x] == 1) ? 1 : 0;`, 1)

func slipped(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(finished) }

// expectVerdict checks a program, and holds the record to a verdict: "pass" or the ID of a mistake.
func expectVerdict(t *testing.T, source, verdict, words string) {
	t.Helper()
	u := inEditor(t, node(t), apptest.NewFolder())
	u.check(source)
	u.expect(words)
	u.expectNone("print", "stdin", "more input", "Python", "lifelesson", "%!")
	page := u.record().Pages[learner.ProgramPage]
	if got := cmp.Or(strings.Join(page.Mistakes, " "), "pass"); got != verdict || page.Passed != (verdict == "pass") {
		t.Errorf("got %+v, want %s: %s", page, verdict, u.words())
	}
}

// The tests of package command hold `lifelesson check` to the same headings.
func TestPupilsPrograms(t *testing.T) {
	node(t)
	file, err := os.ReadFile("../../grader/testdata/programs.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range strings.Split(string(file), "\n=== ")[1:] {
		heading, source, _ := strings.Cut(entry, "\n")
		heading, words, _ := strings.Cut(strings.TrimSpace(heading), ": ")
		if fields := strings.Fields(heading); fields[0] == ".js" {
			t.Run(fields[1], func(t *testing.T) { expectVerdict(t, source, fields[2], words) })
		}
	}
}

func commandsVerdict(t *testing.T, source string, limit time.Duration) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "life.js")
	if err := os.WriteFile(path, []byte(command.Program(command.JavaScript, source)), 0o600); err != nil {
		t.Fatal(err)
	}
	report, err := command.Check(t.Context(), command.JavaScript.Command(path), grader.Options{Limit: limit, FirstLimit: limit})
	if err != nil {
		t.Fatal(err)
	}
	if report.Passed {
		return "pass"
	}
	return report.Mistake
}

func TestSlipsGetTheCommandsIDsInWordsOfTheirOwn(t *testing.T) {
	for _, slip := range []struct{ name, source, verdict, words string }{
		{"syntax", slipped("return next;\n}", "return next;"), "crash", "could not read"},
		{"open comment", finished + "/*", "crash", "could not read"},
		{"no step", slipped("function step", "function Step"), "crash", "no function named step"},
		{"no return", slipped("return next;", ""), "crash", "returned nothing"},
		{"flat", slipped("return next;", "return next.flat();"), "crash", "not a list of rows"},
		{"typo", slipped("const width = old", "const width = odl"), "crash", "line 5"},
		{"const", slipped("let n", "const n"), "crash", "use let"},
		{"endless", slipped("x++", "x"), "timeout", "never ends"},
		{"short", slipped("return next;", "return next.slice(1);"), "unreadable", "3 wide and 2 high"},
		{"ragged", slipped("return next;", "next[0].pop(); return next;"), "unreadable", "shape"},
		{"booleans", slipped(" ? 1 : 0", ""), "pass", "counted as 1 and 0"},
		{"unchanged", starter + "// soon", "unchanged", "Good start"},
	} {
		t.Run(slip.name, func(t *testing.T) {
			expectVerdict(t, slip.source, slip.verdict, slip.words)
			limit := time.Minute
			if slip.verdict == grader.Timeout {
				limit = 200 * time.Millisecond
			}
			if got := commandsVerdict(t, slip.source, limit); got != slip.verdict {
				t.Errorf("the command says %q", got)
			}
		})
	}
}

// The command reads any two marks as a grid, and so lets this pass.
func TestASquareThatIsNoNumberIsNamed(t *testing.T) {
	expectVerdict(t, slipped(": 0;", ": undefined;"), "unreadable", "[0][0] is undefined")
}

func TestFromAMistakeToAGlider(t *testing.T) {
	u := inEditor(t, node(t), apptest.NewFolder())
	u.do(action.Submit)
	if pages := u.record().Pages; len(pages) > 0 {
		t.Errorf("the starter was noted: %v", pages)
	}

	u.check(slipped("old.map((row) => row.map(() => 0));", "old; console.log('given', old[0]);"))
	u.expect("1,0 has 2 neighbors")
	u.expect("old.slice()")
	s := u.scene()
	given := s.Boards[0]
	due := s.Boards[1]
	got := s.Boards[2]
	if given.Counts != scene.AllCounts || got.Against != due.World || got.World.Alive(*got.Cursor) == due.World.Alive(*got.Cursor) {
		t.Errorf("the boards are %+v", s.Boards)
	}
	if s.Prose[0].Tone != scene.Wrong || !slices.Equal(s.Editor.Quotes[0].Lines, []string{"given [1, 1, 1]"}) {
		t.Errorf("got %+v, %+v", s.Prose[0], s.Editor.Quotes)
	}

	u.Type(finished)
	u.expect("You have changed")
	u.do(action.Submit)
	page := u.record().Pages[learner.ProgramPage]
	if !page.Passed || page.First.Verdict != learner.Wrong || !page.Mistakes.Has("in-place") {
		t.Errorf("noted %+v", page)
	}
	for range 50 {
		u.clock.FireTimers()
	}
	s = u.scene()
	if flown := s.Boards[0].World; s.Prose[0].Tone != scene.Right || flown.Generation() != 28 || flown.Population() != 5 {
		t.Errorf("generation %d: %s", flown.Generation(), u.words())
	}
}

func TestNoGliderFliesThatTheProgramDidNotMove(t *testing.T) {
	u := inEditor(t, node(t), apptest.NewFolder())
	u.check("let next;\n" + slipped("const next =", "next ??=")) // from the second generation on, it has only one board
	u.expect("Passed")
	if len(u.scene().Boards) > 0 {
		t.Error("there is a glider")
	}
}

func TestTheLogIsBoundedAndOutlivesAnError(t *testing.T) {
	u := inEditor(t, node(t), apptest.NewFolder())
	u.check(`console.log("outside", { n: 1 });
		function step(old) {
			for (let i = 0; i < 1e5; i++) console.log("x".repeat(999));
			return old[-1][0];
		}`)
	u.expect("line 4")
	lines := u.scene().Editor.Quotes[0].Lines
	if len(lines) != 41 || lines[0] != `outside {"n":1}` || len(lines[1]) != 160 || lines[40] != "..." {
		t.Errorf("got %q", lines)
	}
}
