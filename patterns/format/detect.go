package format

import (
	"strings"
	"unicode/utf8"

	"lifelesson/patterns/phrase"
)

var (
	noPattern = phrase.New("found no pattern; use RLE, plaintext, Life 1.05, Life 1.06, macrocell or ■ text",
		"パターンが見つかりません。RLE、プレーンテキスト、Life 1.05、Life 1.06、macrocell、■テキストのどれかを使ってください")
	noMCell = phrase.New("MCell files are not supported; open this one in Golly and save it as RLE",
		"MCell形式には対応していません。Gollyで開いて、RLEで保存し直してください")
)

// detect tells the format from the first line that only one format could have.
func detect(text string) (parser, error) {
	var first line    // the first that is not empty or a comment
	var sawLabel bool // a #Life line
	var sawBlock bool // a #P line
	for l := range lines(text) {
		switch {
		case strings.HasPrefix(l.text, macrocellLabel):
			return parseMacrocell, nil
		case strings.HasPrefix(l.text, "#MCell"):
			return nil, l.fault(noMCell.Err())
		case isLifeLabel(l):
			sawLabel = true
		case startsBlock(l):
			sawBlock = true
		case !l.hasCells():
			continue
		case isRLEHeader(l) || isRLECells(l):
			return parseRLE, nil
		case sawLabel && startsLikePair(l): // the cells outrank the version in the label
			return parseLife106, nil
		case sawLabel, sawBlock && only(l.text, plainMarks):
			return parseLife105, nil
		case only(l.text, plainMarks):
			return parsePlaintext, nil
		case only(l.text, squareMarks):
			return parseSquares, nil
		case !first.exists():
			first = l
		}
	}
	if sawLabel {
		return parseLife105, nil
	}
	return guess(text, first)
}

// guess picks a parser for text with no telling line. It may be mistyped, and the parser can then say where.
func guess(text string, first line) (parser, error) {
	isBinary := strings.ContainsRune(text, 0)
	switch {
	case !first.exists() || isBinary:
		return nil, noPattern.Err()
	case strings.ContainsAny(first.text, "bo$!") && mostly(first.text, rleMarks):
		return parseRLE, nil
	case mostly(first.text, plainMarks):
		return parsePlaintext, nil
	case strings.ContainsRune(text, '■'):
		return parseSquares, nil
	}
	// It may be ■ text in another encoding.
	for l := range lines(text) {
		if i := strings.IndexRune(l.text, utf8.RuneError); i >= 0 && l.hasCells() {
			return nil, l.faultAt(i, badBytes.Err())
		}
	}
	return nil, noPattern.Err()
}
