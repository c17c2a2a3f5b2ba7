package report

import (
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// byteOrderMark tells Excel that the file is UTF-8. Without it, a Japanese Excel reads Shift JIS.
const byteOrderMark = "\uFEFF"

var csvHeadings = []phrase.Phrase{
	text.ReportName, text.ColumnGroup, text.ColumnFinished, text.ColumnDone, text.ColumnSet, text.ColumnRight,
	text.ColumnAnswered, text.ColumnProved, text.ColumnProvedWrap, text.ColumnSolved, text.ColumnMistakes, text.ColumnFiles,
}

// WriteCSV writes one row for each pupil. No cell is a fraction, which a spreadsheet would take for a date.
func (r Report) WriteCSV(out io.Writer, language phrase.Language) error {
	rows := [][]string{headingsIn(language)}
	for _, group := range r.Groups {
		for _, p := range group.Pupils {
			rows = append(rows, []string{
				asText(p.label().In(language)),
				asText(group.ID),
				bit(p.Finished()),
				strconv.Itoa(len(p.Done)),
				strconv.Itoa(len(p.Done) + len(p.ToDo)),
				strconv.Itoa(p.Right()),
				strconv.Itoa(len(p.Answers)),
				bit(p.Mastered),
				bit(p.MasteredWrap),
				strings.Join(p.Solved, " "),
				strings.Join(slices.Sorted(maps.Keys(p.Mistakes)), " "),
				asText(strings.Join(p.Files, " | ")),
			})
		}
	}
	if _, err := io.WriteString(out, byteOrderMark); err != nil {
		return err
	}
	w := csv.NewWriter(out)
	w.UseCRLF = true
	return w.WriteAll(rows)
}

func headingsIn(language phrase.Language) []string {
	return listOf(csvHeadings, func(heading phrase.Phrase) string { return heading.In(language) })
}

func bit(set bool) string {
	if set {
		return "1"
	}
	return "0"
}

// asText keeps a spreadsheet from taking someone's words for a formula, a number or a date, by an apostrophe before
// any that start with a digit or a sign, in either width. A semicolon is replaced, since some locales split cells there.
func asText(s string) string {
	s = strings.ReplaceAll(s, ";", "；")
	for _, r := range norm.NFKC.String(s) {
		switch {
		case unicode.IsDigit(r) || strings.ContainsRune("=+-−@", r):
			return "'" + s
		case unicode.IsLetter(r):
			return s
		}
	}
	return s
}
