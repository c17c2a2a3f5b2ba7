package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	wordBytes  = 8
	lastBit    = 63
	slotShift  = 9 // a generation of a tile is 1<<slotShift bytes
	windowRows = vectorBytes / wordBytes
)

// tileKernel emits the kernel for a tile. A vector holds a window of four rows, which can start at any row.
// Each turn of the loop takes the window at the first row that is left.
type tileKernel struct {
	*avx2
	frame, slot      reg.Register    // slot is the offset of the present generation
	level            [3]reg.Register // the present generation of the tile to the west, of this one, and of the one to the east
	y                reg.Register    // the window's first row
	lastX, westLastX vector
	asides           []func() // emit the less usual paths, which go after the loop
}

func (a *avx2) stepTile() {
	a.function("stepTile", "func(r, f *byte, now int, rows uint64) (changed, west, east uint64)")
	k := &tileKernel{avx2: a, frame: a.argument("f"), slot: a.argument("now"), y: a.GP64()}
	a.SHLQ(operand.U8(slotShift), k.slot)
	k.level = k.line(1)
	k.lastX = k.spreadByte("Frame_LastX")
	k.westLastX = k.spreadByte("Frame_WestLastX")
	k.loop()
	a.VZEROUPPER()
	a.RET()
	for i := 0; i < len(k.asides); i++ { // one may add another
		k.asides[i]()
	}
}

func (k *tileKernel) loop() {
	next := k.GP64()
	k.MOVQ(k.slot, next)
	k.XORQ(operand.U32(1<<slotShift), next)
	k.ADDQ(k.tile(1, 1), next)

	bottomWindow, lastWindow := k.limits()
	changes := k.newChanges()
	columnMask := k.emit(k.VPBROADCASTQ, field(k.frame, "Frame_ColumnMask"))
	rows := k.argument("rows")
	following := k.GP64() // the row after the last window
	k.MOVQ(operand.I32(-1), following)
	lastBelow := sum[vector]{ones: k.zero(), twos: k.zero()}

	k.Label("window")
	k.takeWindow(rows, lastWindow)
	below := k.sumRows(k.shiftedWindow("below", 1, bottomWindow))
	above := k.sumAbove(following, lastBelow, below)
	k.LEAQ(operand.Mem{Base: k.y, Disp: windowRows}, following)
	k.move(below, lastBelow)
	level := sum[vector]{ones: k.between(above.ones, below.ones), twos: k.between(above.twos, below.twos)}
	cells := k.and(k.next(k.window(k.level[1], 0), k.addRows(above, below), level), columnMask)
	changes.add(k.xor(cells, k.window(next, 0)))
	k.VMOVDQU(cells, k.window(next, 0))
	k.TESTQ(rows, rows)
	k.JNZ(operand.LabelRef("window"))
	changes.store()
}

// limits returns the window that ends at the tile's last row, and the last one that is within the mask.
// They are on the stack, for lack of registers.
func (k *tileKernel) limits() (bottom, last operand.Mem) {
	bottom = k.AllocLocal(wordBytes)
	last = k.AllocLocal(wordBytes)
	lastY := k.GP64()
	mask := k.GP64()
	k.MOVBQZX(field(k.frame, "Frame_LastY"), lastY)
	k.LEAQ(operand.Mem{Base: lastY, Disp: 1 - windowRows}, mask)
	k.MOVQ(mask, bottom)
	k.MOVQ(field(k.frame, "Frame_RowMask"), mask)
	k.BTQ(lastY, mask)
	k.ADCQ(operand.I8(-windowRows), lastY)
	k.MOVQ(lastY, last)
	return bottom, last
}

// takeWindow sets y to the first of some rows, or else to the last window, and takes the window's rows out of them.
func (k *tileKernel) takeWindow(rows reg.Register, lastWindow operand.Mem) {
	k.TZCNTQ(rows, k.y)
	later := k.GP64()
	k.MOVQ(operand.I32(-1<<windowRows), later)
	k.SHLXQ(k.y, later, later)
	k.ANDQ(later, rows)
	k.CMPQ(k.y, lastWindow)
	k.CMOVQGT(lastWindow, k.y)
}

// sumAbove returns the sums of rows -1 to 2. If the window follows on from the last, they have been worked out already.
func (k *tileKernel) sumAbove(following reg.Register, lastBelow, below sum[vector]) sum[vector] {
	const innerHalves = operand.U8(0x21)
	k.CMPQ(k.y, following)
	k.JNE(operand.LabelRef("newRun"))
	above := sum[vector]{ones: k.YMM(), twos: k.YMM()}
	k.VPERM2I128(innerHalves, below.ones, lastBelow.ones, above.ones)
	k.VPERM2I128(innerHalves, below.twos, lastBelow.twos, above.twos)
	k.Label("summed")
	k.asides = append(k.asides, func() {
		k.Label("newRun")
		k.move(k.sumRows(k.shiftedWindow("above", -1, operand.U8(0))), above)
		k.JMP(operand.LabelRef("summed"))
	})
	return above
}

func (k *tileKernel) move(from, to sum[vector]) {
	k.VMOVDQA(from.ones, to.ones)
	k.VMOVDQA(from.twos, to.twos)
}

func (k *tileKernel) zero() vector { return k.xor(k.lastX, k.lastX) }

// tile returns a pointer in Frame.Around.
func (k *tileKernel) tile(row, column int) operand.Mem {
	return field(k.frame, "Frame_Around").Offset((row*3 + column) * wordBytes)
}

// present returns the address of the present generation of a tile in the frame.
func (k *tileKernel) present(row, column int) reg.Register {
	cells := k.GP64()
	k.MOVQ(k.tile(row, column), cells)
	k.ADDQ(k.slot, cells)
	return cells
}

func (k *tileKernel) line(row int) [3]reg.Register {
	return [...]reg.Register{k.present(row, 0), k.present(row, 1), k.present(row, 2)}
}

// spreadByte returns a byte of the frame, in each word of a vector.
func (k *tileKernel) spreadByte(name string) vector {
	value := k.GP64()
	k.MOVBQZX(field(k.frame, name), value)
	first := k.XMM()
	k.VMOVQ(value, first)
	return k.emit(k.VPBROADCASTQ, first)
}

// window returns four rows of a generation, from row y+shift.
func (k *tileKernel) window(cells reg.Register, shift int) operand.Mem {
	return operand.Mem{Base: cells, Index: k.y, Scale: wordBytes, Disp: shift * wordBytes}
}

// shiftedWindow loads the rows one above the window's, for a shift of -1, or one below, for 1, from all three tiles.
// When y is at edge, one of those rows is in the next line of tiles.
func (k *tileKernel) shiftedWindow(label string, shift int, edge operand.Op) (rows [3]vector) {
	k.CMPQ(k.y, edge)
	k.JEQ(operand.LabelRef(label + "Edge"))
	for i, cells := range k.level {
		rows[i] = k.load(k.window(cells, shift))
	}
	k.Label(label)

	k.asides = append(k.asides, func() {
		k.Label(label + "Edge")
		order := operand.U8(0b11_11_10_01) // of the words, from the last
		outer := operand.U8(0b1100_0000)   // the halves of the word that comes from outside
		outerRow := operand.Mem{}
		if shift < 0 {
			order = 0b10_01_00_00
			outer = 0b0000_0011
			outerRow = operand.Mem{Index: k.GP64(), Scale: wordBytes}
			k.MOVBQZX(field(k.frame, "Frame_NorthLastY"), outerRow.Index)
		}
		for i, cells := range k.level {
			outerRow.Base = k.present(1+shift, i)
			k.VPBLENDD(outer, k.emit(k.VPBROADCASTQ, outerRow), k.emit(k.VPERMQ, order, k.window(cells, 0)), rows[i])
		}
		k.JMP(operand.LabelRef(label))
	})
	return rows
}

// sumRows adds each cell to its left and right neighbors, given the same rows of three tiles.
// The sums past the last column mean nothing.
func (k *tileKernel) sumRows(rows [3]vector) sum[vector] {
	cells := rows[1]
	left := k.or(k.emit(k.VPADDQ, cells, cells), k.emit(k.VPSRLVQ, k.westLastX, rows[0]))
	right := k.or(k.emit(k.VPSRLQ, operand.U8(1), cells), k.emit(k.VPSLLVQ, k.lastX, rows[2]))
	return k.add3(cells, left, right)
}

// between returns rows 0 to 3, given rows -1 to 2 and rows 1 to 4.
func (k *tileKernel) between(above, below vector) vector {
	return k.emit(k.VPALIGNR, operand.U8(wordBytes), above, below)
}

// changes gathers the kernel's results.
type changes struct {
	*tileKernel
	rows, west, east reg.Register
	zeros, eastShift vector
}

func (k *tileKernel) newChanges() changes {
	cleared := func() reg.Register {
		r := k.GP64()
		k.XORL(r.As32(), r.As32())
		return r
	}
	c := changes{tileKernel: k, rows: cleared(), west: cleared(), east: cleared(), zeros: k.zero()}
	allBits := k.YMM()
	k.VPCMPEQQ(c.zeros, c.zeros, allBits)
	lastBits := k.emit(k.VPSRLQ, operand.U8(bits.LeadingZeros64(lastBit)), allBits)
	c.eastShift = k.xor(k.lastX, lastBits) // lastBit - lastX
	return c
}

// add records the cells that differ in the window. VMOVMSKPD gathers the last bit of each word.
func (c changes) add(differs vector) {
	gather := func(into reg.Register, words vector, invert bool) {
		found := c.GP64()
		c.VMOVMSKPD(words, found.As32())
		if invert {
			c.XORQ(operand.U8(1<<windowRows-1), found)
		}
		c.SHLXQ(c.y, found, found)
		c.ORQ(found, into)
	}
	gather(c.rows, c.emit(c.VPCMPEQQ, c.zeros, differs), true)
	gather(c.west, c.emit(c.VPSLLQ, operand.U8(lastBit), differs), false)
	gather(c.east, c.emit(c.VPSLLVQ, c.eastShift, differs), false)
}

func (c changes) store() {
	for i, result := range []reg.Register{c.rows, c.west, c.east} {
		c.Store(result, c.ReturnIndex(i))
	}
}
