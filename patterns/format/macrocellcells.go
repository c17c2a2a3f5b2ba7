package format

import (
	"errors"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

const tilesPerYield = 64

// addCells gives the cells of a macrocell file to a builder. On the plane they stay a tree.
func (t nodeList) addCells(b *builder) error {
	c := treeBuilder{nodes: t, built: make([]*quadtree.Node, len(t))}
	tree, center := c.buildRoot()
	if c.bytes > treeLimit() {
		return tooManyTilesError()
	}
	if !tree.Bounds().Add(center).Add(b.meta.origin).In(b.meta.allowed) {
		return b.outsideError()
	}
	tree, err := tree.Moved(center, treeLimit())
	if errors.Is(err, quadtree.ErrTooLarge) {
		return tooManyTilesError()
	}
	w, err := engine.FromTree(b.meta.rule, tree, c.bytes)
	if err != nil {
		return err
	}
	if !b.meta.space.HasSize() {
		w.SetGeneration(b.meta.generation)
		*b.world = *w
		return nil
	}
	for strip := range w.Strips() {
		if err := b.addStrip(strip); err != nil {
			return err
		}
	}
	return nil
}

// treeBuilder turns a file's nodes into the engine's, whose smallest is a tile.
type treeBuilder struct {
	nodes nodeList
	built []*quadtree.Node // by number
	bytes int
}

// buildRoot returns the tree, and where in the file its 0,0 is.
func (c *treeBuilder) buildRoot() (tree quadtree.Tree, center engine.Point) {
	for i, n := range c.nodes {
		if n.level >= quadtree.TileLevel && c.bytes <= treeLimit() {
			parallel.YieldEvery(tilesPerYield, i)
			c.built[i] = c.build(n)
			c.bytes += c.built[i].Bytes()
		}
	}
	root := c.nodes.root()
	if root.level > quadtree.TileLevel {
		return quadtree.Centered(c.built[len(c.built)-1]), gollyCenter
	}
	return tree.Replace(quadtree.Placed{Node: c.build(root)}), gollyCenter.Sub(root.corner(3))
}

// build returns a node whose quarters have been built. One that is smaller than a tile lies at the top left of one.
func (c *treeBuilder) build(n node) *quadtree.Node {
	if n.level > quadtree.TileLevel {
		q := n.quarters
		return quadtree.Join([4]*quadtree.Node{c.built[q[0]], c.built[q[1]], c.built[q[2]], c.built[q[3]]})
	}
	var rows quadtree.Grid
	c.flatten(&rows, n, engine.Point{})
	return quadtree.NewTile(&rows)
}

// flatten sets the cells of n in the rows of a tile, at a place in that tile.
func (c *treeBuilder) flatten(rows *quadtree.Grid, n node, at engine.Point) {
	for i, quarter := range n.quarters {
		if quarter != 0 {
			c.flatten(rows, c.nodes[quarter], at.Add(n.corner(i)))
		}
	}
	y := at.Y
	for cells := n.cells; cells != 0; cells >>= leafSide {
		rows[y] |= (cells & lowBits(leafSide)) << at.X
		y++
	}
}
