package report

import (
	"io"
	"strings"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

const (
	lineWidth   = 79
	widestName  = 24 // a longer one takes more lines
	columnSpace = "  "
)

// WriteText writes the report for a terminal of 80 columns. It leaves the skipped files to the caller.
func (r Report) WriteText(out io.Writer, language phrase.Language) error {
	w := textWriter{language: language}
	for i, sheet := range listOf(r.Groups, Group.sheet) {
		if i > 0 {
			w.WriteString("\n\n")
		}
		w.heading(phrase.Plain("%v: %v").With(sheet.Title, sheet.Size), "=")
		for _, section := range sheet.Sections {
			w.section(section)
		}
	}
	_, err := io.WriteString(out, w.String())
	return err
}

type textWriter struct {
	strings.Builder

	language phrase.Language
}

// paragraph wraps words, with one indent for the first line and another, no shorter, for the rest.
func (w *textWriter) paragraph(words phrase.Phrase, first, rest int) {
	if words.Empty() {
		return
	}
	indent := first
	for _, line := range text.Wrap(oneLine(words.In(w.language)), lineWidth-rest) {
		w.line(strings.Repeat(" ", indent) + line.Text)
		indent = rest
	}
}

func (w *textWriter) line(s string) { w.WriteString(strings.TrimRight(s, " ") + "\n") }

func (w *textWriter) heading(words phrase.Phrase, underline string) {
	w.paragraph(words, 0, 0)
	w.line(strings.Repeat(underline, min(text.Width(words.In(w.language)), lineWidth)))
}

func (w *textWriter) section(s section) {
	w.line("")
	w.heading(s.Heading, "-")
	w.paragraph(s.Summary, 0, 0)
	for _, entry := range s.Entries {
		w.paragraph(entry.Headline, 0, 0)
		w.paragraph(entry.Place, 4, 4)
		for _, line := range entry.Lines {
			w.paragraph(line, 4, 4)
		}
		for _, command := range entry.Commands {
			w.paragraph(phrase.Plain("%v %v").With(command.Label, command.Line), 4, 4)
		}
	}
	if len(s.Table) > 0 {
		w.table(s.Table)
	}
	for _, line := range s.Lines {
		w.paragraph(line, 0, 4)
	}
}

// table aligns rows by the columns that their characters take. The last column has whatever room is left.
func (w *textWriter) table(rows [][]phrase.Phrase) {
	widths := make([]int, len(rows[0]))
	last := len(widths) - 1
	widths[last] = lineWidth
	for i := range last {
		for _, row := range rows {
			widths[i] = max(widths[i], min(text.Width(row[i].In(w.language)), widestName))
		}
		widths[last] -= widths[i] + len(columnSpace)
	}
	w.line("")
	for _, row := range rows {
		w.row(row, widths)
	}
}

func (w *textWriter) row(cells []phrase.Phrase, widths []int) {
	var wrapped [][]text.Line
	height := 0
	for i, cell := range cells {
		wrapped = append(wrapped, text.Wrap(cell.In(w.language), widths[i]))
		height = max(height, len(wrapped[i]))
	}
	for y := range height {
		padded := make([]string, len(cells))
		for i, lines := range wrapped {
			if y < len(lines) {
				padded[i] = lines[y].Text
			}
			padded[i] = text.Pad(padded[i], widths[i])
		}
		w.line(strings.Join(padded, columnSpace))
	}
}
