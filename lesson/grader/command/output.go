package command

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/encoding/japanese"

	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

const (
	shownLines   = 10
	shownColumns = 160
	shownFrames  = 3 // in a row; more would push out the error itself
)

// stackFrame matches a call in the list that Node.js and Java print after an error.
var stackFrame = regexp.MustCompile(`^ +at \S`)

// decoded returns output as UTF-8. On Japanese Windows, Python prints to a pipe in Shift JIS.
func decoded(output string) string {
	if utf8.ValidString(output) {
		return strings.TrimPrefix(output, "\ufeff")
	}
	converted, _ := japanese.ShiftJIS.NewDecoder().String(output) // it replaces bad bytes, and never fails
	return converted
}

// LastLines returns the end of a program's output, without empty lines or anything that could steer a terminal.
func LastLines(output string) []string {
	output = strings.ToValidUTF8(files.NormalizeLineEnds(output), "?")
	var lines []string
	frames := 0
	for line := range strings.SplitSeq(output, "\n") {
		line = strings.TrimRight(phrase.Clean(ansi.Strip(line)), " ")
		if stackFrame.MatchString(line) {
			frames++
		} else {
			frames = 0
		}
		if line != "" && frames <= shownFrames {
			lines = append(lines, ansi.Truncate(line, shownColumns, "..."))
		}
	}
	return lines[max(len(lines)-shownLines, 0):]
}
