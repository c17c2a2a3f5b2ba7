package command

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lifelesson/lesson/grader"
	"lifelesson/patterns/phrase"
)

// patient keeps a busy machine from failing a test.
var patient = grader.Options{Limit: 2 * time.Minute, FirstLimit: 2 * time.Minute}

// commandFor saves a program, and returns the command that runs it. It skips the test if that is not installed.
func commandFor(t testing.TB, language Language, source string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "life"+string(language))
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	command := language.Command(path)
	if _, err := exec.LookPath(command[0]); err != nil {
		t.Skip(err)
	}
	if language == Python {
		// A version manager's wrapper can take far longer to start than Python does.
		python, err := exec.Command(command[0], "-c", "import sys; print(sys.executable)").Output()
		if err != nil {
			t.Skip(err)
		}
		command[0] = strings.TrimSpace(string(python))
	}
	return command
}

func checkSource(t *testing.T, language Language, source string) grader.Report {
	t.Helper()
	report, err := Check(t.Context(), commandFor(t, language, source), patient)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func verdictOf(r grader.Report) string {
	switch {
	case r.Passed:
		return "pass " + r.Edge.String()
	case r.Mistake == "":
		return "null"
	}
	return r.Mistake
}

func expectVerdict(t *testing.T, r grader.Report, verdict, words string) {
	t.Helper()
	said := phrase.Sentences(r.Headline, phrase.Sentences(r.Advice...)).EN
	if verdictOf(r) != verdict || !strings.Contains(said, words) {
		t.Errorf("got %s, want %s with %q: %s\n%s", verdictOf(r), verdict, words, said, r.Stderr)
	}
	if r.Got != nil && r.Board.Space().Size.X*r.Board.Space().Size.Y > 16 {
		t.Errorf("the board is not small:\n%s", grader.Input(r.Board))
	}
}

func TestPupilsPrograms(t *testing.T) {
	file, err := os.ReadFile("../testdata/programs.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range strings.Split(string(file), "\n=== ")[1:] {
		heading, source, _ := strings.Cut(entry, "\n")
		heading, words, _ := strings.Cut(strings.TrimSpace(heading), ": ")
		fields := strings.SplitN(heading, " ", 3)
		language := Language(fields[0])
		if firstLine, _, _ := strings.Cut(source, "\n"); strings.Contains(firstLine, " step(") {
			source = Program(language, source)
		}
		t.Run(fields[1]+fields[0], func(t *testing.T) { expectVerdict(t, checkSource(t, language, source), fields[2], words) })
	}
}

// pythonLife is a program with three blanks: how it reads a square, which offsets it counts, and its rule.
const pythonLife = `
def step(old):
    h, w = len(old), len(old[0])
    def at(x, y):
        return %s
    def fate(x, y):
        n = sum(at(x + i, y + j) for j in (-1, 0, 1) for i in (-1, 0, 1) if %s)
        alive = old[y][x]
        return %s
    return [[fate(x, y) for x in range(w)] for y in range(h)]`

const (
	boundedSquare = "old[y][x] if 0 <= x < w and 0 <= y < h else 0"
	notTheMiddle  = "i or j"
	lifeRule      = "n == 3 or n == 2 and alive"
)

func TestSlipsInOneLine(t *testing.T) {
	edges := []string{boundedSquare, "old[y % h][x % w]", "old[y][x] if x < w and y < h else 0"}
	for i, slip := range []struct{ counted, rule, verdict, words string }{
		{notTheMiddle, "n == 3", "only-three", ""},
		{notTheMiddle, "n in (2, 3) if alive else n >= 3", "born-on-more", ""},
		{notTheMiddle, "n == 2 or n == 3", "born-on-two", ""},
		{notTheMiddle, "alive and (n == 2 or n == 3)", "no-births", ""},
		{notTheMiddle, "n <= 3 if alive else n == 3", "no-loneliness", ""},
		{"abs(i) + abs(j) == 1", lifeRule, "no-diagonals", ""},
		{"True", lifeRule, "counts-itself", "own neighbor"},
		{notTheMiddle, "n + 1 == 3 or n + 1 == 2 and alive", "counts-itself", "1 too high"},
		{"True", "n - 1 == 3 or n - 1 == 2 and alive", "null", "takes 1 off"},
		{"i != 0 and j != 0", lifeRule, "null", "only the 4 corners"},
		{"(i or j) and i < 1 and j < 1", lifeRule, "null", "must reach +1"},
		{notTheMiddle, "n >= 3 or n == 2 and alive", "null", "not >= 3. Also: In your program crowded"},
		{notTheMiddle, "2 <= n <= 4 if alive else n == 3", "null", "live at a count of 4"},
		{notTheMiddle, "n == '3'", "null", "always prints an empty board"},
	} {
		t.Run(slip.rule, func(t *testing.T) {
			step := fmt.Sprintf(pythonLife, edges[i%len(edges)], slip.counted, slip.rule)
			expectVerdict(t, checkSource(t, Python, Program(Python, step)), slip.verdict, slip.words)
		})
	}
}

func TestEachStarterRunsAndCanBeFinished(t *testing.T) {
	for language, lines := range map[Language][2]string{
		Python: {"new[y][x] = old[y][x]", `n = sum(sum(row[max(x - 1, 0):x + 2]) for row in old[max(y - 1, 0):y + 2])
            new[y][x] = n == 3 or n == 4 and old[y][x]`},
		JavaScript: {"next[y][x] = old[y][x];", `let n = 0;
			for (const j of [-1, 0, 1]) for (const i of [-1, 0, 1]) n += old[y + j]?.[x + i] ?? 0;
			next[y][x] = n == 3 || (n == 4 && old[y][x]);`},
		Go: {"next[y][x] = old[y][x]", `n := 0
			for _, row := range old[max(y-1, 0):min(y+2, height)] {
				for _, square := range row[max(x-1, 0):min(x+2, width)] {
					n += square
				}
			}
			if n == 3 || n == 4 && old[y][x] == 1 {
				next[y][x] = 1
			}`},
	} {
		t.Run(string(language), func(t *testing.T) {
			expectVerdict(t, checkSource(t, language, Starter(language, "life", phrase.English)), "unchanged", "Good start")
			finished := strings.Replace(Starter(language, "life", phrase.Japanese), lines[0], lines[1], 1)
			expectVerdict(t, checkSource(t, language, finished), "pass bounded", "")
		})
	}
}

// BenchmarkCheck reports the time of a check, over that of Python starting and doing nothing.
func BenchmarkCheck(b *testing.B) {
	for _, program := range []struct{ name, counted string }{
		{"right", notTheMiddle},
		{"named", "True"},
		{"unknown", "(i or j) and (i, j) != (1, 1)"},
	} {
		b.Run(program.name, func(b *testing.B) {
			command := commandFor(b, Python, Program(Python, fmt.Sprintf(pythonLife, boundedSquare, program.counted, lifeRule)))
			const starts = 10
			var starting, checking time.Duration
			for b.Loop() {
				began := time.Now()
				for range starts {
					if err := exec.Command(command[0], "-c", "pass").Run(); err != nil {
						b.Fatal(err)
					}
				}
				starting += time.Since(began) / starts
				began = time.Now()
				if _, err := Check(b.Context(), command, grader.Options{}); err != nil {
					b.Fatal(err)
				}
				checking += time.Since(began)
			}
			ratio := checking.Seconds() / starting.Seconds()
			b.ReportMetric(ratio, "start-ups")
			if ratio >= 50 {
				b.Errorf("a check takes %.0f times Python's start-up, want under 50", ratio)
			}
		})
	}
}
