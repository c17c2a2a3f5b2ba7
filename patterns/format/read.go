// Package format reads and writes pattern files: RLE, plaintext, Life 1.05, Life 1.06, macrocell and ■ text.
package format

import (
	"io"
	"strings"
	"unicode/utf8"

	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

var (
	noPattern = phrase.New("found no pattern; use RLE, plaintext, Life 1.05, Life 1.06, macrocell or ■ text",
		"パターンが見つかりません。RLE、プレーンテキスト、Life 1.05、Life 1.06、macrocell、■テキストのどれかを使ってください")
	noMCell = phrase.New("MCell files are not supported; open this one in Golly and save it as RLE",
		"MCell形式には対応していません。Gollyで開いて、RLEで保存し直してください")
)

// Read reads a pattern in any format, gzipped or not. The text is UTF-8 unless a BOM or encoding says otherwise.
// It returns every cell of the pattern or an error, never a part.
func Read(r io.Reader, encoding string) (patterns.Pattern, error) {
	text, err := readText(r, encoding)
	if err != nil {
		return patterns.Pattern{}, err
	}
	read, err := readerFor(text)
	if err != nil {
		return patterns.Pattern{}, err
	}
	d := newDraft()
	draw, err := read(d, text)
	if err != nil {
		return patterns.Pattern{}, err
	}
	return d.finish(draw)
}

// A reader notes in d what the text says about its pattern, and returns the way to draw the cells.
type reader func(d *draft, text string) (drawing, error)

// readerFor tells the format from the first line that only one format could have.
func readerFor(text string) (reader, error) {
	var first line           // the first that is not empty or a comment
	var labeled, placed bool // by #Life and by #P
	for l := range lines(text) {
		switch {
		case strings.HasPrefix(l.text, "[M2]"):
			return readMacrocell, nil
		case strings.HasPrefix(l.text, "#MCell"):
			return nil, l.fault(noMCell.Err())
		case !l.hasCells():
			labeled, placed = labeled || isLifeLabel(l), placed || startsBlock(l)
		case isHeader(l) || isItems(l):
			return readRLE, nil
		case labeled && isPair(l): // the cells outrank the version in the label
			return readLife106, nil
		case labeled, placed && only(l.text, plainMarks):
			return readLife105, nil
		case only(l.text, plainMarks):
			return readPlaintext, nil
		case only(l.text, squareMarks):
			return readSquares, nil
		case first.number == 0:
			first = l
		}
	}
	if labeled {
		return readLife105, nil
	}
	return likelyReader(text, first)
}

// likelyReader picks a reader for text with no telling line. It may be mistyped, and the reader can say where.
func likelyReader(text string, first line) (reader, error) {
	switch {
	case first.number == 0 || strings.ContainsRune(text, 0):
		return nil, noPattern.Err()
	case strings.ContainsAny(first.text, "bo$!") && mostly(first.text, itemMarks):
		return readRLE, nil
	case mostly(first.text, plainMarks):
		return readPlaintext, nil
	case strings.ContainsRune(text, '■'):
		return readSquares, nil
	}
	for l := range lines(text) {
		if i := strings.IndexRune(l.text, utf8.RuneError); i >= 0 && l.hasCells() {
			return nil, l.faultAt(i, badBytes.Err())
		}
	}
	return nil, noPattern.Err()
}
