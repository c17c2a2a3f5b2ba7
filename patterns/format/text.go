package format

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"lifelesson/engine"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

var (
	inputTooLarge = phrase.New("the pattern's text is past the limit of 64 MiB; use a smaller pattern",
		"パターンのテキストが上限の64 MiBをこえています。もっと小さいパターンを使ってください")
	badGzip = phrase.New("the gzip data is damaged or cut short; fetch the file again",
		"gzipのデータが壊れているか、途中で切れています。ファイルを入手し直してください")
	badEncoding = phrase.New("%q is not an encoding; try utf-8, shift_jis, euc-jp or utf-16le",
		"%qという文字コードはありません。utf-8、shift_jis、euc-jp、utf-16leなどを指定してください")
	badBytes = phrase.New("these bytes cannot be read as text; name the file's encoding, as in --encoding shift_jis",
		"文字として読めないデータがあります。--encoding shift_jis のように文字コードを指定してください")
	notACell = phrase.New("%q is not a cell; %v", "%qはセルとして読めません。%v")
	atLine   = phrase.New("line %v", "%v行目")
	atColumn = phrase.New("line %v, column %v", "%v行%v列")
)

// readText returns the text in r, unzipped, with LF for every line end. Bad bytes read as U+FFFD.
func readText(r io.Reader, encoding string) (string, error) {
	charset := unicode.UTF8
	if encoding != "" {
		var err error
		if charset, err = htmlindex.Get(encoding); err != nil {
			return "", badEncoding.With(encoding).Err()
		}
	}
	unzipped, err := gunzip(bufio.NewReaderSize(r, 64<<10))
	if err != nil {
		return "", err
	}
	// Decoding can shrink the text or triple it, so both sides of it are limited.
	raw := &io.LimitedReader{R: unzipped, N: maxText + 1}
	decoded := files.Decode(raw, charset.NewDecoder())
	data, err := io.ReadAll(io.LimitReader(decoded, maxText+1))
	switch _, zipped := unzipped.(*gzip.Reader); {
	case err != nil && zipped:
		return "", badGzip.Err()
	case err != nil:
		return "", err
	case raw.N == 0 || len(data) > maxText:
		return "", inputTooLarge.Err()
	}
	// Nothing else holds data, and a copy would cost more than reading the file did.
	text := strings.TrimRight(unsafe.String(unsafe.SliceData(data), len(data)), "\x1a") // DOS editors end a file with Ctrl+Z
	return files.NormalizeLineEnds(text), nil
}

// gunzip unzips r if it is gzipped.
func gunzip(r *bufio.Reader) (io.Reader, error) {
	magic, err := r.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if string(magic) != "\x1f\x8b" {
		return r, nil
	}
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, badGzip.Err()
	}
	return unzipped, nil
}

// line is one line of a file, with the space at both ends taken off.
type line struct {
	number       int
	indent, text string
}

const (
	digits = "0123456789"
	blanks = " \u00a0\u3000"
	spaces = blanks + "\t"
)

func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for whole := range strings.Lines(text) {
			number++
			trimmed := strings.TrimSpace(whole)
			if indent, _, _ := strings.Cut(whole, trimmed); !yield(line{number, indent, trimmed}) {
				return
			}
		}
	}
}

// comment reports whether the line starts as a comment does, in any format.
func (l line) comment() bool { return l.text != "" && (l.text[0] == '#' || l.text[0] == '!') }

// hasCells reports whether the line is neither empty nor a comment.
func (l line) hasCells() bool { return l.text != "" && !l.comment() }

// fault puts the line's number in front of an error.
func (l line) fault(err error) error {
	if err == nil {
		return nil
	}
	return phrase.About(atLine.With(l.number), err)
}

// faultAt puts the place of text[i] in front of an error.
func (l line) faultAt(i int, err error) error {
	return phrase.About(atColumn.With(l.number, utf8.RuneCountInString(l.indent+l.text[:i])+1), err)
}

// stranger returns the error for text[i], which is not one of the format's marks.
func (l line) stranger(i int, advice phrase.Phrase) error {
	r, _ := utf8.DecodeRuneInString(l.text[i:])
	if r == utf8.RuneError {
		return l.faultAt(i, badBytes.Err())
	}
	return l.faultAt(i, notACell.With(r, advice).Err())
}

// only reports whether s has nothing but marks and spaces.
func only(s, marks string) bool { return strings.TrimLeft(s, marks+spaces) == "" }

// mostly reports whether marks make up half or more of s, spaces aside. It tells a mistyped row from prose.
func mostly(s, marks string) bool {
	lead := 0
	for _, r := range s {
		if strings.ContainsRune(marks, r) {
			lead++
		} else if !strings.ContainsRune(spaces, r) {
			lead--
		}
	}
	return lead >= 0
}

// integer reads a signed number. One too large comes back clamped, so that a later check names the limit.
func integer(s string) (int, bool) {
	n, err := strconv.ParseInt(s, 10, 61)
	return int(n), err == nil || errors.Is(err, strconv.ErrRange) && only(s[1:], digits)
}

func point(x, y string) (engine.Point, bool) {
	across, okX := integer(x)
	down, okY := integer(y)
	return engine.Pt(across, down), okX && okY
}

// excerpt shortens text from a file for a message.
func excerpt(s string) string {
	if end := breakAt(s, 48); end < len(s) {
		return s[:end] + "..."
	}
	return s
}
