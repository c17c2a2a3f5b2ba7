package main

import (
	"bytes"
	"errors"
	"regexp"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

const vectorBytes = 32

// highRegister matches the registers that came with AVX-512, which avo takes when it runs short.
var highRegister = regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b`)

// vector is 256 bits, in a register or in memory.
type vector = operand.Op

// avx2 emits assembly, in Go's order of operands: the result comes last.
type avx2 struct {
	*build.Context
	adder[vector]
	rule reg.Register // points to the kernel.Rule
}

func avx2File() ([]byte, error) {
	a := &avx2{Context: build.NewContext()}
	turns := a.laneTurns()
	for _, f := range formulas {
		a.adder = adder[vector]{gates: a, formula: f}
		a.stepLeaves(turns)
		a.stepTile()
	}
	file, err := a.Result()
	if err != nil {
		return nil, err
	}
	file.Includes = append(file.Includes, "go_asm.h")
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	text, err := printer.NewGoAsm(printer.Config{}).Print(file)
	if highRegister.Match(text) {
		return nil, errors.New("a kernel needs more than the 16 vector registers of AVX2")
	}
	_, text, _ = bytes.Cut(text, []byte("\n")) // avo's own header
	return append([]byte(header), text...), err
}

// function starts a function whose name has the formula's in it, and whose first argument is the rule.
// The signature gives only names and sizes. go vet holds it to the declaration in avx2_amd64.go.
func (a *avx2) function(name, signature string) {
	a.Function(name + string(a.formula) + "AVX2")
	a.Attributes(attr.NOSPLIT)
	a.SignatureExpr(signature)
	if a.formula == anyRule {
		a.rule = a.argument("r")
	}
}

// argument loads an argument of 64 bits.
func (a *avx2) argument(name string) reg.Register { return a.Load(a.Param(name), a.GP64()) }

// field returns a field of a struct, by the name that the compiler gives its offset in go_asm.h.
func field(base reg.Register, name string) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: name}, Base: base}
}

// emit emits an instruction, and returns the new register that has its result.
func (a *avx2) emit(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := a.YMM()
	instruction(append(operands, result)...)
	return result
}

// gate emits a bitwise operation. Only an instruction's first operand can be in memory, so the second may be loaded.
func (a *avx2) gate(instruction func(first, second, result operand.Op), first, second vector) vector {
	if inMemory, ok := second.(operand.Mem); ok {
		second = a.load(inMemory)
	}
	result := a.YMM()
	instruction(first, second, result)
	return result
}

func (a *avx2) and(x, y vector) vector    { return a.gate(a.VPAND, y, x) }
func (a *avx2) or(x, y vector) vector     { return a.gate(a.VPOR, y, x) }
func (a *avx2) xor(x, y vector) vector    { return a.gate(a.VPXOR, y, x) }
func (a *avx2) andNot(x, y vector) vector { return a.gate(a.VPANDN, x, y) }

func (a *avx2) coefficient(index int) vector {
	return field(a.rule, "Rule_polynomial").Offset(index * vectorBytes)
}

func (a *avx2) load(from operand.Mem) vector {
	result := a.YMM()
	a.VMOVDQU(from, result)
	return result
}

// park copies a vector to the stack, to free its register. avo never does that by itself.
func (a *avx2) park(v vector) vector {
	local := a.AllocLocal(vectorBytes)
	a.VMOVDQU(v, local)
	return local
}
