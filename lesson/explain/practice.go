package explain

import (
	"math/bits"
	"slices"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// practiceCells is how many cells a practice board has. Fewer seldom tell every mistake apart.
const practiceCells = 9

// practiceLayout returns the space of the practice boards under an edge, and the box that their cells span.
func practiceLayout(edge engine.Edge) (engine.Space, engine.Rect) {
	if edge == engine.Wrap {
		space := engine.Space{Edge: edge, Size: engine.Pt(6, 5)}
		return space, space.Rect()
	}
	space := engine.Space{Edge: engine.Dead, Size: engine.Pt(9, 8)}
	return space, space.Rect().Inset(2) // so that no birth meets the ring
}

// PracticeBoard returns a board of Life that tells the mistakes apart: under wrap or, for any other edge, clear of it.
// A seed puts every such board in an order of its own. This is the first from some position on, and its position,
// so a learner who goes on from there meets no board again until they have met them all.
func PracticeBoard(edge engine.Edge, seed uint64, from int) (*engine.World, int) {
	space, box := practiceLayout(edge)
	mistakes := MistakesUnder(edge)
	pairs := PairsUnder(edge)
	for position := from; ; position++ {
		cells := shuffled(uint64(position), seed, box.Dx()*box.Dy())
		if bits.OnesCount64(cells) != practiceCells {
			continue
		}
		parallel.Yield()
		board, bounds := scatter(space, box, cells)
		if (edge == engine.Wrap || bounds == box) && tellsApart(board, mistakes, pairs) {
			w, _ := engine.New(space, engine.Life) // the size is a valid one
			return board.into(w), position
		}
	}
}

// shuffled maps the numbers of some width in bits one to one onto themselves, in another way for each seed.
func shuffled(n, seed uint64, width int) uint64 {
	const odd = 0x9e3779b97f4a7c15
	mask := uint64(1)<<width - 1
	for range 3 {
		seed = (seed ^ seed>>32) * odd
		n = (n + seed>>32) * odd & mask
		n ^= n >> (width / 2)
	}
	return n
}

// scatter returns a board with a cell on each square of a box whose bit is set, and the bounds of those cells.
func scatter(space engine.Space, box engine.Rect, cells uint64) (board grid, bounds engine.Rect) {
	board = emptyGrid(space, box.Inset(-1).Intersect(space.Rect()))
	for square := range engine.Squares(box) {
		if cells&1 == 1 {
			board.alive[board.index(square)] = true
			bounds = bounds.Union(engine.Square(square))
		}
		cells >>= 1
	}
	return board, bounds
}

// tellsApart reports whether each mistake gives a drawing of its own that is more than a slip from right, and no pair
// gives the right drawing or that of a mistake outside the pair.
func tellsApart(board grid, mistakes []Mistake, pairs [][]Mistake) bool {
	right := method{rule: engine.Life}.next(board)
	var drawings []grid
	for _, mistake := range slices.Backward(mistakes) { // the later ones rule out more boards
		drawing := methodOf(engine.Life, mistake).next(board)
		if drawing.distance(right) < leastDiagnosed || slices.ContainsFunc(drawings, drawing.equal) {
			return false
		}
		drawings = append(drawings, drawing)
	}
	slices.Reverse(drawings)
	for _, pair := range pairs {
		drawing := methodOf(engine.Life, pair...).next(board)
		i := slices.IndexFunc(drawings, drawing.equal)
		if drawing.equal(right) || i >= 0 && !mistakes[i].partOf(pair) {
			return false
		}
	}
	return true
}
