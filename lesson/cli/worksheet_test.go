package cli

import (
	"os"
	"strings"
	"testing"
)

func TestALessonsSheetKeepsItsAnswersForTheKey(t *testing.T) {
	t.Chdir(t.TempDir())
	const lesson = `format = 2
title = "<i>Rows</i>"
board = { cells = "OOO", at = "D5" }
[[page]]
kind = "pick"
find = "births"
counts = "fates"
ask = "Click the births."
labels = [{ label = "<i>row", block = "D5:F5" }]
[[page]]
kind = "poke"
cursor = "B2"
ask = "Poke it."
[[page]]
kind = "draw"
ask = "Draw what <i>comes next. Then press Space."
reveal = "It stands up."
`
	if err := os.WriteFile("mine.toml", []byte(lesson), 0o600); err != nil {
		t.Fatal(err)
	}
	result := invoke(t, "", "worksheet mine.toml")
	sheet, key, _ := strings.Cut(result.stdout, "</article>")
	for _, words := range []string{"Find every square where a cell is born.", "Draw what &lt;i&gt;comes next.", "&lt;i&gt;row"} {
		if !strings.Contains(sheet, words) {
			t.Errorf("the sheet lacks %q", words)
		}
	}
	for _, answer := range []string{">+3</text>", "It stands up.", "E4"} {
		if strings.Contains(sheet, answer) || !strings.Contains(key, answer) {
			t.Errorf("%q is not in the key alone", answer)
		}
	}
	for _, unwanted := range []string{"<i>", "Click", "Space", "Poke"} {
		if strings.Contains(result.stdout, unwanted) {
			t.Errorf("the worksheet has %q", unwanted)
		}
	}
	if result.stderr != "lifelesson: left out page 2: needs a screen\n" {
		t.Errorf("stderr is %q", result.stderr)
	}
}

func TestAChaptersSheet(t *testing.T) {
	expectOutput(t, "", "worksheet --chapter survival --lang ja", "D4", "解答")
	if html := invoke(t, "", "worksheet --chapter code --code javascript").stdout; !strings.Contains(html, "function step") {
		t.Error("the listings are not in JavaScript")
	}
	if result := invoke(t, "", "worksheet --chapter particles"); result.stdout != "" || !strings.Contains(result.stderr, "no page") {
		t.Errorf("a chapter with nothing for paper says %q", result.stderr)
	}
	for line, cause := range map[string]string{
		"worksheet --chapter 99": "99", "worksheet glider --chapter 2": "not both", "worksheet a.toml --edge wrap": "--edge",
		"worksheet --chapter 2 --variants 3": "--variants", "worksheet --code python": "--chapter",
		"worksheet --full-keys": "--variants",
	} {
		expectFailure(t, line, exitBadUsage, cause)
	}
}
