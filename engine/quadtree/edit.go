package quadtree

import (
	"image"
	"math/bits"
	"slices"

	"lifelesson/engine/parallel"
)

// nodesPerYield is how much work passes between calls of parallel.Yield.
const nodesPerYield = 256

// Replace returns the tree with some tiles replaced. Each must lie at a multiple of TileSide, in a place of its own.
func (t Tree) Replace(tiles ...Placed) Tree {
	level := t.level()
	for _, tile := range tiles {
		reach := max(tile.At.X, ^tile.At.X, tile.At.Y, ^tile.At.Y)
		level = max(level, bits.Len(uint(reach))+1)
	}
	fromCorner := slices.Clone(tiles)
	for i := range fromCorner {
		fromCorner[i].At = fromCorner[i].At.Add(square(level - 1).Max)
	}
	return Centered(replace(t.rootAt(level), level, fromCorner))
}

// replace returns a node with some of its tiles replaced. It reorders them.
func replace(n *Node, level int, tiles []Placed) *Node {
	if len(tiles) == 0 {
		return n
	}
	if level == TileLevel {
		return tiles[0].Node
	}
	if len(tiles) >= nodesPerYield {
		parallel.Yield()
	}
	quarters := n.Quarters()
	for i := range quarters {
		inside := 0
		for j, tile := range tiles {
			if quarterOf(tile.At, level) == i {
				tiles[inside], tiles[j] = tile, tiles[inside]
				inside++
			}
		}
		quarters[i] = replace(quarters[i], level-1, tiles[:inside])
		tiles = tiles[inside:]
	}
	return Join(quarters)
}

// Without returns the tree with no live cell inside r.
func (t Tree) Without(r image.Rectangle) Tree {
	if t.root == nil {
		return t
	}
	return Centered(erasures{}.erase(t.root, r.Sub(t.placedRoot().At)))
}

// erasures remembers what is left of each node, since a long side of a block cuts many alike.
type erasures map[erasure]*Node

type erasure struct {
	node  *Node
	block image.Rectangle
}

// erase returns a node without a block, which is counted from the node's top left.
func (done erasures) erase(n *Node, block image.Rectangle) *Node {
	if n == nil || !n.bounds.Overlaps(block) {
		return n
	}
	if n.bounds.In(block) {
		return nil
	}
	block = block.Intersect(n.bounds)
	key := erasure{node: n, block: block}
	if left, known := done[key]; known {
		return left
	}
	parallel.YieldEvery(nodesPerYield, len(done))
	if n.level == TileLevel {
		cells := n.Grid()
		for y := block.Min.Y; y < block.Max.Y; y++ {
			cells[y] &^= (1<<block.Dx() - 1) << block.Min.X
		}
		done[key] = NewTile(&cells)
		return done[key]
	}
	var quarters [4]*Node
	for i, quarter := range n.quarters {
		quarters[i] = done.erase(quarter, block.Sub(n.corner(i)))
	}
	done[key] = Join(quarters)
	return done[key]
}
