package format

import (
	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

const plainMarks = ".Oo*"

var (
	plainAdvice = phrase.New("write O or * for live and . for dead, and start a comment with !",
		"生きたセルはOか*、空きマスは.で書き、コメントの行は!で始めてください")
	unevenIndent = phrase.New("this row is indented differently from the first; write . for each dead cell, not a space",
		"最初の行と字下げがちがいます。空きマスは空白ではなく.で書いてください")
)

func readPlaintext(d *draft, text string) (drawing, error) {
	return func(p *pen) error {
		rows, y := plainRows{pen: p}, 0
		for l := range lines(text) {
			// "#.#" is a row with the wrong mark for a live cell, not a comment.
			if l.comment() && !only(l.text, "#.") {
				if rows.indent == nil {
					y = 0 // empty lines among the opening comments are not rows
				}
				continue
			}
			if err := rows.draw(l, engine.Pt(0, y)); err != nil {
				return err
			}
			y++
		}
		return nil
	}, d.noteComments(text)
}

// plainRows draws rows of one mark a cell. They may be indented, but only all alike:
// otherwise the spaces might stand for dead cells.
type plainRows struct {
	pen    *pen
	indent *string // of the first row
}

func (r *plainRows) draw(l line, at engine.Point) error {
	if l.text == "" {
		return nil
	}
	if r.indent == nil {
		r.indent = new(l.indent)
	}
	if l.indent != *r.indent {
		return l.fault(unevenIndent.Err())
	}
	for i := range len(l.text) {
		switch l.text[i] {
		case '.':
		case 'O', 'o', '*':
			if err := r.pen.run(at.Add(engine.Pt(i, 0)), 1); err != nil {
				return l.faultAt(i, err)
			}
		default:
			return l.stranger(i, plainAdvice)
		}
	}
	return nil
}

// writePlaintext gives a dead row one dot, because some programs skip empty lines.
func writePlaintext(out *output, p patterns.Pattern) {
	out.words(p, "!Name: ", "!Author: ", "!")
	out.strokes(p.World, p.World.Bounds().Min, func(s stroke) {
		if s.down > 0 {
			out.add("\n")
			out.repeat(".\n", s.down-1)
		}
		out.repeat(".", s.across)
		out.repeat("O", s.length)
	})
	if p.World.Empty() {
		out.add(".")
	}
	out.add("\n")
}
