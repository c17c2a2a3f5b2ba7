package format

import (
	"bytes"
	"fmt"
	"math/bits"
	"strings"

	"lifelesson/engine"
	"lifelesson/engine/parallel"
	"lifelesson/engine/quadtree"
	"lifelesson/patterns"
)

func writeMacrocell(out *output, p patterns.Pattern) error {
	tree, err := p.World.Tree().Moved(gollyCenter.Mul(-1), treeLimit())
	if err == nil {
		_, err = tree.Moved(gollyCenter, treeLimit()) // as opening the file will
	}
	if err != nil {
		return tooManyTilesError()
	}
	out.write(fmt.Sprintf("%s (lifelesson)\n#R %v\n#G %d\n", macrocellLabel, p.World.Rule(), p.World.Generation()))
	out.writeNotes(p, "#N ", "#O ", "#C ")
	w := nodeWriter{out: out, byLine: map[string]int{}, byNode: map[*quadtree.Node]int{}}
	if w.writeNode(tree.Root()) == 0 {
		out.write("4 0 0 0 0\n") // an empty root
	}
	return checkLineCount(bytes.Count(out.text.Bytes(), []byte("\n")))
}

// nodeWriter writes each distinct node once, after its quarters. Its methods return the node's number in the file.
type nodeWriter struct {
	out    *output
	byLine map[string]int
	byNode map[*quadtree.Node]int
}

func (w *nodeWriter) writeNode(n *quadtree.Node) int {
	number, written := w.byNode[n]
	if written || n == nil || w.out.full {
		return number
	}
	if n.Level() == quadtree.TileLevel {
		cells := n.Grid()
		number = w.writeCells(&cells, quadtree.TileLevel, engine.Point{})
	} else {
		var quarters [4]int
		for i, quarter := range n.Quarters() {
			quarters[i] = w.writeNode(quarter)
		}
		number = w.writeQuarters(n.Level(), quarters)
	}
	parallel.YieldEvery(tilesPerYield, len(w.byNode))
	w.byNode[n] = number
	return number
}

// writeCells writes the square of a tile whose top left is at some place.
func (w *nodeWriter) writeCells(cells *quadtree.Grid, level int, at engine.Point) int {
	if level == leafLevel {
		return w.writeLeaf(cells[at.Y:][:leafSide], at.X)
	}
	var quarters [4]int
	for i := range quarters {
		quarters[i] = w.writeCells(cells, level-1, at.Add(node{level: uint8(level)}.corner(i)))
	}
	return w.writeQuarters(level, quarters)
}

// writeLeaf leaves out the dead cells at the end of a row, and the dead rows at the end.
func (w *nodeWriter) writeLeaf(rows []uint64, left int) int {
	var marks [leafSide * (leafSide + 1)]byte
	line := marks[:0]
	for _, row := range rows {
		row = row >> left & lowBits(leafSide)
		for x := range bits.Len64(row) {
			line = append(line, ".*"[row>>x&1])
		}
		line = append(line, '$')
	}
	if cells := strings.TrimRight(string(line), "$"); cells != "" {
		return w.writeLine(cells + "$\n")
	}
	return 0
}

func (w *nodeWriter) writeQuarters(level int, q [4]int) int {
	if q == [4]int{} {
		return 0
	}
	return w.writeLine(fmt.Sprintln(level, q[0], q[1], q[2], q[3]))
}

func (w *nodeWriter) writeLine(line string) int {
	if w.byLine[line] == 0 {
		w.out.write(line)
		w.byLine[line] = len(w.byLine) + 1
	}
	return w.byLine[line]
}
