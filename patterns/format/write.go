package format

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Format is a way to write a pattern.
type Format uint8

// The formats that can be written.
const (
	RLE       Format = iota // the only one that holds a whole world
	Plaintext               // rows of . and O
	Life106                 // one pair of coordinates a cell
	Squares                 // rows of ■
)

var extensions = []string{RLE: ".rle", Plaintext: ".cells", Life106: ".lif", Squares: ".txt"}

// maxText is the limit on a pattern's text, read or written.
const maxText = 64 << 20

var (
	outputTooLarge = phrase.New("as %v, the pattern would pass the limit of 64 MiB; use a smaller pattern, or a tighter format such as .rle",
		"%v形式では上限の64 MiBをこえてしまいます。パターンを小さくするか、.rleなどの小さくまとまる形式を使ってください")
	notKept = phrase.New("A %v file does not keep %v. Save as .rle to keep everything.",
		"%v形式には%vが保存されません。すべて残すには.rleで保存してください。")
	lostRule  = phrase.New("the rule (%v)", "ルール（%v）")
	lostBoard = phrase.New("the edge and size (%v, %vx%v)", "盤の端と大きさ（%v、%vx%v）")
	lostPlane = phrase.New("the infinite plane", "無限の平面という設定")
)

// For returns the format that goes with a file's extension.
func For(path string) (Format, bool) {
	i := slices.Index(extensions, strings.ToLower(filepath.Ext(path)))
	return Format(max(i, 0)), i >= 0
}

// Write writes p in a format. It writes nothing if the text would be too large to read back.
func Write(w io.Writer, p patterns.Pattern, f Format) error {
	out := &output{}
	switch f {
	case RLE:
		writeRLE(out, p)
	case Plaintext:
		writePlaintext(out, p)
	case Life106:
		writeLife106(out, p.World)
	case Squares:
		if err := writeSquares(out, p.World); err != nil {
			return err
		}
	}
	if out.full {
		return outputTooLarge.With(extensions[f]).Err()
	}
	_, err := out.text.WriteTo(w)
	return err
}

// loses says what would make w run differently after a trip through the format.
func (f Format) loses(w *engine.World) phrase.Phrase {
	if f == RLE {
		return phrase.Phrase{}
	}
	var lost []phrase.Phrase
	if w.Rule() != engine.Life {
		lost = append(lost, lostRule.With(w.Rule()))
	}
	var kept engine.Space
	if f == Squares {
		kept = squaresSpace(w.Space().Size)
	}
	if space := w.Space(); space != kept && space.Bounded() {
		lost = append(lost, lostBoard.With(space.Edge, space.Size.X, space.Size.Y))
	} else if space != kept {
		lost = append(lost, lostPlane)
	}
	if lost == nil {
		return phrase.Phrase{}
	}
	return notKept.With(extensions[f], phrase.Join(phrase.New(" or ", "と"), lost...))
}

// output gathers text until it would pass maxText.
type output struct {
	text bytes.Buffer
	full bool
}

func (o *output) repeat(s string, n int) {
	if o.full = o.full || o.text.Len()+n*len(s) > maxText; !o.full {
		o.text.WriteString(strings.Repeat(s, n))
	}
}

func (o *output) add(s string) { o.repeat(s, 1) }

func (o *output) addf(format string, args ...any) { o.add(fmt.Sprintf(format, args...)) }

// lineWidth is the longest line that RLE allows. It is counted in bytes, which are never fewer than columns.
const lineWidth = 70

// words writes the name, author and comments of p, with a tag in front of every line.
func (o *output) words(p patterns.Pattern, nameTag, authorTag, commentTag string) {
	o.tagged(nameTag, p.Name)
	o.tagged(authorTag, p.Author)
	for _, comment := range p.Comments {
		o.tagged(commentTag, comment)
	}
}

func (o *output) tagged(tag, text string) {
	for rest := range strings.Lines(phrase.Clean(text)) {
		for rest = strings.TrimSpace(rest); rest != ""; {
			end := breakAt(rest, lineWidth-len(tag))
			o.add(tag + rest[:end] + "\n")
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

// stroke is a run of live cells, and the way to it from the run before: rows down, then dead cells across.
type stroke struct{ down, across, length int }

// strokes visits the runs of w in reading order from corner, until the output is full.
func (o *output) strokes(w *engine.World, corner engine.Point, visit func(stroke)) {
	var run stroke
	next := corner
	for p := range w.Cells() {
		if o.full {
			return
		}
		if p != next && run.length > 0 {
			visit(run)
			run = stroke{}
		}
		if run.length == 0 {
			if run.down = p.Y - next.Y; run.down > 0 {
				next.X = corner.X
			}
			run.across = p.X - next.X
		}
		run.length++
		next = p.Add(engine.Pt(1, 0))
	}
	if run.length > 0 {
		visit(run)
	}
}
