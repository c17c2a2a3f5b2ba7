package format

import (
	"strings"
	"unicode"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// A Life 1.05 file has blocks of plaintext rows, each after a line that gives its place.
const blockTag = "#P"

var badBlock = phrase.New("cannot read the block's place; write it like #P -1 -1", "ブロックの位置が読めません。#P -1 -1 のように書いてください")

// isLifeLabel reports whether the line is "#Life 1.05" or "#Life 1.06".
func isLifeLabel(l line) bool {
	const label = "#Life"
	if len(l.text) < len(label) || !strings.EqualFold(l.text[:len(label)], label) {
		return false
	}
	version := strings.TrimSpace(l.text[len(label):])
	return strings.HasPrefix(version, "1.0")
}

// startsBlock reports whether the line is a #P, and not a comment such as "#Pulsar".
func startsBlock(l line) bool {
	rest, ok := strings.CutPrefix(l.text, blockTag)
	return ok && (rest == "" || !unicode.IsLetter(rune(rest[0])))
}

func parseLife105(m *metadata, text string) (cellReader, error) {
	if err := m.readComments(text); err != nil {
		return nil, err
	}
	return func(b *builder) error { return readLife105Cells(b, text) }, nil
}

func readLife105Cells(b *builder, text string) error {
	var at engine.Point
	rows := plainRows{builder: b}
	for l := range lines(text) {
		switch {
		case l.text == blockTag:
			at = engine.Point{}
		case startsBlock(l):
			place, ok := parsePair(l.text[len(blockTag):])
			if !ok {
				return l.fault(badBlock.Err())
			}
			at = place
		case l.hasCells():
			if err := rows.read(l, at); err != nil {
				return err
			}
			at.Y++
		}
	}
	return nil
}
