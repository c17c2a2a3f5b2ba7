package widget

import (
	"image"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/picture"
	"lifelesson/patterns/phrase"
)

// mostNamed is the most squares that a board can have for each to get an element.
const mostNamed = 500

// pictures returns a page's boards or fields, each with its title and caption.
func (f *frame) pictures(l layout) *dom.Node {
	if len(l.boards)+len(l.fields) == 0 {
		return nil
	}
	n := dom.Element("div", "pictures").Set("style", "--columns:"+strconv.Itoa(l.columns))
	peak := 1 // the graphs share one scale
	overhang := 0
	for _, board := range l.boards {
		peak = max(peak, peakOf(board.Trend))
		overhang = max(overhang, overhangOf(board))
	}
	for i, board := range l.boards {
		// Rows line up across boards, whether or not they have a ghost ring above them.
		offset := image.Pt(0, (overhang-overhangOf(board))*board.Pitch)
		if l.columns == 1 {
			offset.Y = 0
		}
		surface := f.board("board-"+strconv.Itoa(i), &Surface{Size: board.Size().Add(offset), Offset: offset, Board: board})
		var caption *dom.Node
		if board.Trend != nil {
			caption = dom.Element("div", "caption", f.graph(board.Trend, peak), f.say("p", "", board.Caption))
		}
		n.Add(dom.Element("figure", "", f.title(board.Title, board.Detail), surface, caption))
	}
	for i, field := range l.fields {
		n.Add(dom.Element("figure", "", f.title(field.Title, phrase.Phrase{}), f.particles("field-"+strconv.Itoa(i), field)))
	}
	return n
}

// overhangOf returns the rows that are drawn above the top of a board.
func overhangOf(board *picture.Board) int {
	if !board.Detailed() || !board.Names.HasSize() {
		return 0
	}
	return min(max(-board.Squares().Min.Y, 0), 1)
}

func (f *frame) title(title, detail phrase.Phrase) *dom.Node {
	if title.Empty() {
		return nil
	}
	return dom.Element("figcaption", "", f.say("b", "", title), dom.Text(" "), f.say("span", "", detail))
}

// canvas returns the element that a picture is painted on.
func (f *frame) canvas(id string, p *picture.Picture, pixels image.Rectangle) *dom.Node {
	p.ID = id + "-canvas"
	f.Pictures = append(f.Pictures, p)
	return dom.Element("canvas", "").Set("id", p.ID).Set("style", f.placed(pixels)).Set("aria-hidden", "true")
}

func (f *frame) particles(id string, field *picture.Field) *dom.Node {
	n := dom.Element("div", "surface particles", f.canvas(id, field.Draw(), image.Rectangle{Max: field.Size}))
	n.Set("style", f.sized(field.Size))
	return n.Set("role", "img").Set("aria-label", f.in(text.CrowdOf.With(text.ParticleSum.Of(field.World.Len()))))
}

// board returns a board that answers the pointer, with its labels, and with its squares for a screen reader.
func (f *frame) board(id string, surface *Surface) *dom.Node {
	board := surface.Board
	p := board.Draw()
	f.painter.memory(id).Animate(board, p, f.now)
	n := dom.Element("div", "surface", f.canvas(id, p, p.Bounds().Add(surface.Offset)), f.squares(id, surface))
	if cursor := board.Cursor; cursor != nil && !board.Running {
		look := board.Look(*cursor, board.World.Alive(*cursor))
		f.tell(f.in(phrase.List(board.Title, phrase.Plain(scene.SquareName(board.Names, *cursor)), explain.LookWords(look))))
	}
	for i, label := range board.Labels {
		f.tell(f.in(label.Words))
		n.Add(f.label(id+"-label-"+strconv.Itoa(i), board, label))
	}
	n.Set("style", f.sized(surface.Size)).Flag("data-pinches", surface.Zoom != nil).Flag("data-draws", board.Cursor != nil)
	n.Flag("data-labeled", len(board.Labels) > 0)
	return f.zone(n, id, Zone{Surface: surface})
}

func (p *Painter) memory(id string) *picture.Memory {
	if p.memories[id] == nil {
		p.memories[id] = &picture.Memory{}
	}
	return p.memories[id]
}

// squares returns an unseen grid that lies over the picture, and says what each square shows.
func (f *frame) squares(id string, surface *Surface) *dom.Node {
	board := surface.Board
	region := board.Region
	name := phrase.List(text.BoardName, board.Title)
	if !board.Detailed() || board.Running || region.Dx()*region.Dy() > mostNamed {
		name = phrase.List(name, explain.Population(board.World))
		return dom.Element("span", "squares").Set("role", "img").Set("aria-label", f.in(name))
	}
	grid := dom.Element("div", "squares").Set("role", "grid").Set("aria-label", f.in(name)).Set("tabindex", "0")
	grid.Set("style", f.placed(board.PixelsOf(region).Add(surface.Offset)))
	said := map[scene.Look]string{}
	comma := f.in(phrase.List(phrase.Plain("|"), phrase.Plain("|")))
	comma = comma[1 : len(comma)-1]
	var row *dom.Node
	for square, look := range board.Looks(region) {
		if square.X == region.Min.X {
			row = dom.Element("div", "").Set("role", "row")
			grid.Add(row)
		}
		if said[look] == "" {
			said[look] = f.in(explain.LookWords(look))
		}
		squareName := scene.SquareName(board.Names, square)
		cell := dom.Element("div", "").Set("role", "gridcell").Set("aria-label", squareName+comma+said[look])
		row.Add(f.zone(cell, id+"-"+squareName, Zone{Target: action.Square{At: square}}))
		if look.Cursor {
			grid.Set("aria-activedescendant", id+"-"+squareName)
		}
	}
	return grid
}

// label returns the name of a block, on the side away from the middle of the board. It covers the block too.
func (f *frame) label(id string, board *picture.Board, label scene.Label) *dom.Node {
	block := label.Block.Intersect(board.Region)
	if block.Empty() {
		return nil
	}
	tag := "div"
	if label.Option != nil {
		tag = "button"
	}
	pixels := board.PixelsOf(block)
	n := dom.Element(tag, "block", f.say("span", "", label.Words)).Set("style", f.placed(pixels)).Flag("data-on", label.On)
	below := engine.Middle(label.Block).Y > engine.Middle(board.Region).Y
	n.Flag("data-below", below)
	n.Flag("data-last", pixels.Max.X > board.Size().X*7/8).Flag("data-first", pixels.Min.X < board.Size().X/8)
	if label.Option != nil {
		f.zone(n, id, Zone{Target: action.Option(*label.Option)})
	}
	return n
}
