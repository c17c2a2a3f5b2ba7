package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"lifelesson/engine"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/grader/command"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

const (
	widestReport = 78 // columns of prose
	panelGap     = 3
)

// reportPage lays out a verdict as paragraphs. It uses only bold and reverse, which suit any theme, and only on a terminal.
type reportPage struct {
	language   phrase.Language
	profile    termenv.Profile
	width      int
	paragraphs []string
}

// printReport prints a verdict: what happened, the evidence, and last where to look.
func (p *program) printReport(out io.Writer, r grader.Report) error {
	terminal := termenv.NewOutput(out)
	page := reportPage{language: p.options.Language, profile: terminal.Profile, width: proseWidth(out)}
	restore, err := termenv.EnableVirtualTerminalProcessing(terminal)
	if err != nil {
		page.profile = termenv.Ascii
	} else {
		defer func() { _ = restore() }()
	}

	page.add(page.bold(page.wrap(r.Headline)))
	switch {
	case r.Got != nil:
		page.addComparison(r)
	case r.Board != nil:
		page.addQuote(text.ItWasGiven, strings.Split(strings.TrimSpace(grader.Input(r.Board)), "\n"))
		page.addQuote(text.ItPrinted, command.LastLines(r.Stdout))
		page.addQuote(text.ItsErrors, command.LastLines(r.Stderr))
	}
	for _, advice := range r.Advice {
		page.add(page.wrap(advice))
	}
	_, err = fmt.Fprintln(out, strings.Join(page.paragraphs, "\n\n"))
	return err
}

func proseWidth(out io.Writer) int {
	if file, ok := out.(*os.File); ok {
		if columns, _, err := term.GetSize(file.Fd()); err == nil && columns > 2 {
			return min(columns-2, widestReport)
		}
	}
	return widestReport
}

func (p *reportPage) add(lines []string) {
	p.paragraphs = append(p.paragraphs, strings.Join(lines, "\n"))
}

func (p *reportPage) wrap(words phrase.Phrase) []string {
	var lines []string
	for _, line := range text.Wrap(words.In(p.language), p.width) {
		lines = append(lines, line.Text)
	}
	return lines
}

func (p *reportPage) bold(lines []string) []string {
	for i, line := range lines {
		lines[i] = p.profile.String(line).Bold().String()
	}
	return lines
}

// addQuote adds lines as they are, under a heading, if there are any.
func (p *reportPage) addQuote(heading phrase.Phrase, quoted []string) {
	if len(quoted) == 0 {
		return
	}
	lines := p.wrap(heading)
	for _, line := range quoted {
		lines = append(lines, "    "+line)
	}
	p.add(lines)
}

// addComparison adds the board, its counts, what was due and what came, side by side, and explains one wrong square.
func (p *reportPage) addComparison(r grader.Report) {
	size := r.Board.Space().Size
	count := func(square engine.Point) string { return strconv.Itoa(r.Board.Inspect(square).Neighbors) }
	panels := [][]string{
		p.panel(text.PanelBoard, size, func(square engine.Point) string { return " " + cellMark(r.Board, square) }),
		p.panel(text.PanelCounts, size, func(square engine.Point) string { return " " + count(square) }),
		p.panel(text.PanelDue, size, func(square engine.Point) string { return " " + cellMark(r.Due, square) }),
		p.panel(text.PanelGot, size, func(square engine.Point) string { return p.answerMark(r, square) }),
	}
	lines := []string{"  ", "  "}
	for y := range size.Y {
		lines = append(lines, fmt.Sprintf("%2d", y+1))
	}
	for i := range lines {
		for _, panel := range panels {
			lines[i] += " " + text.Pad(panel[i], max(text.Width(panel[0]), text.Width(panel[1]))+panelGap-1)
		}
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	p.add(lines)
	p.add(append(p.wrap(text.PanelKey), p.wrap(text.PanelEdge.With(text.EdgeMeanings[r.Edge]))...))
	p.add(p.wrap(r.Why(new(scene.NewBoard(r.Board))).Plain()))
}

// panel returns a title, the letters of the columns, and the rows. Each square is a margin, a mark, and perhaps more.
func (p *reportPage) panel(title phrase.Phrase, size engine.Point, draw func(engine.Point) string) []string {
	lines := make([]string, 2+size.Y)
	lines[0] = " " + title.In(p.language)
	for x := range size.X {
		lines[1] += text.Pad(" "+scene.ColumnName(x), ansi.StringWidth(draw(engine.Pt(x, 0))))
		for y := range size.Y {
			lines[2+y] += draw(engine.Pt(x, y))
		}
	}
	return lines
}

func cellMark(board *engine.World, square engine.Point) string {
	if board.Alive(square) {
		return "#"
	}
	return "."
}

// answerMark puts a wrong square in brackets.
func (p *reportPage) answerMark(r grader.Report, square engine.Point) string {
	mark := cellMark(r.Got, square)
	if mark == cellMark(r.Due, square) {
		return " " + mark + " "
	}
	return p.profile.String("[" + mark + "]").Reverse().String()
}
