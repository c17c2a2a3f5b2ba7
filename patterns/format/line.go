package format

import (
	"iter"
	"strings"
	"unicode/utf8"

	"lifelesson/engine/parallel"
	"lifelesson/patterns/phrase"
)

var (
	badBytes = phrase.New("these bytes cannot be read as text; name the file's encoding, as in --encoding shift_jis",
		"文字として読めないデータがあります。--encoding shift_jis のように文字コードを指定してください")
	notACell = phrase.New("%q is not a cell; %v", "%qはセルとして読めません。%v")
	atLine   = phrase.New("line %v", "%v行目")
	atColumn = phrase.New("line %v, column %v", "%v行%v列")
)

// line is one line of a file. The zero line stands for none.
type line struct {
	number int    // from 1
	whole  string // with no line end
	indent string // the space before text
	text   string // with no space at either end
}

func newLine(number int, whole string) line {
	trimmed := strings.TrimSpace(whole)
	indent, _, _ := strings.Cut(whole, trimmed)
	return line{number: number, whole: whole, indent: indent, text: trimmed}
}

// bytesPerYield is how much text is parsed between calls of parallel.Yield.
const bytesPerYield = 2048

// lines yields every line of a text, empty ones too.
func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		unyielded := 0
		for whole := range strings.Lines(text) {
			number++
			unyielded += len(whole)
			if unyielded > bytesPerYield {
				unyielded = 0
				parallel.Yield()
			}
			if !yield(newLine(number, strings.TrimSuffix(whole, "\n"))) {
				return
			}
		}
	}
}

// from returns the line from text[i] on. What comes before counts as its indent, so that columns stay right.
func (l line) from(i int) line {
	l.indent += l.text[:i]
	l.text = l.text[i:]
	return l
}

func (l line) exists() bool { return l.number > 0 }

// isComment reports whether the line starts as a comment does, in any format.
func (l line) isComment() bool { return l.text != "" && (l.text[0] == '#' || l.text[0] == '!') }

// isRule reports whether the line could be drawn across a table, a frame or a page.
func (l line) isRule() bool {
	rest := strings.TrimLeftFunc(l.text, func(c rune) bool {
		return strings.ContainsRune("-=+|:_~ ", c) || '─' <= c && c <= '╿'
	})
	return rest == "" && strings.Trim(l.text, "|+ ") != ""
}

// hasCells reports whether the line is neither empty nor a comment.
func (l line) hasCells() bool { return l.text != "" && !l.isComment() }

// fault puts the line's number in front of an error. It returns nil for nil.
func (l line) fault(err error) error {
	if err == nil {
		return nil
	}
	return phrase.About(atLine.With(l.number), err)
}

// faultAt puts the line and column of text[i] in front of an error.
func (l line) faultAt(i int, err error) error {
	column := utf8.RuneCountInString(l.indent+l.text[:i]) + 1
	return phrase.About(atColumn.With(l.number, column), err)
}

// badMark returns the error for text[i], which is not one of the format's marks.
func (l line) badMark(i int, advice phrase.Phrase) error {
	mark, _ := utf8.DecodeRuneInString(l.text[i:])
	if mark == utf8.RuneError {
		return l.faultAt(i, badBytes.Err())
	}
	return l.faultAt(i, notACell.With(mark, advice).Err())
}
