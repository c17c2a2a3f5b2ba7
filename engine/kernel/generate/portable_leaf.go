package main

import "fmt"

// stepFolded emits the kernel for four leaves that are folded in half. Each generation needs one word fewer than the last.
func (p *portable) stepFolded() {
	sumWord := func(word string) sum[string] {
		cells := p.let("%s", word)
		return p.add3(p.let("%s << 1", cells), p.let("%s >> 1", cells), cells)
	}
	word := func(row int) string { return fmt.Sprintf("words[i+%d]", row) }

	p.function("stepFolded", "(words *folded, generations int)")
	p.line("for end := LeafSide/2 + generations - 1; end >= LeafSide/2; end-- {")
	upper := sumWord("words[0]")
	above := sum[string]{ // the rows across the fold
		ones: p.let("bits.RotateLeft64(%s, 32)", upper.ones),
		twos: p.let("bits.RotateLeft64(%s, 32)", upper.twos),
	}
	p.line("for i, last := 0, (end-1)&(LeafSide-1); i <= last; i += 2 {")
	p.stepPair(above, upper,
		func(row int) sum[string] { return sumWord(word(row)) },
		func(row int, rows pair[string], third sum[string]) {
			p.line("%s = %s", word(row), p.next(word(row), rows, third))
		})
	p.line("}\n}\n}")
}
