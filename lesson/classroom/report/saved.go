package report

import (
	"bytes"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"lifelesson/patterns/phrase"
)

// pageSignature is a line of report.html that every release has written.
const pageSignature = `<meta name="generator" content="lifelesson report">`

// Format writes a report in a language.
type Format func(Report, io.Writer, phrase.Language) error

// FormatOf returns the format that a file's name asks for, or nil.
func FormatOf(path string) Format {
	switch extension(path) {
	case ".html", ".htm":
		return Report.WriteHTML
	case ".csv":
		return Report.WriteCSV
	}
	return nil
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// LooksSaved reports whether a file that starts with head is a report that was written to path. A spreadsheet to which
// the teacher has added a column is not.
func LooksSaved(path string, head []byte) bool {
	if extension(path) != ".csv" {
		return FormatOf(path) != nil && bytes.Contains(head, []byte(pageSignature))
	}
	return slices.ContainsFunc(phrase.Languages, func(language phrase.Language) bool {
		return bytes.HasPrefix(head, []byte(byteOrderMark+strings.Join(headingsIn(language), ",")+"\r\n"))
	})
}
