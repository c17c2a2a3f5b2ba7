package engine

import (
	"errors"
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lifelesson/engine/quadtree"
)

const gosperGun = "........................O/......................O.O/............OO......OO............OO/" +
	"...........O...O....OO............OO/OO........O.....O...OO/OO........O...O.OO....O.O/" +
	"..........O.....O.......O/...........O...O/............OO"

func never() bool { return false }

// drawPlane returns a few patches on the plane, far from 0,0 or around it.
func drawPlane(t *rapid.T) reference {
	r := drawReference(t)
	along := rapid.SampledFrom([]int{0, -100, -1 << 20, 1<<33 - 60, -999_999_000_000})
	shift := Pt(along.Draw(t, "across"), along.Draw(t, "down"))
	moved := reference{rule: r.rule, live: map[Point]bool{}}
	for p := range r.live {
		moved.live[p.Add(shift)] = true
	}
	return moved
}

func TestATreeIsReadSteppedAndEditedAsTheReferenceIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawPlane(t)
		w := r.world(t)
		for range 3 {
			n := rapid.IntRange(1, 9).Draw(t, "generations")
			must(t, w.JumpUntil(n, never))
			before := r
			for range n {
				before = r
				r = r.next()
			}
			r.check(t, w)
			if n == 1 {
				checkTurnover(t, w, before.world(t).After(1))
			}
			tiles := r.world(t)
			middle := Middle(w.Bounds())
			block := Square(middle).Inset(-rapid.IntRange(0, 70).Draw(t, "reach"))
			checkReadsAlike(t, w, tiles, block)

			w.Erase(block)
			for _, p := range cellsWithin(tiles, block) {
				delete(r.live, p)
			}
			strip := Strip{At: middle.Add(Pt(-200, 3)), Bits: rapid.Uint64().Draw(t, "strip")}
			must(t, w.Add(strip))
			for p := range strip.Cells() {
				r.live[p] = true
			}
			r.check(t, w)
			r.check(t, w.AsTiles())
		}
	})
}

func checkTurnover(t *rapid.T, tree, tiles *World) {
	births, deaths := tree.Turnover()
	if wantBirths, wantDeaths := tiles.Turnover(); births != wantBirths || deaths != wantDeaths {
		t.Fatalf("got +%d -%d, want +%d -%d", births, deaths, wantBirths, wantDeaths)
	}
}

func checkReadsAlike(t *rapid.T, tree, tiles *World, block Rect) {
	if tree.Bounds() != tiles.Bounds() || !tree.Equal(tiles) || !tiles.Equal(tree) || tree.Empty() != tiles.Empty() {
		t.Fatalf("the tree has bounds %v, and tiles %v", tree.Bounds(), tiles.Bounds())
	}
	if got, want := cellsWithin(tree, block), cellsWithin(tiles, block); !slices.Equal(got, want) {
		t.Fatalf("within %v: got %v, want %v", block, got, want)
	}
	for p := range Squares(Square(tree.Bounds().Min).Inset(-3)) {
		if tree.Inspect(p) != tiles.Inspect(p) {
			t.Fatalf("got %+v, want %+v", tree.Inspect(p), tiles.Inspect(p))
		}
	}
}

func cellsWithin(w *World, block Rect) (cells []Point) {
	for strip := range w.Within(block) {
		cells = slices.AppendSeq(cells, strip.Cells())
	}
	slices.SortFunc(cells, ReadingOrder)
	return cells
}

func TestOddJumpsAgreeWithTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiles := drawPlane(t).world(t)
		tree := tiles.Clone()
		chosen := tiles.Clone()
		n := rapid.IntRange(1, 150).Draw(t, "generations")
		polls := 0
		often := func() bool {
			polls++
			return polls%3 == 0
		}
		must(t, tiles.advanceTiles(n))
		must(t, tree.JumpUntil(n, never))
		chosen.ledger.credit = firstStake * 3
		for chosen.generation < n {
			must(t, chosen.AdvanceUntil(n-chosen.generation, often))
		}
		if !tree.AsTiles().Equal(tiles) || !chosen.AsTiles().Equal(tiles) || tree.generation != n || chosen.generation != n {
			t.Fatalf("tiles have %d cells, the tree %d and the choice %d", tiles.Population(), tree.Population(), chosen.Population())
		}
	})
}

func TestAMovedTreeHasTheSameCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawPlane(t).world(t)
		along := rapid.OneOf(rapid.IntRange(-200, 200), rapid.IntRange(-1e5, 1e5))
		shift := Pt(along.Draw(t, "right"), along.Draw(t, "lower"))
		moved, err := w.Moved(shift)
		must(t, err)
		if !w.Matches(moved, shift) {
			t.Fatalf("got %v", slices.Collect(moved.Cells()))
		}
	})
}

// The populations are Golly's.
func TestAGunFiresForABillionGenerations(t *testing.T) {
	w := board(t, Infinite, 0, gosperGun, Point{})
	must(t, w.Advance(1<<30))
	if w.Population() != 178_957_021 || !w.Vast() {
		t.Fatalf("got %d cells", w.Population())
	}
	total := 0
	for _, population := range w.Blocks(w.Bounds(), 1<<22) {
		total += population
	}
	if total != w.Population() {
		t.Errorf("the blocks hold %d cells", total)
	}
}

func TestAJumpStopsAtTheLastGenerationBeforeALimit(t *testing.T) {
	w := glider(t, Infinite)
	if err := w.Advance(MaxGeneration); !errors.Is(err, ErrOutside) {
		t.Fatal(err)
	}
	if !errors.Is(w.AsTiles().Step(), ErrOutside) || w.Population() != 5 || w.Generation() < 4*(MaxCoordinate-10) {
		t.Errorf("stopped at generation %d, in %v", w.Generation(), w.Bounds())
	}

	// Under this rule, one cell grows into a full square.
	filler := board(t, Infinite, 0, "O", Point{}).WithRule(Rule{Birth: 0b111111110, Survival: 0b111111111})
	if err := filler.Advance(1 << 40); !errors.Is(err, ErrTooManyCells) {
		t.Fatal(err)
	}
	if side := 999_999_999; filler.Generation() != side/2 || filler.Population() != side*side {
		t.Errorf("got %d cells at generation %d", filler.Population(), filler.Generation())
	}

	blinker := board(t, Infinite, 0, "OOO", Point{})
	if err := blinker.JumpUntil(MaxGeneration, never); err != nil || !errors.Is(blinker.Step(), ErrLastGeneration) {
		t.Errorf("got %v at generation %d", err, blinker.Generation())
	}
}

func TestATreePastALimitIsRefused(t *testing.T) {
	var full quadtree.Grid
	for y := range full {
		full[y] = math.MaxUint64
	}
	n := quadtree.NewTile(&full)
	for n.Level() < 40 {
		n = quadtree.Join([4]*quadtree.Node{n, n, n, n})
	}
	if _, err := FromTree(Life, quadtree.Centered(n), 0); !errors.Is(err, ErrTooManyCells) {
		t.Errorf("2^80 cells: %v", err)
	}
	far := quadtree.Tree{}.Replace(quadtree.Placed{At: image.Pt(1<<50, 0), Node: quadtree.NewTile(&full)})
	if _, err := FromTree(Life, far, 0); !errors.Is(err, ErrOutside) {
		t.Errorf("a tile at 2^50: %v", err)
	}
}

func TestAHistoryGoesBackFromAFarGenerationAndKeepsAnEdit(t *testing.T) {
	const far = 1_000_000_000
	gun := board(t, Infinite, 0, gosperGun, Point{})
	h := NewHistory(gun.Clone(), CheckpointInterval)
	must(t, h.Seek(far))
	steps := StepsTaken()
	must(t, h.Seek(far-1))
	if taken := StepsTaken() - steps; taken > 600 {
		t.Errorf("going back took %d steps", taken)
	}
	if !h.World().Equal(gun.After(far - 1)) {
		t.Error("the generation before differs")
	}
	must(t, h.World().Set(Pt(-500, -500), true))
	h.Edit(h.World())
	must(t, h.Seek(7))
	if !h.World().Equal(gun.After(7)) {
		t.Error("generation 7 differs")
	}
	must(t, h.Seek(far-1))
	if !h.World().Alive(Pt(-500, -500)) {
		t.Error("the edit is gone")
	}
}

func TestACheckpointAfterAnEditCopiesOnlyItsTile(t *testing.T) {
	w := soup(t, Space{}, Life, 1024)
	first := w.Freeze()
	was := w.Alive(Pt(5, 5))
	must(t, w.Set(Pt(5, 5), !was))
	second := w.Freeze()
	if second.Bytes() > first.Bytes()/10 {
		t.Errorf("the second holds %d bytes, and the first %d", second.Bytes(), first.Bytes())
	}
	if got := Differences(first.World(), second.World()); !slices.Equal(got, []Point{Pt(5, 5)}) {
		t.Errorf("they differ at %v", got)
	}
}

func TestAJumpAloneAsksToStopEquallyOften(t *testing.T) {
	var asked [2]int
	for i := range asked {
		must(t, board(t, Infinite, 0, gosperGun, Point{}).JumpUntil(1_000_000, func() bool {
			asked[i]++
			return false
		}))
	}
	if asked[0] != asked[1] || asked[0] < 5 {
		t.Errorf("it asked %v times", asked)
	}
}
