package format

import (
	"strings"
	"unicode"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

var badBlock = phrase.New("cannot read the block's place; write it like #P -1 -1", "ブロックの位置が読めません。#P -1 -1 のように書いてください")

// isLifeLabel reports whether the line is "#Life 1.05" or "#Life 1.06".
func isLifeLabel(l line) bool {
	const label = "#Life"
	return len(l.text) > len(label) && strings.EqualFold(l.text[:len(label)], label) &&
		strings.HasPrefix(strings.TrimSpace(l.text[len(label):]), "1.0")
}

// startsBlock reports whether the line is a #P, and not a comment such as "#Pulsar".
func startsBlock(l line) bool {
	rest, ok := strings.CutPrefix(l.text, "#P")
	return ok && (rest == "" || !unicode.IsLetter(rune(rest[0])))
}

func readLife105(d *draft, text string) (drawing, error) {
	return func(p *pen) error {
		var at engine.Point
		rows := plainRows{pen: p}
		for l := range lines(text) {
			switch {
			case l.text == "#P":
				at = engine.Point{}
			case startsBlock(l):
				var ok bool
				if at, ok = pair(l.text[len("#P"):]); !ok {
					return l.fault(badBlock.Err())
				}
			case l.hasCells():
				if err := rows.draw(l, at); err != nil {
					return err
				}
				at.Y++
			}
		}
		return nil
	}, d.noteComments(text)
}
