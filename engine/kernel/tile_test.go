package kernel_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"lifelesson/engine/kernel"
	"lifelesson/engine/kernel/kerneltest"
)

func lowBits(n uint8) uint64 { return 1<<n - 1 }

// randomLast returns a tile's last row or column: that of a whole tile, of a tiny one, or of any.
func randomLast(random *rand.Rand) uint8 {
	return [...]uint8{kernel.TileSide - 1, kernel.TileSide - 1, uint8(random.IntN(8)), uint8(random.IntN(64))}[random.IntN(4)]
}

// randomMask returns all of the rows or columns up to last, but for perhaps the first and the last.
func randomMask(random *rand.Rand, last uint8) uint64 {
	return lowBits(last+1) &^ (random.Uint64() & (1 | 1<<last))
}

// fillFrame puts random cells in all nine tiles.
func fillFrame(random *rand.Rand, f *kernel.Frame) {
	for row := range f.Around {
		for column, lastX := range [...]uint8{f.WestLastX, f.LastX, randomLast(random)} {
			cells := new(kernel.Cells)
			for slot := range cells {
				fill(random, cells[slot][:])
				for y := range cells[slot] {
					cells[slot][y] &= lowBits(lastX + 1)
				}
			}
			f.Around[row][column] = cells
		}
	}
}

func randomFrame(random *rand.Rand) *kernel.Frame {
	f := &kernel.Frame{
		LastX: randomLast(random), LastY: randomLast(random),
		WestLastX: randomLast(random), NorthLastY: randomLast(random),
	}
	f.ColumnMask = randomMask(random, f.LastX)
	f.RowMask = randomMask(random, f.LastY)
	fillFrame(random, f)
	return f
}

// plainRow returns a row of the next generation, found a cell at a time.
func plainRow(r rule, f *kernel.Frame, now uint8, y int) (cells uint64) {
	locate := func(at int, lastBefore, last uint8) (tile, inTile int) {
		switch {
		case at < 0:
			return 0, int(lastBefore)
		case at > int(last):
			return 2, 0
		}
		return 1, at
	}
	cell := func(x, y int) uint64 {
		column, x := locate(x, f.WestLastX, f.LastX)
		row, y := locate(y, f.NorthLastY, f.LastY)
		return f.Around[row][column][now][y] >> x & 1
	}
	for x := range int(f.LastX) + 1 {
		cells |= r.nextAt(cell, x, y) << x
	}
	return cells & f.ColumnMask
}

func TestTilesMatchTheReference(t *testing.T) {
	kerneltest.Each(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 2000 {
			var rows [1]uint64
			fill(random, rows[:])
			f := randomFrame(random)
			checkStep(t, randomRule(random), f, uint8(random.IntN(2)), rows[0]&f.RowMask)
		}
	})
}

func checkStep(t *testing.T, r rule, f *kernel.Frame, now uint8, rows uint64) {
	before := *f.Around[1][1]
	changed, west, east := kernel.Compile(r.next).StepTile(f, now, rows)
	after := *f.Around[1][1]
	if after[now] != before[now] {
		t.Fatalf("%+v: the present generation changed", f)
	}
	var want [3]uint64
	for y, row := range after[1-now] {
		differs := row ^ before[1-now][y]
		if differs == 0 && rows>>y&1 == 0 {
			continue
		}
		if f.RowMask>>y&1 == 0 || row != plainRow(r, f, now, y) {
			t.Fatalf("%+v, %+v, rows %x: row %d is wrong", r, f, rows, y)
		}
		want[0] |= min(differs, 1) << y
		want[1] |= differs & 1 << y
		want[2] |= differs >> f.LastX << y
	}
	if got := [...]uint64{changed, west, east}; got != want {
		t.Fatalf("%+v, %+v, rows %x: changes %x, want %x", r, f, rows, got, want)
	}
}

func BenchmarkStepTile(b *testing.B) {
	const last = kernel.TileSide - 1
	const all = ^uint64(0)
	f := &kernel.Frame{ColumnMask: all, RowMask: all, LastX: last, LastY: last, WestLastX: last, NorthLastY: last}
	fillFrame(rand.New(rand.NewPCG(1, 2)), f)
	kerneltest.Each(b, func(b *testing.B) {
		for name, r := range map[string]rule{"life": life, "highlife": highLife} {
			compiled := kernel.Compile(r.next)
			for _, rows := range []uint8{7, kernel.TileSide} {
				b.Run(fmt.Sprint(name, "x", rows), func(b *testing.B) {
					for b.Loop() {
						compiled.StepTile(f, 0, lowBits(rows)<<((kernel.TileSide-rows)/2))
					}
				})
			}
		}
	})
}
