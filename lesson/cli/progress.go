package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/term"

	"lifelesson/lesson/tui/widget"
	"lifelesson/patterns/phrase"
)

const (
	progressBarWidth = 30
	progressDelay    = 300 * time.Millisecond // a shorter run shows no bar
	progressInterval = 100 * time.Millisecond
)

// progressLine is a bar and a count that redraw themselves on one line of a terminal.
type progressLine struct {
	out   io.Writer
	total int
	ascii bool
	due   time.Time // when to draw next
	width int       // of what was drawn last
}

func newProgressLine(out io.Writer, total int, ascii bool) *progressLine {
	return &progressLine{out: out, total: total, ascii: ascii, due: time.Now().Add(progressDelay)}
}

// update shows how many units are done, unless it is too soon to draw.
func (l *progressLine) update(done int) {
	if time.Now().Before(l.due) {
		return
	}
	bar := widget.ProgressBar(float64(done)/float64(l.total), progressBarWidth, l.ascii)
	line := fmt.Sprintf("%s %v / %v", bar, phrase.Number(done), phrase.Number(l.total))
	fmt.Fprint(l.out, "\r", line)
	l.width = utf8.RuneCountInString(line)
	l.due = time.Now().Add(progressInterval)
}

// clear blanks the line, and the "^C" that a terminal may have added to it. It writes spaces, because the classic Windows
// console would print the escape that erases a line.
func (l *progressLine) clear() {
	fmt.Fprint(l.out, "\r", strings.Repeat(" ", l.width+len("^C")), "\r")
}

// terminalOrDiscard returns out if it is a terminal, and io.Discard if not, so that progress stays out of logs.
func terminalOrDiscard(out io.Writer) io.Writer {
	if file, ok := out.(*os.File); ok && term.IsTerminal(file.Fd()) {
		return out
	}
	return io.Discard
}
