package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
)

// square is four leaves in registers, as 32 rows of 32 bits. Lane i of register k holds row 4*i+k, so the rows above
// and below are in the same lane of another register, except beyond the first register and the last.
type square [4]vector

const rowLanes = 8

// laneTurns emits the lanes -1 to 8. From its start, VPERMD moves each row to the next lane. From two lanes on, it
// moves each to the lane before.
func (a *avx2) laneTurns() operand.Mem {
	table := a.StaticGlobal("laneTurns")
	a.DataAttributes(attr.RODATA | attr.NOPTR)
	for lane := -1; lane <= rowLanes; lane++ {
		a.AppendDatum(operand.U32((lane + rowLanes) % rowLanes))
	}
	return table
}

// stepLeaves emits the kernel for four leaves, for one generation or more. What it gets wrong at the border moves in
// by one cell a generation, and does not reach the middle.
func (a *avx2) stepLeaves(turns operand.Mem) {
	a.function("stepLeaves", "func(r, middle, nw, ne, sw, se *byte, generations int)")
	cells := a.loadSquare()
	generations := a.argument("generations")

	a.Label("generation")
	var sums [len(cells)]sum[vector]
	var alive square
	for k, rows := range cells {
		alive[k] = a.park(rows)
		sums[k] = a.add3(rows, a.emit(a.VPADDD, rows, rows), a.emit(a.VPSRLD, operand.U8(1), rows))
		if a.formula == anyRule {
			sums[k] = sum[vector]{ones: a.park(sums[k].ones), twos: a.park(sums[k].twos)}
		}
	}
	step := func(k int, rows pair[vector], third sum[vector]) { a.VMOVDQA(a.next(alive[k], rows, third), cells[k]) }
	upper := a.addRows(sums[0], sums[1])
	step(1, upper, sums[2])
	step(0, upper, a.turn(sums[3], turns))
	lower := a.addRows(sums[2], sums[3])
	step(2, lower, sums[1])
	step(3, lower, a.turn(sums[0], turns.Offset(2*4)))
	a.DECQ(generations)
	a.JNZ(operand.LabelRef("generation"))

	a.storeMiddle(cells)
	a.VZEROUPPER()
	a.RET()
}

// turn puts the lanes of a sum in another order.
func (a *avx2) turn(s sum[vector], order operand.Mem) sum[vector] {
	lanes := a.load(order)
	return sum[vector]{ones: a.emit(a.VPERMD, s.ones, lanes), twos: a.emit(a.VPERMD, s.twos, lanes)}
}

// loadSquare reads the leaves half of one at a time. Go writes them so, and a wider read would wait for a recent write.
func (a *avx2) loadSquare() square {
	halves := func(north, south string) (halves [2]vector) {
		northLeaf := operand.Mem{Base: a.argument(north)}
		southLeaf := operand.Mem{Base: a.argument(south)}
		for i := range halves {
			both := a.YMM()
			a.VMOVDQU(northLeaf.Offset(i*vectorBytes/2), both.AsX())
			a.VINSERTI128(operand.U8(1), southLeaf.Offset(i*vectorBytes/2), both, both)
			halves[i] = both
		}
		return halves
	}
	west := halves("nw", "sw")
	east := halves("ne", "se")

	// Join west and east, for four rows in each half of a register. Then transpose those.
	var low, high [2]vector
	for i := range west {
		first := a.emit(a.VPUNPCKLWD, east[i], west[i])
		second := a.emit(a.VPUNPCKHWD, east[i], west[i])
		low[i] = a.emit(a.VPUNPCKLDQ, second, first)
		high[i] = a.emit(a.VPUNPCKHDQ, second, first)
	}
	return square{
		a.emit(a.VPUNPCKLQDQ, low[1], low[0]), a.emit(a.VPUNPCKHQDQ, low[1], low[0]),
		a.emit(a.VPUNPCKLQDQ, high[1], high[0]), a.emit(a.VPUNPCKHQDQ, high[1], high[0]),
	}
}

// storeMiddle writes the middle 16 bits of lanes 2 to 5 as a leaf.
func (a *avx2) storeMiddle(cells square) {
	twoRows := func(first, second vector) vector {
		const oddWords = 0b10101010
		both := a.YMM()
		a.VPBLENDW(operand.U8(oddWords), a.emit(a.VPSLLD, operand.U8(8), second), a.emit(a.VPSRLD, operand.U8(8), first), both)
		return both
	}
	upper := twoRows(cells[0], cells[1])
	lower := twoRows(cells[2], cells[3])
	middle := operand.Mem{Base: a.argument("middle")}
	north := a.YMM()
	a.VPUNPCKHDQ(lower, upper, north)
	a.VMOVDQU(north.AsX(), middle)
	a.VEXTRACTI128(operand.U8(1), a.emit(a.VPUNPCKLDQ, lower, upper), middle.Offset(vectorBytes/2))
}
