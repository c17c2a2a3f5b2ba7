package format

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

const (
	liveSquares = "■●○█"
	deadSquares = "□・"
	squareMarks = liveSquares + deadSquares
	squaresSide = 50
)

var (
	squaresAdvice = phrase.New("write ■ for live and a space for dead, and put any title above the cells",
		"生きたセルは■、空きマスは空白で書き、題名はセルより上に置いてください")
	tooWideForSquares = phrase.New("as .txt, the board would pass the limit of 16,384 a side; save as .rle",
		".txt形式では盤の一辺が上限の16,384をこえてしまいます。.rleで保存してください")
)

// squaresSpace returns the world of a ■ text whose marks reach this far.
func squaresSpace(extent engine.Point) engine.Space {
	return engine.Space{Edge: engine.Wrap, Size: engine.Pt(max(extent.X, squaresSide), max(extent.Y, squaresSide))}
}

func readSquares(d *draft, text string) (drawing, error) {
	// Space after the last mark does not widen the world: nobody can see it, and editors add and remove it.
	var extent engine.Point
	titles, lastTitle := 0, 0
	for l := range lines(text) {
		switch {
		case l.text == "":
		case extent.Y == 0 && isTitle(l):
			titles, lastTitle = titles+1, l.number
			d.remark(l.text)
		default:
			extent = engine.Pt(max(extent.X, utf8.RuneCountInString(l.indent+l.text)), l.number-titles)
		}
	}
	if extent.Y == 0 {
		return nil, noPattern.Err()
	}
	d.space = squaresSpace(extent)
	d.room = d.space.Rect()
	return func(p *pen) error {
		for l := range lines(text) {
			if l.number > lastTitle && l.text != "" {
				if err := drawSquares(p, line{number: l.number, text: l.indent + l.text}, l.number-titles-1); err != nil {
					return err
				}
			}
		}
		return nil
	}, nil
}

// isTitle reports whether a line above the cells is prose, which may well start with a ■ or hold a ・.
// A line of symbols alone, such as ◆ or bad bytes, is a row with the wrong marks.
func isTitle(l line) bool {
	wordy := func(r rune) bool { return !unicode.In(r, unicode.So, unicode.Nl, unicode.White_Space) }
	damaged := strings.ContainsRune(l.text, utf8.RuneError) && strings.ContainsAny(l.text, liveSquares)
	return strings.ContainsFunc(l.text, wordy) && !damaged && !mostly(l.text, squareMarks)
}

func drawSquares(p *pen, l line, y int) error {
	at := engine.Pt(0, y)
	for i, mark := range l.text {
		if strings.ContainsRune(liveSquares, mark) {
			if err := p.run(at, 1); err != nil {
				return l.faultAt(i, err)
			}
		} else if !strings.ContainsRune(deadSquares+blanks, mark) {
			return l.stranger(i, squaresAdvice)
		}
		at.X++
	}
	return nil
}

// writeSquares writes a dead cell as U+3000, which Japanese fonts draw as wide as a ■.
func writeSquares(out *output, w *engine.World) error {
	const blank, lineEnd = "\u3000", "\r\n"
	bounds, space := w.Bounds(), squaresSpace(w.Space().Size)
	var corner engine.Point
	if !bounds.In(space.Rect()) {
		corner, space = bounds.Min, squaresSpace(bounds.Size())
	}
	if max(space.Size.X, space.Size.Y) > engine.MaxSide {
		return tooWideForSquares.Err()
	}
	var at engine.Point
	write := func(s stroke, mark string) {
		if s.down > 0 {
			at.X = 0
		}
		out.repeat(lineEnd, s.down)
		out.repeat(blank, s.across)
		out.repeat(mark, s.length)
		at = at.Add(engine.Pt(s.across+s.length, s.down))
	}
	out.strokes(w, corner, func(s stroke) { write(s, "■") })
	// A □ in the far corner holds a size that the cells do not reach, and tells an empty board from an empty file.
	if w.Empty() || squaresSpace(bounds.Max.Sub(corner)) != space {
		write(stroke{down: space.Size.Y - 1 - at.Y}, "")
		write(stroke{across: space.Size.X - 1 - at.X, length: 1}, "□")
	}
	out.repeat(lineEnd, space.Size.Y-at.Y)
	return nil
}
