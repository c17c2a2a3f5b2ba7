package quadtree

import (
	"image"
	"iter"
)

// Tree is a plane of cells. The zero Tree is empty.
type Tree struct {
	root *Node // larger than a tile, with 0,0 at the top left of its last quarter
}

// Placed is a node, and where its top left is.
type Placed struct {
	At   image.Point
	Node *Node
}

// Centered returns the plane that has a node at its middle. The node must be larger than a tile.
func Centered(root *Node) Tree {
	for root != nil && root.level > TileLevel+1 {
		q := root.quarters
		middle := Join([4]*Node{q[0].Quarters()[3], q[1].Quarters()[2], q[2].Quarters()[1], q[3].Quarters()[0]})
		if !root.bounds.In(square(root.level).Inset(1 << (root.level - 2))) {
			break
		}
		root = middle
	}
	return Tree{root: root}
}

// square returns the squares of a node, from its top left.
func square(level int) image.Rectangle { return image.Rect(0, 0, 1<<level, 1<<level) }

// Root returns the smallest node that holds every cell and has 0,0 at its middle.
func (t Tree) Root() *Node { return t.root }

// placedRoot returns the root with its place. The tree must not be empty.
func (t Tree) placedRoot() Placed { return Placed{At: t.root.corner(3).Mul(-1), Node: t.root} }

// rootAt returns the root with empty space around it, up to some level.
func (t Tree) rootAt(level int) *Node {
	root := t.root
	for root != nil && root.level < level {
		q := root.quarters
		root = Join([4]*Node{Join([4]*Node{3: q[0]}), Join([4]*Node{2: q[1]}), Join([4]*Node{1: q[2]}), Join([4]*Node{0: q[3]})})
	}
	return root
}

// level returns that of the root, or the least that a root can have.
func (t Tree) level() int {
	if t.root == nil {
		return TileLevel + 1
	}
	return t.root.level
}

// quarter returns one quarter of a node, with its place.
func (p Placed) quarter(i int) Placed {
	return Placed{At: p.At.Add(p.Node.corner(i)), Node: p.Node.quarters[i]}
}

// Population returns the number of live cells, or math.MaxInt if there are more.
func (t Tree) Population() int { return t.root.Population() }

// Tiles returns how many tiles have a live cell, or math.MaxInt if there are more.
func (t Tree) Tiles() int {
	if t.root == nil {
		return 0
	}
	return t.root.tiles
}

// Bounds returns the smallest block that holds every live cell.
func (t Tree) Bounds() image.Rectangle {
	if t.root == nil {
		return image.Rectangle{}
	}
	return t.root.bounds.Add(t.placedRoot().At)
}

// TileAt returns the tile that holds a square.
func (t Tree) TileAt(p image.Point) *Node {
	if t.root == nil || !p.Sub(t.placedRoot().At).In(square(t.root.level)) {
		return nil
	}
	p = p.Sub(t.placedRoot().At)
	n := t.root
	for n != nil && n.level > TileLevel {
		n = n.quarters[quarterOf(p, n.level)]
	}
	return n
}

// quarterOf returns the quarter that holds a square, in a node of some level. The square is counted from the top left
// of the node, or of any node that holds it.
func quarterOf(p image.Point, level int) int { return p.X>>(level-1)&1 + p.Y>>(level-1)&1*2 }

// Within yields the nodes of one level that may have a live cell inside r, in no set order.
// A tree that is smaller than that level yields the quarters of its root.
func (t Tree) Within(r image.Rectangle, level int) iter.Seq[Placed] {
	return func(yield func(Placed) bool) {
		if t.root != nil {
			t.placedRoot().walk(r, min(level, t.root.level-1), yield)
		}
	}
}

func (p Placed) walk(r image.Rectangle, level int, yield func(Placed) bool) (more bool) {
	if p.Node == nil || !p.Node.bounds.Add(p.At).Overlaps(r) {
		return true
	}
	if p.Node.level <= max(level, TileLevel) {
		return yield(p)
	}
	for i := range p.Node.quarters {
		if !p.quarter(i).walk(r, level, yield) {
			return false
		}
	}
	return true
}

// Bands yields the tiles a row of them at a time, in reading order.
func (t Tree) Bands() iter.Seq[[]Placed] {
	return func(yield func([]Placed) bool) {
		if t.root != nil {
			splitBand([]Placed{t.placedRoot()}, yield)
		}
	}
}

// splitBand halves a row of nodes, until they are tiles.
func splitBand(band []Placed, yield func([]Placed) bool) (more bool) {
	if len(band) == 0 {
		return true
	}
	if band[0].Node.level == TileLevel {
		return yield(band)
	}
	var halves [2][]Placed
	for _, p := range band {
		for i, quarter := range p.Node.quarters {
			if quarter != nil {
				halves[i/2] = append(halves[i/2], p.quarter(i))
			}
		}
	}
	return splitBand(halves[0], yield) && splitBand(halves[1], yield)
}
