// A web page makes no worksheets, and would be larger for merely importing html/template.
//go:build !js

package handout

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

//go:embed worksheet.html
var worksheetHTML string

// document is what the template reads.
type document struct {
	Language                      phrase.Language
	Pages                         []page
	Name, Date                    phrase.Phrase // labels of the blanks on a signed page
	MistakesHeading, MistakesNote phrase.Phrase
}

// IsWorksheet reports whether path has the extension of a worksheet.
func IsWorksheet(path string) bool { return extension(path) == ".html" || extension(path) == ".htm" }

// Write writes the worksheet as one HTML file that needs no other.
func (ws Worksheet) Write(out io.Writer, language phrase.Language) error {
	parsed, err := template.New("").Funcs(templateFuncs(language)).Parse(worksheetHTML)
	if err != nil {
		return err
	}
	return parsed.Execute(out, document{
		Language:        language,
		Pages:           slices.Concat(ws.sheets, ws.keys),
		Name:            text.SheetName,
		Date:            text.SheetDate,
		MistakesHeading: text.KeyMistakes,
		MistakesNote:    text.KeyDiffers,
	})
}

func templateFuncs(language phrase.Language) template.FuncMap {
	return template.FuncMap{
		"say": func(words phrase.Phrase) string { return words.In(language) },
		"spans": func(words phrase.Words) []phrase.Span {
			if words == nil {
				return nil
			}
			return words.Rich().In(language)
		},
		"stressed": func(span phrase.Span) bool { return span.Style == phrase.Stressed },
		"code":     func(span phrase.Span) bool { return span.Style == phrase.Code },
		"svg": func(f figure) template.HTML {
			return template.HTML(svgOf(f.drawing(language), f.Caption.In(language))) // svgOf escapes its text
		},
	}
}
