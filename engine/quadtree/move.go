package quadtree

import (
	"errors"
	"image"
	"math/bits"

	"lifelesson/engine/parallel"
)

// ErrTooLarge means that a tree would need more memory than it may have.
var ErrTooLarge = errors.New("the tree is too large")

// Moved returns the tree with every cell moved by shift. Moved squares may repeat less, so it takes a limit on the
// memory of the new nodes, and fails with ErrTooLarge. The cells must stay well inside a node of MaxLevel.
func (t Tree) Moved(shift image.Point, maxBytes int) (Tree, error) {
	if t.root == nil || shift == (image.Point{}) {
		return t, nil
	}
	reach := max(shift.X, -shift.X, shift.Y, -shift.Y)
	level := max(t.level(), bits.Len(uint(reach))+1) + 1

	// The moved root is a window on a square of twice its side, with the old root at the middle.
	m := mover{done: map[[4]*Node]*Node{}, bytesLeft: maxBytes}
	root := m.window(t.rootAt(level+1).quarters, level, square(level-1).Max.Sub(shift))
	if m.bytesLeft < 0 {
		return Tree{}, ErrTooLarge
	}
	return Centered(root), nil
}

// mover remembers each window. At any one level they all have the same offset.
type mover struct {
	done      map[[4]*Node]*Node
	bytesLeft int
}

// windowBytes is what remembering a window costs.
const windowBytes = 96

// window returns the node that starts at an offset in a square of four nodes of its own level. The offset is inside the first.
func (m *mover) window(four [4]*Node, level int, offset image.Point) *Node {
	// Leaving out what the window does not reach lets more windows be the same.
	for i, n := range four {
		if n != nil && !n.bounds.Add(image.Pt(i%2, i/2).Mul(1<<level)).Overlaps(square(level).Add(offset)) {
			four[i] = nil
		}
	}
	if four == [4]*Node{} || m.bytesLeft < 0 {
		return nil
	}
	n, known := m.done[four]
	if known {
		return n
	}
	if level == TileLevel {
		n = tileWindow(four, offset)
	} else {
		n = m.joinWindows(four, level, offset)
	}
	parallel.YieldEvery(nodesPerYield, len(m.done))
	m.done[four] = n
	m.bytesLeft -= n.Bytes() + windowBytes
	return n
}

// joinWindows makes a window from its quarters. Each is a window on four of the sixteen nodes that are a level down.
func (m *mover) joinWindows(four [4]*Node, level int, offset image.Point) *Node {
	half := square(level - 1)
	first := offset.Div(half.Dx())
	var quarters [4]*Node
	for i := range quarters {
		var inner [4]*Node
		for j := range inner {
			at := first.Add(image.Pt(i%2+j%2, i/2+j/2))
			inner[j] = four[quarterOf(at, 2)].Quarters()[quarterOf(at, 1)]
		}
		quarters[i] = m.window(inner, level-1, offset.Mod(half))
	}
	return Join(quarters)
}

func tileWindow(four [4]*Node, offset image.Point) *Node {
	grids := [4]Grid{four[0].Grid(), four[1].Grid(), four[2].Grid(), four[3].Grid()}
	var cells Grid
	for y := range cells {
		from := y + offset.Y
		left := from / TileSide * 2
		cells[y] = grids[left][from%TileSide]>>offset.X | grids[left+1][from%TileSide]<<(TileSide-offset.X)
	}
	return NewTile(&cells)
}
