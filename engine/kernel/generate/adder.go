package main

// This file applies a rule to many cells at once. Bit i of every word belongs to cell i, so one bitwise operation does
// the work of a logic gate for all of them, and a count is kept as one word for each of its binary digits.
//
// What is counted is a cell's block: itself and its eight neighbors. That is three rows of three cells, so the sum of
// a row serves three blocks, and the sum of two rows serves two.

// gates emits bitwise operations on words, and returns where each result is. W names a variable or a register.
type gates[W any] interface {
	and(a, b W) W
	or(a, b W) W
	xor(a, b W) W
	andNot(a, b W) W

	// coefficient returns one of the coefficients of the rule's polynomial.
	coefficient(index int) W
}

// formula is a way to get from a count to the next generation. It is part of the name of a kernel.
type formula string

const (
	life    formula = "Life"
	anyRule formula = "AnyRule"
)

var formulas = []formula{life, anyRule}

// adder emits the logic of one formula.
type adder[W any] struct {
	gates[W]
	formula formula
}

// sum is a count of 0 to 3.
type sum[W any] struct{ ones, twos W }

// pair is the part of a block's count that two of its rows decide.
type pair[W any] struct {
	firstOne, onesDiffer W
	twos                 sum[W] // how many of the two rows have a two
}

// add2 is a half adder.
func (g adder[W]) add2(a, b W) sum[W] { return sum[W]{ones: g.xor(a, b), twos: g.and(a, b)} }

// add3 is a full adder. Its last argument is needed last.
func (g adder[W]) add3(a, b, c W) sum[W] {
	first := g.add2(a, b)
	second := g.add2(first.ones, c)
	return sum[W]{ones: second.ones, twos: g.or(first.twos, second.twos)}
}

func (g adder[W]) addRows(a, b sum[W]) pair[W] {
	return pair[W]{firstOne: a.ones, onesDiffer: g.xor(a.ones, b.ones), twos: g.add2(a.twos, b.twos)}
}

// next returns the next generation of some cells, given two rows of their blocks and the third.
func (g adder[W]) next(alive W, rows pair[W], third sum[W]) W {
	// The three ones add up to 1 or 2 if they are mixed, and otherwise to 0 or 3.
	mixed := g.or(g.xor(rows.firstOne, third.ones), rows.onesDiffer)
	odd := g.xor(rows.onesDiffer, third.ones)
	if g.formula == life {
		return g.nextInLife(alive, odd, mixed, rows, third.twos)
	}
	return g.nextInAnyRule(alive, odd, mixed, rows, third.twos)
}

// nextInLife never needs the full count. A cell lives if its block has 3, or if it is alive and its block has 4.
// To make 3 or 4, mixed ones need one of the three twos. No ones need two of them, and three ones need none.
func (g adder[W]) nextInLife(alive, odd, mixed W, rows pair[W], thirdTwo W) W {
	oddOrAlive := g.or(odd, alive)
	offByOne := g.xor(g.xor(rows.twos.ones, thirdTwo), mixed)
	candidates := g.andNot(oddOrAlive, offByOne)

	// Now the pair alone tells the rest. With mixed ones, it must not have both twos.
	// Otherwise it must have a two if there are no ones, and none if there are three.
	enough := g.xor(g.or(g.xor(rows.twos.ones, rows.firstOne), mixed), rows.twos.twos)
	return g.and(candidates, enough)
}

// nextInAnyRule finishes the count, and evaluates the polynomial that kernel.Rule describes.
func (g adder[W]) nextInAnyRule(alive, odd, mixed W, rows pair[W], thirdTwo W) W {
	carry := g.xor(odd, mixed)
	middle := g.add3(rows.twos.ones, thirdTwo, carry)
	high := g.add2(rows.twos.twos, middle.twos)

	// A count of 8 or 9 has no twos or fours.
	factors := []W{alive, odd, middle.ones, high.ones}
	withEights := g.and(high.twos, g.polynomial(factors[:2], 1<<len(factors)))
	return g.xor(withEights, g.polynomial(factors, 0))
}

// polynomial evaluates the terms whose coefficients start at first, by Horner's method.
// Bit i of a coefficient's index says whether its term has factor i.
func (g adder[W]) polynomial(factors []W, first int) W {
	if len(factors) == 0 {
		return g.coefficient(first)
	}
	last := len(factors) - 1
	with := g.and(factors[last], g.polynomial(factors[:last], first+1<<last))
	if first == 0 && last == 0 {
		return with // the constant term is 0, since empty space stays empty
	}
	return g.xor(with, g.polynomial(factors[:last], first))
}
