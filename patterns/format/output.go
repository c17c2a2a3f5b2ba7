package format

import (
	"bytes"
	"iter"
	"strings"
	"unicode/utf8"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// lineWidth is the longest line that RLE allows. It is counted in bytes, which are never fewer than columns.
const lineWidth = 70

// output gathers text until it would pass maxText. From then on it is full, and takes no more.
type output struct {
	text bytes.Buffer
	full bool
}

func (o *output) write(s string) { o.repeat(s, 1) }

// repeat writes s n times.
func (o *output) repeat(s string, n int) {
	if o.text.Len()+n*len(s) > maxText {
		o.full = true
	}
	if !o.full {
		o.text.WriteString(strings.Repeat(s, n))
	}
}

// writeNotes writes the name, author and comments of p, with a tag in front of every line.
func (o *output) writeNotes(p patterns.Pattern, nameTag, authorTag, commentTag string) {
	o.writeNote(nameTag, p.Name)
	o.writeNote(authorTag, p.Author)
	for _, comment := range p.Comments {
		o.writeNote(commentTag, comment)
	}
}

// writeNote wraps a note to lineWidth.
func (o *output) writeNote(tag, note string) {
	for paragraph := range strings.Lines(phrase.Clean(note)) {
		rest := strings.TrimSpace(paragraph)
		for rest != "" {
			end := breakAt(rest, lineWidth-len(tag))
			o.write(tag + rest[:end] + "\n")
			rest = strings.TrimSpace(rest[end:])
		}
	}
}

// breakAt returns how much of s goes on a line of width bytes: whole words, or else whole characters.
func breakAt(s string, width int) int {
	if len(s) <= width {
		return len(s)
	}
	if space := strings.LastIndexByte(s[:width+1], ' '); space > 0 {
		return space
	}
	for width > 1 && !utf8.RuneStart(s[width]) {
		width--
	}
	return width
}

// run is an unbroken row of live cells, and the way to it from the run before.
type run struct {
	down   int // rows to go down, which also goes back to the left
	gap    int // dead cells to pass after that
	length int
}

// runs yields the runs of w in reading order, starting from a corner that is above and left of them all.
func runs(w *engine.World, corner engine.Point) iter.Seq[run] {
	return func(yield func(run) bool) {
		var current run
		next := corner // the square after the last cell
		for p := range w.Cells() {
			if current.length > 0 && p != next {
				if !yield(current) {
					return
				}
				current = run{}
			}
			if current.length == 0 {
				current.down = p.Y - next.Y
				if current.down > 0 {
					next.X = corner.X
				}
				current.gap = p.X - next.X
			}
			current.length++
			next = p.Add(engine.Pt(1, 0))
		}
		if current.length > 0 {
			yield(current)
		}
	}
}
