package canvas

import (
	"unicode/utf8"

	"lifelesson/lesson/palette"
)

// String returns the canvas as terminal text, with an escape only where the pen changes.
func (c *Canvas) String() string {
	t, out, width := c.Theme, c.out[:0], c.Area.Max.X
	fresh := Pen{Ink: palette.Count, Paper: palette.Count}
	for y := range c.Area.Max.Y {
		if y > 0 {
			out = append(out, '\n')
		}
		pen := fresh
		for _, cell := range c.cells[y*width : (y+1)*width] {
			switch {
			case cell.r == covered:
				continue
			case cell.r == pixels && (cell.Ink != cell.Paper || !t.Color):
				cell = c.halfBlock(cell.Ink, cell.Paper)
			case (cell.r == pixels || cell.r == ' ') && !cell.Reverse && !pen.Reverse:
				// Most of a screen is blank, where only the paper matters.
				if cell.Paper != pen.Paper {
					out, pen.Paper = append(out, t.Paper[cell.Paper]...), cell.Paper
				}
				out = append(out, ' ')
				continue
			}
			if cell.Reverse = cell.Reverse && !t.Color; cell.Bold != pen.Bold || cell.Reverse != pen.Reverse {
				out, pen = append(out, t.Reset...), fresh
				if pen.Bold = cell.Bold; pen.Bold {
					out = append(out, t.Bold...)
				}
				if pen.Reverse = cell.Reverse; pen.Reverse {
					out = append(out, t.Reverse...)
				}
			}
			if cell.Paper != pen.Paper {
				out, pen.Paper = append(out, t.Paper[cell.Paper]...), cell.Paper
			}
			if cell.Ink != pen.Ink {
				out, pen.Ink = append(out, t.Ink[cell.Ink]...), cell.Ink
			}
			switch {
			case cell.r < pixels:
				out = append(out, c.clusters[pixels-1-cell.r]...)
			case t.ASCII && narrow[cell.r] != 0:
				out = append(out, narrow[cell.r])
			default:
				out = utf8.AppendRune(out, cell.r)
			}
		}
		out = append(out, t.Reset...)
	}
	c.out = out
	return string(out)
}

// Solid reports whether a color is a mark rather than a ground. Without color, only these are drawn.
func Solid(color palette.Color) bool { return !grounds[color] }

var grounds = [palette.Count]bool{
	palette.Paper: true, palette.Panel: true, palette.Empty: true, palette.EmptyAlt: true, palette.Ring: true,
	palette.Faint: true, palette.Lit: true, palette.Frame: true, palette.Shadow: true,
}

func (c *Canvas) halfBlock(top, bottom palette.Color) cell {
	switch {
	case Solid(top) && Solid(bottom) && !c.Theme.Color:
		return cell{r: '█'}
	case Solid(top):
		return cell{r: '▀', Pen: Pen{Ink: top, Paper: bottom}}
	case Solid(bottom) || c.Theme.Color && !c.Theme.ASCII:
		return cell{r: '▄', Pen: Pen{Ink: bottom, Paper: top}}
	}
	return cell{r: ' ', Pen: Pen{Paper: top}}
}

// narrow replaces each character that some terminals draw two columns wide.
var narrow = map[rune]byte{
	'█': '#', '▀': '"', '▄': 'o', '░': ':', '·': '.', '…': '~', '●': '*', '○': 'o', '■': '#', '▶': '>', '✓': 'v', '✗': 'x',
	'─': '-', '│': '|', '▁': '_', '▂': '_', '▃': '.', '▅': 'o', '▆': 'O', '▇': '#', '▲': '^', '▼': 'v',
	'≠': '?', '↖': '\\', '↘': '\\', '↗': '/', '↙': '/', '←': '<', '→': '>', '↑': '^', '↓': 'v',
}
