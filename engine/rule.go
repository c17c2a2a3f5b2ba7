// Package engine runs Life-like rules on worlds with a dead, wrapping or infinite edge.
package engine

import (
	"errors"
	"math/bits"
	"regexp"
	"strings"
)

// Counts is a set of neighbor counts, 0 to 8, one bit each.
type Counts uint16

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool { return c>>n&1 != 0 }

// List returns the counts in rising order.
func (c Counts) List() []int {
	var list []int
	for ; c != 0; c &= c - 1 {
		list = append(list, bits.TrailingZeros16(uint16(c)))
	}
	return list
}

func (c Counts) String() string {
	var digits []byte
	for _, n := range c.List() {
		digits = append(digits, '0'+byte(n))
	}
	return string(digits)
}

// Rule says which neighbor counts give birth and which let a cell live on.
type Rule struct{ Birth, Survival Counts }

// Life is Conway's rule, B3/S23.
var Life = Rule{Birth: 1 << 3, Survival: 1<<2 | 1<<3}

// Errors from ParseRule.
var (
	ErrRuleSyntax = errors.New("not a Life-like rule such as B3/S23")
	ErrRuleB0     = errors.New("B0 rules fill all of empty space")
)

var notations = []*regexp.Regexp{
	regexp.MustCompile(`^B(?P<b>[0-8]*)[/_]?S(?P<s>[0-8]*)$`),
	regexp.MustCompile(`^S(?P<s>[0-8]*)[/_]?B(?P<b>[0-8]*)$`),
	regexp.MustCompile(`^(?P<s>[0-8]*)/(?P<b>[0-8]*)$`),
}

// ParseRule reads B3/S23, B3S23, S23/B3 or 23/3, in either case.
func ParseRule(s string) (Rule, error) {
	s = strings.ToUpper(strings.Join(strings.Fields(s), ""))
	for _, notation := range notations {
		match := notation.FindStringSubmatch(s)
		if match == nil {
			continue
		}
		rule := Rule{countsOf(match[notation.SubexpIndex("b")]), countsOf(match[notation.SubexpIndex("s")])}
		if rule.Birth.Has(0) {
			return Rule{}, ErrRuleB0
		}
		return rule, nil
	}
	return Rule{}, ErrRuleSyntax
}

func countsOf(digits string) (c Counts) {
	for _, digit := range digits {
		c |= 1 << (digit - '0')
	}
	return c
}

// Next reports whether a cell with this many live neighbors is alive one generation later.
func (r Rule) Next(alive bool, neighbors int) bool {
	return alive && r.Survival.Has(neighbors) || !alive && r.Birth.Has(neighbors)
}

func (r Rule) String() string { return "B" + r.Birth.String() + "/S" + r.Survival.String() }
