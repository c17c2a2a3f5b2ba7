package format

import (
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// A node of level n is a square of side 2^n.
const (
	leafLevel = 3
	leafSide  = 1 << leafLevel
	tileLevel = 6
	maxLevel  = 62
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

// node is one square of a macrocell tree. The zero node is empty, and stands in at any level.
type node struct {
	quarters [4]int32 // in reading order
	cells    uint64   // up to leafLevel: a byte for each row
	tiles    int32    // how many tile-sized nodes with cells lie under it, up to engine.MaxTiles
	level    uint8
}

type tree []node

func (t tree) root() node { return t[len(t)-1] }

func readMacrocell(d *draft, text string) (drawing, error) {
	if err := d.noteComments(text); err != nil {
		return nil, err
	}
	t, err := readTree(d, text)
	if err != nil {
		return nil, err
	}
	root := t.root()
	if int(root.tiles) >= engine.MaxTiles {
		return nil, tooManyTiles.Err()
	}
	// Golly puts the top left of the root's southeast quarter at 0,1.
	half := 1 << root.level / 2
	return func(p *pen) error { return t.draw(p, root, engine.Pt(-half, 1-half)) }, nil
}

func readTree(d *draft, text string) (tree, error) {
	length := strings.Count(text, "\n")
	if length > maxNodes {
		return nil, tooManyNodes.With(phrase.Number(maxNodes)).Err()
	}
	t, started := make(tree, 1, 1+length), false
	var last line
	for l := range lines(text) {
		if generation, ok := strings.CutPrefix(l.text, "#G "); ok {
			if err := d.setGeneration(strings.TrimSpace(generation)); err != nil {
				return nil, l.fault(err)
			}
		}
		if !started || !l.hasCells() {
			started = started || strings.HasPrefix(l.text, "[M2]")
			continue
		}
		n, err := t.readNode(d, l)
		if err != nil {
			return nil, err
		}
		t, last = append(t, n), l
	}
	if slices.ContainsFunc(t[:len(t)-1], func(n node) bool { return n.level >= t.root().level }) {
		return nil, last.fault(looseNodes.Err())
	}
	return t, nil
}

func (t tree) readNode(d *draft, l line) (node, error) {
	if l.text[0] < '0' || l.text[0] > '9' {
		return readLeaf(l)
	}
	var numbers []int
	for field := range strings.FieldsSeq(l.text) {
		n, ok := integer(field)
		if numbers = append(numbers, n); !ok || n < 0 || len(numbers) > 5 {
			return node{}, l.fault(badNode.Err())
		}
	}
	switch {
	case len(numbers) < 5 || numbers[0] == 0:
		return node{}, l.fault(badNode.Err())
	case numbers[0] > maxLevel:
		return node{}, l.fault(tooFar.Err())
	}
	n, err := t.join(d, uint8(numbers[0]), numbers[1:])
	return n, l.fault(err)
}

// join makes a node from four quarters. At level 1, which LifeHistory files have, they are the states of cells.
func (t tree) join(d *draft, level uint8, quarters []int) (node, error) {
	n := node{level: level}
	for i, number := range quarters {
		var quarter node
		switch {
		case level == 1:
			if alive, err := d.alive(number); err != nil {
				return n, err
			} else if alive {
				quarter = node{cells: 1, tiles: 1}
			}
		case number >= len(t) || number > 0 && t[number].level != level-1:
			return n, badNode.Err()
		default:
			quarter, n.quarters[i] = t[number], int32(number)
		}
		if at := n.corner(i); level <= leafLevel {
			n.cells |= quarter.cells << (at.Y*leafSide + at.X)
		}
		n.tiles = min(n.tiles+quarter.tiles, int32(engine.MaxTiles))
	}
	if level <= tileLevel {
		n.tiles = min(n.tiles, 1)
	}
	return n, nil
}

func readLeaf(l line) (node, error) {
	n, x, y := node{level: leafLevel}, 0, 0
	for i, mark := range l.text {
		switch {
		case mark == '$':
			x, y = 0, y+1
		case mark == '.':
			x++
		case mark == '*' && x < leafSide && y < leafSide:
			n.cells, n.tiles = n.cells|1<<(y*leafSide+x), 1
			x++
		default:
			return n, l.stranger(i, leafAdvice)
		}
	}
	return n, nil
}

// corner returns the top left of one quarter of n.
func (n node) corner(quarter int) engine.Point {
	return engine.Pt(quarter%2, quarter/2).Mul(1 << n.level / 2)
}

func (t tree) draw(p *pen, n node, at engine.Point) error {
	if n.tiles == 0 {
		return nil
	}
	if n.level > tileLevel {
		for i, quarter := range n.quarters {
			if err := t.draw(p, t[quarter], at.Add(n.corner(i))); err != nil {
				return err
			}
		}
		return nil
	}
	var rows [engine.TileSide]uint64
	t.flatten(&rows, n, engine.Point{})
	for y, row := range &rows {
		if err := p.add(engine.Strip{At: at.Add(engine.Pt(0, y)), Bits: row}); err != nil {
			return err
		}
	}
	return nil
}

func (t tree) flatten(rows *[engine.TileSide]uint64, n node, at engine.Point) {
	for cells := n.cells; cells != 0; cells, at.Y = cells>>leafSide, at.Y+1 {
		rows[at.Y] |= cells & 0xff << at.X
	}
	if n.level > leafLevel && n.tiles > 0 {
		for i, quarter := range n.quarters {
			t.flatten(rows, t[quarter], at.Add(n.corner(i)))
		}
	}
}
