// Package stage lays out a scene: its boards as large as the window allows, with its words beside or below them.
package stage

import (
	"image"
	"slices"

	"lifelesson/lesson"
	"lifelesson/lesson/tui/board"
	"lifelesson/lesson/tui/field"
	"lifelesson/patterns/phrase"
)

// Layout is a scene, fitted to a window.
type Layout struct {
	Boards []*board.View
	fields []field.View
	Fits   bool // no words that matter were cut, and any counts can be read and any cursor aimed

	titled, captioned bool
	text              image.Rectangle
	lines             []line
}

// plan is one way to show the boards.
type plan struct {
	scale   board.Scale
	cropped bool // only the core of each pane
	lean    bool // without spare panes
	terse   bool // without captions
	bare    bool // without labels or ghost rings either
}

// plans lists the ways to show boards, best first: legible counts matter most, then seeing every board, and all of each.
var plans = func() (plans []plan) {
	add := func(large, small board.Scale, ways ...plan) {
		for _, p := range ways {
			for _, p.scale = range board.Between(large, small) {
				plans = append(plans, p)
			}
		}
	}
	ways := []plan{{}, {cropped: true}, {lean: true}, {cropped: true, lean: true}}
	bare := plan{lean: true, terse: true, bare: true}
	add(board.Largest, board.Spaced, ways[:2]...)
	add(board.Badges, board.Badges, ways[:2]...)
	add(board.Largest, board.Badges, ways[2:]...)
	add(board.Tiles, board.Tiles, append(ways, plan{lean: true, terse: true}, bare)...)
	add(board.Halves, board.Thirds, plan{}, plan{lean: true}, bare)
	add(board.Halves, board.Thirds, plan{cropped: true})
	add(board.Thirds-1, board.Smallest, plan{lean: true}, bare)
	return plans
}()

const (
	paneGap         = 2
	captionRows     = 2  // the population's graph, and how the world ends
	narrowestTitled = 16 // columns that a small board gets for its title
	widestText      = 60 // beside a board; longer lines are hard to follow
	widestBelow     = 100
)

// Arrange fits a scene into the body of a window.
func Arrange(scene *lesson.Scene, body image.Rectangle, language phrase.Language) Layout {
	words := &prose{scene, language}
	if len(scene.Fields) > 0 {
		return arrangeFields(scene.Fields, body, words)
	}
	fallback := Layout{text: body.Inset(1)}
	for _, plan := range plans {
		l := Layout{}
		size := l.plan(scene.Panes, plan)
		for _, place := range []func(image.Point, image.Rectangle, *prose) bool{l.beside, l.below} {
			if size.X <= body.Dx() && size.Y <= body.Dy() && place(size, body, words) {
				l.Fits = plan.scale >= board.Tiles || scene.Panes[0].Counts < lesson.LiveCounts && scene.Panes[0].Cursor == nil
				return l
			}
		}
	}
	fallback.lines, _ = words.fit(fallback.text.Size(), false)
	return fallback
}

// plan sets the boards side by side from 0,0, and returns the room they take.
func (l *Layout) plan(panes []lesson.Pane, p plan) (size image.Point) {
	l.titled = slices.ContainsFunc(panes, func(pane lesson.Pane) bool { return !pane.Title.Empty() })
	margin := 0
	for _, pane := range panes {
		if pane.Spare && p.lean {
			continue
		}
		if p.cropped {
			pane.Region = follow(pane)
		}
		l.captioned = l.captioned || pane.Trend != nil && !p.terse
		view := &board.View{Pane: pane, Scale: p.scale, Bare: p.bare, At: image.Pt(size.X, 0)}
		width := view.Size().X
		if l.titled {
			width = max(width, narrowestTitled)
		}
		size = image.Pt(size.X+width+paneGap, max(size.Y, view.Size().Y))
		l.Boards, margin = append(l.Boards, view), max(margin, view.Overhang())
	}
	// Line up the rows of boards with and without a ghost ring.
	for i := range l.Boards {
		l.Boards[i].At.Y = margin - l.Boards[i].Overhang()
	}
	if size.X -= paneGap; l.titled {
		l.move(image.Pt(0, 1))
		size.Y++
	}
	if l.captioned {
		size.Y += captionRows
	}
	return size
}

// follow returns a pane's core, moved as little as keeps the cursor in view.
func follow(pane lesson.Pane) image.Rectangle {
	if pane.Cursor == nil || !pane.Cursor.In(pane.Region) {
		return pane.Core
	}
	return pane.Core.Add(pane.Cursor.Sub(lesson.Clamp(*pane.Cursor, pane.Core)))
}

func (l *Layout) move(by image.Point) {
	for i := range l.Boards {
		l.Boards[i].At = l.Boards[i].At.Add(by)
	}
}

// beside puts the words to the right of the boards, if they fit there.
// The least room for words depends on the window alone, so that the board stays put as they change.
func (l *Layout) beside(boards image.Point, body image.Rectangle, p *prose) (fits bool) {
	gap := min(max(body.Dx()/26-1, 1), 5)
	width := min(body.Dx()-boards.X-gap-1, widestText)
	if width < min(body.Dx()*33/100, 44) {
		return false
	}
	corner := body.Min.Add(body.Size().Sub(image.Pt(boards.X+gap+width+1, boards.Y)).Div(2))
	top := body.Min.Y + max(1, (body.Dy()-20)/2)
	l.text = image.Rect(corner.X+boards.X+gap, top, corner.X+boards.X+gap+width, body.Max.Y)
	if l.lines, fits = p.fit(l.text.Size(), false); !fits {
		l.text.Min.Y = body.Min.Y
		l.lines, fits = p.fit(l.text.Size(), false)
	}
	if fits {
		l.move(corner)
	}
	return fits
}

// below puts the words under the boards, if they fit there.
func (l *Layout) below(boards image.Point, body image.Rectangle, p *prose) (fits bool) {
	rows := body.Dy() - boards.Y
	if rows < body.Dy()/6 {
		return false
	}
	width := min(body.Dx()-2, max(widestBelow, boards.X))
	corner := body.Min.Add(image.Pt((body.Dx()-boards.X)/2, max(0, rows-9)/2))
	left := body.Min.X + (body.Dx()-width)/2
	l.text = image.Rect(left, corner.Y+boards.Y+min(rows/6, 1), left+width, body.Max.Y)
	if l.lines, fits = p.fit(l.text.Size(), true); fits {
		l.move(corner)
	}
	return fits
}

// Center shows one pane alone, as large as fits an area.
func Center(pane lesson.Pane, area image.Rectangle) *board.View {
	view := &board.View{Pane: pane, Scale: board.Digits}
	for view.Scale > board.Smallest && (view.Size().X > area.Dx() || view.Size().Y > area.Dy()) {
		view.Scale = view.Scale.Smaller()
	}
	view.At = area.Min.Add(area.Size().Sub(view.Size()).Div(2))
	return view
}
