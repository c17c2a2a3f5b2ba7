package main

import (
	"bytes"
	"fmt"
	"go/format"
)

// portable emits Go. A word is an expression of type uint64.
type portable struct {
	adder[string]
	text      bytes.Buffer
	variables int // in this function so far
}

func portableFile() ([]byte, error) {
	p := &portable{}
	p.line("%s\npackage kernel\n\nimport \"math/bits\"", header)
	for _, f := range formulas {
		p.adder = adder[string]{gates: p, formula: f}
		p.stepFolded()
		p.stepTiles()
	}
	return format.Source(p.text.Bytes())
}

func (p *portable) line(format string, args ...any) { fmt.Fprintf(&p.text, format+"\n", args...) }

// function starts a method of Rule, whose name ends in the formula's.
func (p *portable) function(name, signature string) {
	p.variables = 0
	p.line("\nfunc (r *Rule) %s%s%s {", name, p.formula, signature)
}

// let puts an expression in a new variable.
func (p *portable) let(format string, args ...any) string {
	p.variables++
	name := fmt.Sprint("v", p.variables)
	p.line("%s := %s", name, fmt.Sprintf(format, args...))
	return name
}

// assign emits to = from.
func (p *portable) assign(to, from sum[string]) {
	p.line("%s = %s", to.ones, from.ones)
	p.line("%s = %s", to.twos, from.twos)
}

func (p *portable) and(a, b string) string    { return p.let("%s & %s", a, b) }
func (p *portable) or(a, b string) string     { return p.let("%s | %s", a, b) }
func (p *portable) xor(a, b string) string    { return p.let("%s ^ %s", a, b) }
func (p *portable) andNot(a, b string) string { return p.let("%s &^ %s", a, b) }

func (p *portable) coefficient(index int) string { return fmt.Sprintf("r.polynomial[%d][0]", index) }

// stepPair emits the body of a loop that takes two rows a turn, numbered 0 and 1. It carries over the sums of the row
// behind and of the current row, which is row 0.
func (p *portable) stepPair(
	behind, current sum[string], sumRow func(row int) sum[string], step func(row int, rows pair[string], third sum[string]),
) {
	second := sumRow(1)
	rows := p.addRows(current, second)
	step(0, rows, behind)
	ahead := sumRow(2)
	step(1, rows, ahead)
	p.assign(behind, second)
	p.assign(current, ahead)
}
