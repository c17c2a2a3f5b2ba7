//go:build ruleguard

package sourcetest

import "github.com/quasilyte/go-ruleguard/dsl"

// The linter runs these rules; .golangci.yml names this file.

func sideEffectInHeader(m dsl.Matcher) {
	m.Match(
		`if $init; $_ { $*_ }`,
		`if $init; $_ { $*_ } else { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ } else { $*_ }`,
		`switch $init; { $*_ }`,
		`switch $init; $_ { $*_ }`,
		`for $init; $_; { $*_ }`,
		`for $init; $_; $_ { $*_ }`,
	).
		Where(!m["init"].Text.Matches(`^[\w, ]+:=`)).
		At(m["init"]).
		Report("a header may only declare; put this statement on a line of its own")
}

func twoStatementsOnALine(m dsl.Matcher) {
	m.Match(`func($*_) { $a; $b; $*_ }`, `func($*_) $_ { $a; $b; $*_ }`).
		Where(m["a"].Line == m["b"].Line).
		Report("one statement a line")
	m.Match(`$a, $b = $c, $d`).
		Where(m["a"].Text != m["d"].Text && m["b"].Text != m["c"].Text).
		Report("one assignment a line, except in a swap")
	m.Match(`$_, $_, $_, $*_ = $_, $_, $*_`, `$_, $_, $_, $*_ := $_, $_, $*_`).
		Report("one assignment a line")
}

func arithmeticOnEnum(m dsl.Matcher) {
	isEnum := func(v dsl.Var) bool {
		return v.Type.Underlying().Is("uint8") && !v.Type.Is("uint8") && !v.Type.Is("byte")
	}
	m.Match(`$x + $_`, `$x - $_`, `$x * $_`, `$x % $_`, `$x ^ $_`, `$x += $_`, `$x -= $_`, `$x ^= $_`, `$x++`, `$x--`).
		Where(isEnum(m["x"])).
		Report("no arithmetic on an enum; use a switch or a table")
}
