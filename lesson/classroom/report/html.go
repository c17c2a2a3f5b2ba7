package report

import (
	_ "embed"
	"html/template"
	"io"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

//go:embed report.html
var reportHTML string

// WriteHTML writes the report as one page to print, which needs no other file and has no script.
func (r Report) WriteHTML(out io.Writer, language phrase.Language) error {
	funcs := template.FuncMap{
		"say":     func(words phrase.Phrase) string { return words.In(language) },
		"percent": func(e entry) int { return 100 * e.Count / e.OutOf },
	}
	parsed, err := template.New("").Funcs(funcs).Parse(reportHTML)
	if err != nil {
		return err
	}
	return parsed.Execute(out, struct {
		Language phrase.Language
		Title    phrase.Phrase
		Sheets   []sheet
	}{language, text.ReportTitle, r.sheets()})
}

// sheets returns one for each group. The last also names the files that were skipped.
func (r Report) sheets() []sheet {
	sheets := listOf(r.Groups, Group.sheet)
	if len(r.Skipped) > 0 && len(sheets) > 0 {
		last := &sheets[len(sheets)-1]
		last.Sections = append(last.Sections, section{Heading: text.ReportSkipped, Lines: listOf(r.Skipped, Skipped.Words)})
	}
	return sheets
}
