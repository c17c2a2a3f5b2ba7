package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lifelesson/engine"
)

// scattered returns the same random cells as tiles and as a tree.
func scattered(t *testing.T, random *rand.Rand) []*engine.World {
	t.Helper()
	tiles := engine.Plane(engine.Life)
	for range 300 {
		_ = tiles.Set(engine.Pt(random.IntN(900)-450, random.IntN(900)-450), true)
	}
	tree, err := engine.FromTree(engine.Life, tiles.Tree(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return []*engine.World{tiles, tree}
}

func TestCountBlocksAgreesWithTheCells(t *testing.T) {
	for _, w := range scattered(t, rand.New(rand.NewPCG(1, 2))) {
		for side := 1; side <= 256; side *= 2 {
			r := engine.Rect{Min: engine.Pt(-256, -512), Max: engine.Pt(512, 256)}
			if side < engine.TileSide {
				r = r.Add(engine.Pt(3, 5))
			}
			got, size := w.CountBlocks(r, side)
			want := make([]int, len(got))
			for cell := range w.Part(r).Cells() {
				block := cell.Sub(r.Min).Div(side)
				want[block.Y*size.X+block.X]++
			}
			if !slices.Equal(got, want) || size != r.Size().Div(side) {
				t.Errorf("as a tree: %v; blocks of %d differ", w.IsTree(), side)
			}
		}
	}
}

func TestNearestFindsTheLeastDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, w := range scattered(t, random) {
		for range 200 {
			from := engine.Pt(random.IntN(1200)-600, random.IntN(1200)-600)
			r := engine.Square(from).Inset(-random.IntN(200))
			var distances []int
			for cell := range w.Part(r).Cells() {
				distances = append(distances, engine.Distance(cell.Sub(from)))
			}
			cell, found := w.Nearest(from, r)
			if found != (distances != nil) || found && (!w.Alive(cell) || engine.Distance(cell.Sub(from)) != slices.Min(distances)) {
				t.Fatalf("as a tree: %v; from %v in %v it found %v, %v", w.IsTree(), from, r, cell, found)
			}
		}
	}
}

func TestPastingOnATreeIsAsOnTiles(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	worlds := scattered(t, random)
	added := scattered(t, random)[0]
	for _, w := range worlds {
		if err := w.Paste(added, engine.Pt(-37, 101)); err != nil {
			t.Fatal(err)
		}
	}
	if !worlds[0].Equal(worlds[1]) || !worlds[1].IsTree() {
		t.Errorf("the tiles have %d cells, and the tree %d", worlds[0].Population(), worlds[1].Population())
	}
}

func TestALargeTreeOnScreenStaysOne(t *testing.T) {
	soup := engine.Plane(engine.Life)
	random := rand.New(rand.NewPCG(7, 8))
	for tile := range engine.Squares(engine.Rect{Max: engine.Pt(66, 66)}) {
		for y := range 3 {
			_ = soup.Add(engine.Strip{At: tile.Mul(engine.TileSide).Add(engine.Pt(0, y)), Bits: random.Uint64()})
		}
	}
	w, err := engine.FromTree(engine.Life, soup.Tree(), 0)
	if err != nil {
		t.Fatal(err)
	}
	w.PutOnScreen()
	if err := w.Advance(8); err != nil || !w.Large() || !w.Equal(soup.After(8)) {
		t.Errorf("it has %d cells, as a tree: %v, after %v", w.Population(), w.IsTree(), err)
	}
}
