package format

import (
	"strings"
	"unsafe"

	"lifelesson/engine"
	"lifelesson/engine/quadtree"
	"lifelesson/patterns/phrase"
)

// A macrocell file is a quadtree, with one node on each line and the root last. A node of level n is a square of
// side 2^n. It is either a leaf, which spells out its cells, or its level and the numbers of four earlier nodes.
const macrocellLabel = "[M2]"

// gollyCenter is the top left of the root's southeast quarter.
var gollyCenter = engine.Pt(0, 1)

// treeLimit returns the most bytes that a tree may hold. Reading a file holds three: its lines, their tree, and that
// tree in its place.
func treeLimit() int { return engine.MemoryLimit() / 3 }

const (
	leafLevel = 3
	leafSide  = 1 << leafLevel
	maxNodes  = 5_000_000 // more than a real file fits in maxText
)

var (
	leafAdvice = phrase.New("a leaf is at most 8x8, with * for live, . for dead and $ for the next row",
		"葉は8x8以内で、生きたセルは*、空きマスは.、次の行は$で書いてください")
	badNode = phrase.New("cannot read the node; write its level, then four earlier nodes of the level below, or 0 for none",
		"ノードが読めません。レベルのあとに、1つ下のレベルの定義済みノード（空なら0）を4つ書いてください")
	tooManyNodes = phrase.New("a macrocell file is limited to %v lines; use a smaller pattern",
		"macrocellファイルは%v行が上限です。もっと小さいパターンを使ってください")
	looseNodes = phrase.New("the last node is not the root of the others, so the file seems cut short; fetch it again",
		"最後のノードが全体の根になっておらず、ファイルが途中で切れているようです。入手し直してください")
)

// node is one square of a quadtree. The zero node is empty, and stands in at any level.
type node struct {
	quarters [4]int32 // indexes into the tree, in reading order
	cells    uint64   // up to leafLevel: a byte for each row
	level    uint8
}

// halfSide returns the side of one of n's quarters.
func (n node) halfSide() int { return (1 << n.level) / 2 }

// corner returns the top left of one quarter of n.
func (n node) corner(quarter int) engine.Point {
	return engine.Pt(quarter%2, quarter/2).Mul(n.halfSide())
}

// nodeList holds nodes by their numbers in the file. Number 0 is the empty node.
type nodeList []node

func (t nodeList) root() node { return t[len(t)-1] }

func parseMacrocell(m *metadata, text string) (cellReader, error) {
	if err := m.readComments(text); err != nil {
		return nil, err
	}
	tree, err := readNodes(m, text)
	if err != nil {
		return nil, err
	}
	return tree.addCells, nil
}

func checkLineCount(lines int) error {
	if limit := min(maxNodes, treeLimit()/int(unsafe.Sizeof(node{}))); lines > limit {
		return tooManyNodes.With(phrase.Number(limit)).Err()
	}
	return nil
}

// readNodes reads the nodes, and the generation.
func readNodes(m *metadata, text string) (nodeList, error) {
	lineCount := strings.Count(text, "\n")
	if err := checkLineCount(lineCount); err != nil {
		return nil, err
	}
	tree := make(nodeList, 1, 1+lineCount)
	var sawLabel bool
	var rootLine line
	for l := range lines(text) {
		generation, isGeneration := strings.CutPrefix(l.text, "#G ")
		switch {
		case isGeneration:
			if err := m.setGeneration(strings.TrimSpace(generation)); err != nil {
				return nil, l.fault(err)
			}
		case !sawLabel:
			sawLabel = strings.HasPrefix(l.text, macrocellLabel)
		case l.hasCells():
			n, err := tree.readNode(m, l)
			if err != nil {
				return nil, err
			}
			tree = append(tree, n)
			rootLine = l
		}
	}
	for _, n := range tree[:len(tree)-1] {
		if n.level >= tree.root().level {
			return nil, rootLine.fault(looseNodes.Err())
		}
	}
	return tree, nil
}

func (t nodeList) readNode(m *metadata, l line) (node, error) {
	if !isDigit(l.text[0]) {
		return readLeaf(l)
	}
	var numbers [5]int // the level, and four quarters
	count := 0
	for field := range strings.FieldsSeq(l.text) {
		number, ok := parseInt(field)
		if !ok || number < 0 || count == len(numbers) {
			return node{}, l.fault(badNode.Err())
		}
		numbers[count] = number
		count++
	}
	level := numbers[0]
	if count < len(numbers) || level == 0 {
		return node{}, l.fault(badNode.Err())
	}
	if level > quadtree.MaxLevel {
		return node{}, l.fault(tooFar.Err())
	}
	n, err := t.join(m, uint8(level), numbers[1:])
	return n, l.fault(err)
}

func readLeaf(l line) (node, error) {
	n := node{level: leafLevel}
	var x, y int
	for i, mark := range l.text {
		switch {
		case mark == '$':
			x = 0
			y++
		case mark == '.':
			x++
		case mark == '*' && x < leafSide && y < leafSide:
			n.cells |= 1 << (y*leafSide + x)
			x++
		default:
			return node{}, l.badMark(i, leafAdvice)
		}
	}
	return n, nil
}

// join makes a node from the numbers of its four quarters.
func (t nodeList) join(m *metadata, level uint8, numbers []int) (node, error) {
	n := node{level: level}
	for i, number := range numbers {
		quarter, err := t.quarter(m, level, number)
		if err != nil {
			return node{}, err
		}
		if level <= leafLevel {
			at := n.corner(i)
			n.cells |= quarter.cells << (at.Y*leafSide + at.X)
		} else {
			n.quarters[i] = int32(number)
		}
	}
	return n, nil
}

// quarter returns the node that a number stands for, in a node of some level.
// At level 1, which LifeHistory files have, the number is the state of one cell.
func (t nodeList) quarter(m *metadata, level uint8, number int) (node, error) {
	if level == 1 {
		alive, err := m.isAlive(number)
		if !alive {
			return node{}, err
		}
		return node{cells: 1}, nil
	}
	if number >= len(t) || (number > 0 && t[number].level != level-1) {
		return node{}, badNode.Err()
	}
	return t[number], nil
}
