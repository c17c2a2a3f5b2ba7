package explain

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Cursor tells about the square under a board's cursor, giving away no more than the board shows.
func Cursor(board *scene.Board) phrase.Rich {
	switch {
	case board.Cursor == nil:
		return phrase.Rich{}
	case showsFate(board):
		return WhyOn(board, *board.Cursor)
	}
	return text.JustCounted.With(countOf(board.World, *board.Cursor, board.Names))
}

func showsFate(board *scene.Board) bool {
	return board.Counts >= scene.FateCounts || board.Tells(board.World.Inspect(*board.Cursor))
}

// Cursors tells about the cursor on each board that is not spare, or once if two boards agree.
// Among several boards, each paragraph is labeled with its board's title.
func Cursors(boards []scene.Board, tone scene.Tone) []scene.Paragraph {
	told := slices.DeleteFunc(slices.Clone(boards), func(b scene.Board) bool { return b.Cursor == nil || b.Spare })
	if len(told) == 2 && agree(&told[0], &told[1]) {
		told = told[:1]
		told[0].Title = text.InBoth
	}
	var paragraphs []scene.Paragraph
	for i, board := range told {
		p := scene.Paragraph{Words: Cursor(&board), Brief: brief(&board), Tone: tone, Joined: i > 0}
		if len(boards) > 1 {
			p.Words = text.Labeled.With(board.Title, p.Words)
			p.Brief = text.Labeled.With(board.Title, p.Brief)
		}
		paragraphs = append(paragraphs, p)
	}
	return paragraphs
}

// agree reports whether there is the same to tell about the cursors of two boards.
func agree(a, b *scene.Board) bool {
	square := *a.Cursor
	cellA := a.World.Inspect(square)
	cellB := b.World.Inspect(square)
	sameCount := cellA.Alive == cellB.Alive && cellA.Neighbors == cellB.Neighbors &&
		slices.Equal(namedNeighbors(a.World, square, a.Names), namedNeighbors(b.World, square, b.Names))
	sameFate := cellA == cellB && a.World.Space().OnRing(square) == b.World.Space().OnRing(square)
	return sameCount && showsFate(a) == showsFate(b) && (sameFate || !showsFate(a))
}

var briefFates = [...]phrase.Phrase{
	engine.StaysEmpty: text.BriefEmpty,
	engine.Survives:   text.LegendSurvives,
	engine.Dies:       text.LegendDies,
	engine.Born:       text.LegendBorn,
}

// brief is Cursor in the fewest words.
func brief(board *scene.Board) phrase.Rich {
	if board.Counts < scene.FateCounts {
		return Cursor(board)
	}
	cell := board.World.Inspect(*board.Cursor)
	fate := briefFates[cell.Fate]
	if cell.Blocked() {
		fate = text.BriefBlocked
	}
	return text.BriefFate.With(Name(board.Names, cell.At), text.Neighbors.Of(cell.Neighbors), fate)
}
