package widget

import (
	"image"
	"math"
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/picture"
	"lifelesson/patterns/phrase"
)

// layout is the pictures of a scene, as large as the window allows.
type layout struct {
	boards  []*picture.Board
	fields  []*picture.Field
	columns int  // in which they stand
	beside  bool // the words are beside them, and not under them
}

// Lengths in rems.
const (
	titleHeight   = 1.9
	labelHeight   = 1.6 // for those that stand out above and below a board
	captionHeight = 4.0 // the population's graph, and how the world ends
	wordsUnder    = 12.0
	leastWords    = 19.0
	roomySquare   = 1.75 // a finger can hit it, and the back row can read its count
	characterSize = 0.56 // the width of a character in a listing
)

// space is a share of the body for the pictures.
type space struct {
	size
	beside bool
}

// arrange fits the boards or the fields of a scene to the window.
func (w Window) arrange(s *scene.Scene) layout {
	switch {
	case s.Summary != nil:
		return layout{boards: []*picture.Board{w.playBoard(s)}, columns: 1, beside: w.wide()}
	case s.Forces != nil:
		return layout{fields: []*picture.Field{picture.FittedField(s.Fields[0], w.particleStage())}, columns: 1, beside: w.wide()}
	case len(s.Fields) > 0:
		return w.arrangeFields(s.Fields, w.spaces(s))
	case len(s.Boards) > 0:
		return w.arrangeBoards(s.Boards, w.spaces(s))
	}
	return layout{columns: 1, beside: w.wide()}
}

// spaces lists where a scene's pictures could go, best first.
func (w Window) spaces(s *scene.Scene) []space {
	body := w.body()
	besideWords := size{body.x - max(leastWords, 0.36*body.x) - 2*gutter, body.y}
	several := len(s.Boards)+len(s.Fields) > 1
	switch {
	case s.Catalog != nil && w.wide():
		return []space{{size{body.x - panelWidth - 2*gutter, body.y - 7}, true}}
	case s.Catalog != nil:
		return []space{{size{body.x, 0.34 * body.y}, false}}
	case s.Editor != nil && w.wide():
		return []space{{size{0.42*body.x - gutter, 0.36 * body.y}, true}}
	case s.Listing != nil && w.wide():
		listing := listingSize(s.Listing)
		width := min(max(listing.x, 0.54*body.x), 0.62*body.x)
		if w.crowds(s.Listing) {
			return []space{{size{0.46*body.x - 2*gutter, 0.42 * body.y}, true}}
		}
		return []space{{size{width, body.y - listing.y - 2*gutter}, true}}
	case s.Listing != nil || s.Editor != nil:
		return []space{{size{body.x, 0.27 * body.y}, false}}
	case w.wide() && body.y < 24: // a phone on its side has no room under anything
		return []space{{besideWords, true}}
	case w.wide():
		return []space{{besideWords, true}, {size{body.x, body.y - wordsUnder}, false}}
	case s.RuleCard != nil || s.Table != nil:
		return []space{{size{body.x, 0.42 * body.y}, false}}
	case several:
		return []space{{size{body.x, 0.5 * body.y}, false}, {size{body.x, 0.7 * body.y}, false}}
	}
	return []space{{size{body.x, 0.56 * body.y}, false}}
}

// crowds reports whether a listing leaves no room under it, so that the pictures go above the words beside it.
func (w Window) crowds(listing *scene.Listing) bool {
	const leastPictures = 10.5
	lines := 0 // without a mended one, or the page would change its shape as that appears
	if listing != nil && len(listing.Lines) > 0 {
		lines = listing.Lines[len(listing.Lines)-1].Number
	}
	return listing != nil && w.wide() && w.body().y-listingHeight(lines) < leastPictures
}

func listingHeight(lines int) float64 { return 1.45*float64(lines) + 3.2 }

func listingSize(listing *scene.Listing) size {
	longest := 0
	for _, line := range listing.Lines {
		longest = max(longest, text.Width(line.Text))
	}
	return size{float64(longest+6) * characterSize, listingHeight(len(listing.Lines))}
}

// clearGain is how much larger a later way to show pictures must make them, to be chosen over an earlier one.
const clearGain = 1.2

// bestOf tries some pictures in each space and in each number of columns, and returns the layout with the best score.
func (w Window) bestOf(spaces []space, count int, words float64, try func(room image.Point) (layout, float64)) (layout, float64) {
	var best layout
	bestScore := math.Inf(-1)
	gap := gutter
	if w.narrow() {
		gap /= 2
	}
	for _, space := range spaces {
		for columns := count; columns >= 1; columns-- {
			rows := float64((count + columns - 1) / columns)
			each := size{(space.x+gap)/float64(columns) - gap, (space.y+gutter/2)/rows - gutter/2 - words}
			l, score := try(w.pixels(each))
			l.columns = columns
			l.beside = space.beside
			if score > bestScore*clearGain {
				best = l
				bestScore = score
			}
		}
	}
	return best, bestScore
}

// arrangeBoards shows all of every board if its squares are then roomy, and else gives up as little as makes them so.
func (w Window) arrangeBoards(boards []scene.Board, spaces []space) layout {
	needed := slices.DeleteFunc(slices.Clone(boards), func(b scene.Board) bool { return b.Spare })
	roomy := roomySquare * w.rem()
	if first := boards[0]; first.Counts == scene.NoCounts && (first.Cursor == nil || first.Running) {
		roomy /= 6 // it is only watched
	}
	best, largest := w.fitBoards(boards, spaces)
	for _, fewer := range [][]scene.Board{cropped(boards), needed, cropped(needed)} {
		if largest >= roomy || len(fewer) == 0 {
			break
		}
		if len(fewer) < len(boards) && largest >= 1.3*picture.Legible {
			break
		}
		if l, square := w.fitBoards(fewer, spaces); square > largest*clearGain {
			best = l
			largest = square
		}
	}
	return best
}

func cropped(boards []scene.Board) []scene.Board {
	boards = slices.Clone(boards)
	for i := range boards {
		boards[i].Region = boards[i].CoreWithCursor()
	}
	return boards
}

// fitBoards gives some boards one size of square, and returns that in CSS pixels.
func (w Window) fitBoards(boards []scene.Board, spaces []space) (layout, float64) {
	words := 0.0
	if slices.ContainsFunc(boards, func(b scene.Board) bool { return !b.Title.Empty() }) {
		words += titleHeight
	}
	if slices.ContainsFunc(boards, func(b scene.Board) bool { return b.Trend != nil }) {
		words += captionHeight
	}
	if len(boards[0].Labels) > 0 {
		words += labelHeight
	}
	return w.bestOf(spaces, len(boards), words, func(room image.Point) (l layout, square float64) {
		for _, board := range boards {
			l.boards = append(l.boards, picture.Fitted(board, room, w.Ratio))
		}
		smallest := *slices.MinFunc(l.boards, func(a, b *picture.Board) int { return a.Pitch*b.PerDot - b.Pitch*a.PerDot })
		for _, board := range l.boards {
			board.Pitch = smallest.Pitch
			board.PerDot = smallest.PerDot
		}
		return l, smallest.SquareSize()
	})
}

func (w Window) arrangeFields(fields []scene.Field, spaces []space) layout {
	words := 0.0
	if fields[0].Title != (phrase.Phrase{}) {
		words = titleHeight
	}
	best, _ := w.bestOf(spaces, len(fields), words, func(room image.Point) (l layout, side float64) {
		for _, field := range fields {
			l.fields = append(l.fields, picture.FittedField(field, room))
		}
		return l, float64(min(l.fields[0].Size.X, l.fields[0].Size.Y))
	})
	return best
}

func (w Window) boardAt(board scene.Board, zoom scene.Zoom) *picture.Board {
	return &picture.Board{Board: board, Ratio: w.Ratio, Pitch: w.pitch(zoom), PerDot: zoom.SquaresPerDot()}
}

// playBoard returns free play's board at its zoom. One that is all in view grows to fill the stage, short of the next zoom.
func (w Window) playBoard(s *scene.Scene) *picture.Board {
	zoom := s.Summary.Zoom
	board := w.boardAt(s.Boards[0], zoom)
	if zoom < scene.CountsZoom {
		board.Counts = scene.NoCounts
	}
	if board.Region == board.World.Space().Rect() && zoom >= scene.ExactZoom {
		fitted := picture.Fitted(board.Board, w.playStage(), w.Ratio)
		board.Pitch = max(min(fitted.Pitch, w.pitch(zoom.In())*9/10), board.Pitch)
	}
	return board
}
