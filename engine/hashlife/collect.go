package hashlife

import (
	"lifelesson/engine/parallel"
)

// collect forgets the squares that neither the pattern nor the stopped jump needs. It spares their results, and the newest
// third of each level, which the jump is likely to meet again, unless those too must go.
// It reports whether there is room to go on.
func (u *Universe) collect() bool {
	clear(u.exported)
	u.exportedBytes = 0
	u.compact(u.mark(true))
	if u.Bytes() > u.budget*2/3 {
		u.compact(u.mark(false))
	}
	return u.Bytes() <= u.budget*3/4
}

// numbering has an entry for each square, by level and id. It is 0 for one to forget.
type numbering [][]id

// mark finds the squares to keep. A node refers only to the level below, so one pass down the levels finds them all.
func (u *Universe) mark(generous bool) numbering {
	kept := make(numbering, len(u.tables))
	kept[leafLevel] = make([]id, len(u.leaves.items))
	for level := baseLevel; level < len(kept); level++ {
		kept[level] = make([]id, len(u.tables[level].items))
	}
	if generous {
		for _, marks := range kept {
			for i := len(marks) * 2 / 3; i < len(marks); i++ {
				marks[i] = 1
			}
		}
	}
	for _, s := range append(u.inUse, u.root) {
		kept[s.level][s.id] = 1
	}
	for level := len(kept) - 1; level >= baseLevel; level-- {
		below := kept[level-1]
		for i, n := range u.tables[level].items {
			parallel.YieldEvery(idsPerYield, i)
			if kept[level][i] == 0 {
				continue
			}
			for _, quarter := range n.quarters {
				below[quarter] = 1
			}
			if generous {
				below[n.results[0].middle()] = 1
				below[n.results[1].middle()] = 1
			}
		}
	}
	return kept
}

// compact drops the squares that are not marked, and numbers the rest anew.
func (u *Universe) compact(ids numbering) {
	u.leaves.reset(renumber(u.leaves.items, ids[leafLevel]))
	for level := baseLevel; level < len(ids); level++ {
		nodes := renumber(u.tables[level].items, ids[level])
		for i := range nodes {
			parallel.YieldEvery(idsPerYield, i)
			nodes[i].relink(ids[level-1])
		}
		u.tables[level].reset(nodes)
	}
	for i, s := range u.inUse {
		u.inUse[i].id = ids[s.level][s.id]
	}
	u.root.id = ids[u.root.level][u.root.id]
	u.treeRoot = square{}
}

// renumber moves the marked items to the front and returns them. It replaces each mark with the item's new id.
func renumber[T any](items []T, marks []id) []T {
	kept := items[:1]
	marks[0] = 0
	for i, mark := range marks {
		parallel.YieldEvery(idsPerYield, i)
		if mark != 0 {
			marks[i] = id(len(kept))
			kept = append(kept, items[i])
		}
	}
	return kept
}

// relink gives a node the new ids of the level below. It loses a result whose middle is gone.
func (n *node) relink(ids []id) {
	for i, quarter := range n.quarters {
		n.quarters[i] = ids[quarter]
	}
	for i, r := range n.results {
		n.results[i] = 0
		if middle := ids[r.middle()]; middle != 0 || r.middle() == 0 {
			n.results[i] = resultOf(middle, r.exponent())
		}
	}
}
