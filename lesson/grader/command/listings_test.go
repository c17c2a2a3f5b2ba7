package command_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/grader/command"
	"lifelesson/lesson/scene"
)

// These tests run the listings of the course's chapter on code, and hold them to what their pages show and say.

var starterLanguages = map[scene.CodeLanguage]command.Language{scene.Python: command.Python, scene.JavaScript: command.JavaScript}

// listing is the code of one page in one language.
type listing struct {
	page     *course.Page
	language scene.CodeLanguage
	chapter  *course.Chapter
}

// eachListing runs a test for each listing that is wanted. It skips a language that is not installed.
func eachListing(t *testing.T, wanted func(listing) bool, test func(*testing.T, listing)) {
	t.Helper()
	chapters, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	found := false
	for _, chapter := range chapters {
		for _, page := range chapter.Pages {
			for _, language := range scene.CodeLanguages {
				l := listing{page: page, language: language, chapter: chapter}
				if page.Code.Empty() || !wanted(l) {
					continue
				}
				found = true
				t.Run(page.ID+"/"+language.String(), func(t *testing.T) {
					if _, err := exec.LookPath(starterLanguages[language].Command("")[0]); err != nil {
						t.Skip(err)
					}
					t.Parallel()
					test(t, l)
				})
			}
		}
	}
	if !found {
		t.Error("the course has no such listing")
	}
}

func (l listing) source() string {
	source, _ := l.page.Code.In(l.language)
	return source
}

func (l listing) defines(function string) bool {
	return strings.HasPrefix(l.source(), "def "+function+"(") || strings.HasPrefix(l.source(), "function "+function+"(")
}

func (l listing) isPartOfLife() bool { return l.defines("step") || l.defines("count") }

func (l listing) edge() engine.Edge { return l.page.World().Space().Edge }

// completed returns a source for the listing's function, with the chapter's right listing of the other function that
// a program under the same edge needs.
func (l listing) completed(t *testing.T, source string) []string {
	t.Helper()
	for _, page := range l.chapter.Pages {
		other := listing{page: page, language: l.language}
		if other.isPartOfLife() && other.defines("step") != l.defines("step") && page.Mistake == nil && other.edge() == l.edge() {
			return l.save(t, command.Program(starterLanguages[l.language], other.source()+"\n"+source))
		}
	}
	t.Fatalf("no page has the rest of this program under the %v edge", l.edge())
	return nil
}

// save writes a program to a file, and returns the command that runs it.
func (l listing) save(t *testing.T, program string) []string {
	t.Helper()
	language := starterLanguages[l.language]
	path := filepath.Join(t.TempDir(), "life"+string(language))
	if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	return language.Command(path)
}

// prints returns what the listing prints when some lines in its language follow it.
func (l listing) prints(t *testing.T, python, javascript string) string {
	t.Helper()
	rest := map[scene.CodeLanguage]string{scene.Python: python, scene.JavaScript: javascript}[l.language]
	return outputOf(t, l.save(t, l.source()+"\n"+rest+"\n"), "")
}

// outputOf returns the words that a command prints, with one space between them.
func outputOf(t *testing.T, command []string, input string) string {
	t.Helper()
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	process.Stdin = strings.NewReader(input)
	output, err := process.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return strings.Join(strings.Fields(string(output)), " ")
}

func digitsOf(w *engine.World) string { return strings.Join(strings.Fields(grader.Input(w)), " ") }

// expectVerdict checks a source in place of the listing. With no mistake, it must pass.
func (l listing) expectVerdict(t *testing.T, source, mistake string) {
	t.Helper()
	report, err := command.Check(t.Context(), l.completed(t, source), grader.Options{})
	if err != nil || report.Passed != (mistake == "") || report.Mistake != mistake || report.Edge != l.edge() {
		t.Errorf("got %+v, %v\nwant the mistake %q under the %v edge", report, err, mistake, l.edge())
	}
}

// lastScene returns what the page shows once Next has gone through it.
func (l listing) lastScene() *scene.Scene {
	attempt := course.NewAttempt(l.page, course.Guesses{})
	attempt.Finish()
	for attempt.Pace() > 0 {
		attempt.Tick()
	}
	return attempt.Scene()
}

func TestEachListingGetsTheVerdictThatItsPageClaims(t *testing.T) {
	eachListing(t, listing.isPartOfLife, func(t *testing.T, l listing) {
		mistake := ""
		if l.page.Mistake != nil {
			mistake = l.page.Mistake.ID
		}
		l.expectVerdict(t, l.source(), mistake)
	})
}

func TestEachMendedLineMendsItsListing(t *testing.T) {
	eachListing(t, func(l listing) bool { return l.page.Fault != 0 }, func(t *testing.T, l listing) {
		lines := strings.Split(l.source(), "\n")
		lines[l.page.Fault-1] = l.page.MendedLine(l.language)
		l.expectVerdict(t, strings.Join(lines, "\n"), "")
	})
}

func TestAPageEndsWithTheGridThatItsListingMakes(t *testing.T) {
	writes := func(l listing) bool { return l.page.Fault != 0 || l.page.Lines != nil && l.page.Lines.Write != 0 }
	eachListing(t, writes, func(t *testing.T, l listing) {
		boards := l.lastScene().Boards
		made := boards[len(boards)-1]
		if l.page.Lines != nil && l.page.Mistake != nil { // its only grid stands over what was due
			made = boards[0]
		}
		got := outputOf(t, l.completed(t, l.source()), grader.Input(l.page.World()))
		if want := digitsOf(made.World); got != want {
			t.Errorf("the program prints %v\nthe page shows     %v", got, want)
		}
	})
}

func TestATracedCountEndsWithWhatItsListingReturns(t *testing.T) {
	eachListing(t, func(l listing) bool { return l.defines("count") && l.page.Lines != nil }, func(t *testing.T, l listing) {
		watch := l.lastScene().Listing.Watch // y, x and n
		rows := strings.NewReplacer(" ", ",", "\n", "],[").Replace(strings.TrimSpace(grader.Input(l.page.World())))
		call := fmt.Sprintf("count([[%v]], %v, %v)", rows, watch[0].Value, watch[1].Value)
		if got := l.prints(t, "print("+call+")", "console.log(String("+call+"))"); got != fmt.Sprint(watch[2].Value) {
			t.Errorf("%v is %v, but the page ends with %v", call, got, watch)
		}
	})
}

func TestAListOfListsIsTheBoardBesideIt(t *testing.T) {
	eachListing(t, func(l listing) bool { return l.page.Kind() == course.Locate{} }, func(t *testing.T, l listing) {
		got := l.prints(t, "print(*sum(old, []))", "console.log(old.flat().join(' '))")
		if want := digitsOf(l.page.World()); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

// The listings that are no part of a step, each with a use of it and what that prints.
var snippets = map[string]struct{ python, javascript, want string }{
	"language": {
		"print(*[int(lives(a, n)) for a in (0, 1) for n in range(5)])",
		"console.log([0, 1].flatMap(a => [0, 1, 2, 3, 4].map(n => Number(lives(a, n)))).join(' '))",
		"0 0 0 1 0 0 0 1 1 0",
	},
	"remainder": {
		"print(right, (-1 + 5) % 5, -1 % 5 == 4)",
		"console.log([right, (-1 + 5) % 5, -1 % 5 === -1 ? 'True' : 'False'].join(' '))",
		"0 4 True",
	},
	// The first is pulled to the second, which is pushed away from it. The third is out of reach.
	"pairs": {
		`from types import SimpleNamespace
dots = [SimpleNamespace(x=x, y=0, vx=0, vy=0, color=c) for x, c in ((0, 0), (20, 1), (90, 1))]
move(dots, [[0, -1], [1, 0]])
print(*["%.1f" % dot.x for dot in dots])`,
		`const dots = [[0, 0], [20, 1], [90, 1]].map(([x, color]) => ({x, y: 0, vx: 0, vy: 0, color}));
move(dots, [[0, -1], [1, 0]]);
console.log(dots.map(dot => dot.x.toFixed(1)).join(' '))`,
		"0.2 20.2 90.0",
	},
}

func TestEveryOtherListingDoesWhatItsPageSays(t *testing.T) {
	other := func(l listing) bool { return !l.isPartOfLife() && l.page.Kind() != course.Locate{} }
	eachListing(t, other, func(t *testing.T, l listing) {
		if strings.HasPrefix(l.source(), "lifelesson check") {
			if l.language == scene.Python { // it is one listing, and the page's words say what to change for JavaScript
				expectCheckCommands(t, l)
			}
			return
		}
		snippet, ok := snippets[l.page.ID]
		if got := l.prints(t, snippet.python, snippet.javascript); !ok || got != snippet.want {
			t.Errorf("got %q, want %q", got, snippet.want)
		}
	})
}

// expectCheckCommands holds a page's commands to the starter's own file name and interpreter.
func expectCheckCommands(t *testing.T, l listing) {
	t.Helper()
	language := starterLanguages[l.language]
	file := "life" + string(language)
	lines := strings.Split(l.source(), "\n")
	runs := strings.HasPrefix(lines[1], "lifelesson check -- "+language.Command(file)[0]) && strings.HasSuffix(lines[1], " "+file)
	if !slices.Contains(lines, "lifelesson check --new "+file) || !runs {
		t.Errorf("these commands do not make and check %v: %q", file, lines)
	}
}
