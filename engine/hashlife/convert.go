package hashlife

import (
	"lifelesson/engine/kernel"
	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
)

const (
	nodesPerYield = 256
	entryBytes    = 40 // of one node in Universe.exported

	rowsPerWord = quadtree.TileSide / kernel.LeafSide // in a leaf
	leafRowMask = 1<<kernel.LeafSide - 1
)

// Load makes a tree the pattern. What is known about squares stays, so one that is like the last goes faster.
func (u *Universe) Load(tree quadtree.Tree) {
	if tree != u.tree || u.treeRoot.level == 0 {
		u.tree = tree
		u.treeRoot = square{level: minRootLevel}
		if root := tree.Root(); root != nil {
			u.treeRoot = square{level: int32(root.Level()), id: u.load(root, map[*quadtree.Node]id{})}
		}
	}
	u.root = u.treeRoot
}

func (u *Universe) load(n *quadtree.Node, loaded map[*quadtree.Node]id) id {
	if n == nil {
		return 0
	}
	known, ok := loaded[n]
	if ok {
		return known
	}
	if n.Level() == quadtree.TileLevel {
		cells := n.Grid()
		known = u.loadCells(&cells, quadtree.TileLevel, 0, 0)
	} else {
		q := n.Quarters()
		known = u.tables[n.Level()].join(u.load(q[0], loaded), u.load(q[1], loaded), u.load(q[2], loaded), u.load(q[3], loaded))
	}
	parallel.YieldEvery(nodesPerYield, len(loaded))
	loaded[n] = known
	return known
}

// loadCells returns the square of a tile whose top left is at x,y.
func (u *Universe) loadCells(cells *quadtree.Grid, level, x, y int) id {
	if level == leafLevel {
		var leaf kernel.Leaf
		for i, row := range cells[y:][:kernel.LeafSide] {
			leaf[i/rowsPerWord] |= row >> x & leafRowMask << (i % rowsPerWord * kernel.LeafSide)
		}
		return u.leaves.intern(&leaf)
	}
	half := 1 << (level - 1)
	var q [4]id
	for i := range q {
		q[i] = u.loadCells(cells, level-1, x+i%2*half, y+i/2*half)
	}
	return u.tables[level].join(q[0], q[1], q[2], q[3])
}

// Tree returns the pattern, and the memory that it does not share with the trees returned before.
func (u *Universe) Tree() (tree quadtree.Tree, newBytes int) {
	before := u.exportedBytes
	if u.root != u.treeRoot {
		u.tree = quadtree.Centered(u.export(u.root))
		u.treeRoot = u.root
	}
	return u.tree, u.exportedBytes - before
}

func (u *Universe) export(s square) *quadtree.Node {
	if s.id == 0 {
		return nil
	}
	n := u.exported[s]
	if n != nil {
		return n
	}
	if s.level == quadtree.TileLevel {
		var cells quadtree.Grid
		u.exportCells(&cells, quadtree.TileLevel, s.id, 0, 0)
		n = quadtree.NewTile(&cells)
	} else {
		var quarters [4]*quadtree.Node
		for i, quarter := range u.tables[s.level].items[s.id].quarters {
			quarters[i] = u.export(square{level: s.level - 1, id: quarter})
		}
		n = quadtree.Join(quarters)
	}
	parallel.YieldEvery(nodesPerYield, len(u.exported))
	u.exported[s] = n
	u.exportedBytes += n.Bytes() + entryBytes
	return n
}

// exportCells draws a square in a tile, with its top left at x,y.
func (u *Universe) exportCells(cells *quadtree.Grid, level int, n id, x, y int) {
	if n == 0 {
		return
	}
	if level == leafLevel {
		leaf := &u.leaves.items[n]
		for i := range kernel.LeafSide {
			cells[y+i] |= leaf[i/rowsPerWord] >> (i % rowsPerWord * kernel.LeafSide) & leafRowMask << x
		}
		return
	}
	half := 1 << (level - 1)
	for i, quarter := range u.tables[level].items[n].quarters {
		u.exportCells(cells, level-1, quarter, x+i%2*half, y+i/2*half)
	}
}
