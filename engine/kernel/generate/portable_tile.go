package main

import "fmt"

// stepTile emits a kernel for a tile, which takes each unbroken run of rows from the bottom up. Going that way, the bit
// for each row's change can be shifted in at the low end. lastX and westLastX are expressions.
func (p *portable) stepTile(name, lastX, westLastX string) {
	// sumRow adds up row y. If it is the row outside, it reads the tiles in another line of the frame.
	sumRow := func(y, outside, beyond string) sum[string] {
		p.line("w, m, e = level.row(%s)", y)
		p.line("if %s == %s {\nw, m, e = %s\n}", y, outside, beyond)
		return p.add3(p.let("m<<1 | w>>%s", westLastX), p.let("m>>1 | e<<%s", lastX), "m")
	}
	sumAbove := func(y string) sum[string] { return sumRow(y, "-1", "f.line(0, now).row(int(f.NorthLastY))") }

	p.function(name, "(f *Frame, now int, rows uint64) (changed, west, east uint64)")
	p.line("level := f.line(1, now)")
	p.line("next := &f.Around[1][1][now&1^1]")
	p.line("rows |= rows << 1 & (rows >> 1) // starting a run costs more than a row does")
	p.line("for rows != 0 {")
	p.line("first := bits.TrailingZeros64(rows) & lastInTile")
	p.line("y := first + bits.TrailingZeros64(^(rows >> first)) - 1")
	p.line("rows &= rows + 1<<first // the carry ripples through the run, and clears it")
	p.line("var w, m, e, runChanged, runWest, runEast uint64")
	behind := sumRow("y+1", "int(f.LastY)+1", "f.line(2, now).row(0)")
	current := sumAbove("y")

	p.line("for {")
	p.stepPair(behind, current,
		func(int) sum[string] { return sumAbove("y-1") },
		func(_ int, rows pair[string], third sum[string]) {
			cells := p.and(p.next("level.middle[y&lastInTile]", rows, third), "f.ColumnMask")
			differs := p.xor(cells, "next[y&lastInTile]")
			p.line("next[y&lastInTile] = %s", cells)
			p.line("runChanged = runChanged<<1 + nonzero(%s)", differs)
			p.line("runWest = runWest<<1 + %s&1", differs)
			p.line("runEast = runEast<<1 + %s>>%s", differs, lastX)
			p.line("if y == first {\nbreak\n}")
			p.line("y--")
		})
	p.line("}")
	p.line("changed |= runChanged << first")
	p.line("west |= runWest << first")
	p.line("east |= runEast << first")
	p.line("}")
	p.line("return changed, west, east\n}")
}

// stepTiles emits a kernel for any tile, and one for tiles of full width. Those are nearly all, and constant shifts are faster.
func (p *portable) stepTiles() {
	shift := func(field string) string { return fmt.Sprintf("(f.%s & lastInTile)", field) }
	p.stepTile("stepTile", shift("LastX"), shift("WestLastX"))
	p.stepTile("stepWideTile", "lastInTile", "lastInTile")
}
