package report

import (
	"encoding/csv"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

var update = flag.Bool("update", false, "rewrite the golden reports")

func expectFit(t *testing.T, report string) {
	t.Helper()
	for line := range strings.Lines(report) {
		if text.Width(strings.TrimSuffix(line, "\n")) > lineWidth {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestGoldenText(t *testing.T) {
	r := reportOn(t, smallClass()...)
	for _, language := range phrase.Languages {
		got := written(t, r, Report.WriteText, language)
		path := filepath.Join("testdata", "class."+language.String()+".txt")
		if *update {
			writeFile(t, path, []byte(got))
		}
		if got != string(must(os.ReadFile(path))) {
			t.Errorf("%s differs:\n%s", path, got)
		}
		expectFit(t, got)
	}
}

func TestJSONHasTheFixedFieldsAndNoNull(t *testing.T) {
	got := written(t, reportOn(t, newSample("Ann", 1).draws("in-place").solvesStill4(), newSample("Bo", 2)), Report.WriteJSON, 0)
	for _, want := range []string{
		`{"learners":[{"name":"Ann",`,
		`"mastered":false,`,
		`"mistakes":{"in-place":1},"solved":["still-4"],"answers":[{"page":"predict/warm-up","right":false}]`,
		`"mistakes":{},"solved":[],"answers":[]`,
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "null") {
			t.Errorf("want %s and no null in %s", want, got)
		}
	}
}

func rowsOf(t *testing.T, r Report, language phrase.Language) [][]string {
	t.Helper()
	table, marked := strings.CutPrefix(written(t, r, Report.WriteCSV, language), "\xef\xbb\xbf")
	if !marked || !strings.HasSuffix(table, "\r\n") {
		t.Errorf("Excel would misread %q", table)
	}
	return must(csv.NewReader(strings.NewReader(table)).ReadAll())
}

func TestCSVHasARowForEachPupil(t *testing.T) {
	rows := rowsOf(t, reportOn(t, smallClass()...), phrase.Japanese)
	want := []string{"山田 花子", "handed-in", "0", "2", "5", "0", "3", "0", "0", "", "in-place no-diagonals"}
	if len(rows) != 7 || rows[0][0] != "名前" || !slices.Equal(rows[6][:len(want)], want) {
		t.Errorf("got %q", rows)
	}
}

func TestASpreadsheetTakesNamesAsText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "＝A1": "'＝A1", "\t=A1": "'=A1",
		"\u200b=A1": "'\u200b=A1", "3-1": "'3-1", "007": "'007", "a;=A1": "a；=A1", `A, "B"`: `A, "B"`, "Mary-Jo": "Mary-Jo",
	} {
		if got := rowsOf(t, reportOn(t, newSample(name, 1)), phrase.English)[1][0]; got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	const hostile = "<script>\x1b[2J\u202e\u009b%v\n\uFDD0Tab\uFDD1"
	var r Report
	record := newSample("", 1).chooses(learner.OwnLesson+hostile+"/1", 1).Record
	w := work{name: shortLine(hostile + strings.Repeat("あ", 500)), record: record}
	w.homework.Chapters = []string{hostile}
	w.homework.Challenges = []string{hostile}
	r.addGroup(syllabus(), Learners, text.ReportLearners, []work{w})
	r.Groups = append(r.Groups, reportOn(t, newSample(hostile, 2)).Groups...)
	r.Skipped = syllabus().OfFiles([]string{hostile}).Skipped
	for _, format := range []Format{Report.WriteText, Report.WriteHTML, Report.WriteCSV, Report.WriteJSON} {
		got := written(t, r, format, phrase.English)
		if strings.ContainsAny(got, "\x1b\u202e\u009b\uFDD0") || !strings.Contains(got, "[2J%v Tab") {
			t.Errorf("got %q", got)
		}
	}
	if strings.Contains(written(t, r, Report.WriteHTML, phrase.English), "<script") {
		t.Error("the page has a script")
	}
	expectFit(t, written(t, r, Report.WriteText, phrase.Japanese))
}

func TestAReportKnowsItsOwnFiles(t *testing.T) {
	r := reportOn(t, newSample("Ann", 1))
	for _, path := range []string{"a.HTML", "a.csv"} {
		saved := written(t, r, FormatOf(path), phrase.Japanese)
		if !LooksSaved(path, []byte(saved)) || LooksSaved(path, []byte("名前,点数\r\n")) {
			t.Errorf("%s is misjudged", path)
		}
	}
}
