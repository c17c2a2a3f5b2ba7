package format

import (
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

var pairAdvice = phrase.New("write the x and y of one cell on each line, like -1 2", "-1 2 のように、1行に1つずつセルのxとyを書いてください")

// pair reads two numbers with space between them.
func pair(s string) (engine.Point, bool) {
	s = strings.TrimSpace(s)
	gap := strings.IndexAny(s, spaces)
	if gap < 0 {
		return engine.Point{}, false
	}
	return point(s[:gap], strings.TrimSpace(s[gap:]))
}

// isPair reports whether the line starts as a pair does. The reader finds any fault in the rest.
func isPair(l line) bool { return strings.ContainsAny(l.text[:1], "+-"+digits) }

func readLife106(d *draft, text string) (drawing, error) {
	return func(p *pen) error {
		for l := range lines(text) {
			// Programs disagree on whether a #P moves the pairs after it, so it is not passed over.
			if !l.hasCells() && !startsBlock(l) {
				continue
			}
			numbers, _, _ := strings.Cut(l.text, "#")
			at, ok := pair(numbers)
			if !ok {
				if i := len(l.text) - len(strings.TrimLeft(l.text, "+-"+digits+spaces)); i < len(l.text) {
					return l.stranger(i, pairAdvice)
				}
				return l.fault(notACell.With(excerpt(l.text), pairAdvice).Err())
			}
			if err := p.run(at, 1); err != nil {
				return l.fault(err)
			}
		}
		return nil
	}, d.noteComments(text)
}

// writeLife106 writes no comments, which the format's stricter readers refuse.
func writeLife106(out *output, w *engine.World) {
	out.add("#Life 1.06\n")
	if shortest := len("0 0\n"); w.Population()*shortest > maxText {
		out.full = true
	}
	for p := range w.Cells() {
		if out.add(strconv.Itoa(p.X) + " " + strconv.Itoa(p.Y) + "\n"); out.full {
			return
		}
	}
}
