package text

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"lifelesson/patterns/phrase"
)

// unit is a word for a power of ten.
type unit struct {
	word  string
	value int
}

// The units of each language, largest first.
var (
	englishUnits = []unit{
		{"quintillion", 1e18}, {"quadrillion", 1e15}, {"trillion", 1e12}, {"billion", 1e9}, {"million", 1e6},
	}
	japaneseUnits = []unit{{"京", 1e16}, {"兆", 1e12}, {"億", 1e8}, {"万", 1e4}}
	typedUnits    = []unit{{"thousand", 1e3}, {"千", 1e3}, {"百", 100}, {"十", 10}} // read, but never shown
)

// Roughly returns a number to two figures, in words where it is large: "1.2 million", or "120万".
func Roughly(n int) phrase.Phrase {
	step := 1
	for n/step >= 100 {
		step *= 10
	}
	n = (n + step/2) / step * step
	in := func(units []unit, gap string) string {
		for _, u := range units {
			if n >= u.value {
				return strconv.FormatFloat(float64(n)/float64(u.value), 'f', -1, 64) + gap + u.word
			}
		}
		return phrase.Number(n).String()
	}
	return phrase.Phrase{EN: in(englishUnits, " "), JA: in(japaneseUnits, "")}
}

// Length returns some centimeters roughly, in the unit that suits them.
func Length(centimeters int) phrase.Phrase {
	const meter, kilometer = 100, 100_000
	switch {
	case centimeters >= 2*kilometer:
		return Kilometers.With(Roughly((centimeters + kilometer/2) / kilometer))
	case centimeters >= 2*meter:
		return Meters.With(Roughly((centimeters + meter/2) / meter))
	}
	return Centimeters.With(Roughly(centimeters))
}

// LargeNumberIn is NumberIn for numbers that are tiresome in full. It also reads 1e9, 10^9, 1 billion and 10億.
func LargeNumberIn(s string, least, most int) (int, error) {
	plain := strings.NewReplacer(",", "", "、", "", " ", "", "。", ".").Replace(strings.ToLower(width.Fold.String(s)))
	for i, digit := range []rune("一二三四五六七八九") {
		plain = strings.ReplaceAll(plain, string(digit), strconv.Itoa(i+1))
	}
	n, ok := parsePower(plain)
	if !ok {
		n, ok = parseUnits(plain, slices.Concat(japaneseUnits, englishUnits, typedUnits))
	}
	if !ok || !n.IsInt() || n.Cmp(ratio(least)) < 0 || n.Cmp(ratio(most)) > 0 {
		return 0, BadNumber.With(s, phrase.Number(least), phrase.Number(most)).Err()
	}
	return int(n.Num().Int64()), nil
}

func ratio(n int) *big.Rat { return big.NewRat(int64(n), 1) }

// parsePower reads a number such as 2^30.
func parsePower(s string) (n *big.Rat, ok bool) {
	before, after, _ := strings.Cut(s, "^")
	base, badBase := strconv.ParseUint(before, 10, 32)
	exponent, badExponent := strconv.ParseUint(after, 10, 8)
	if badBase != nil || badExponent != nil {
		return nil, false
	}
	return new(big.Rat).SetInt(new(big.Int).Exp(new(big.Int).SetUint64(base), new(big.Int).SetUint64(exponent), nil)), true
}

// parseUnits reads a number that may have some units in it, largest first, as 1億2千万 does.
func parseUnits(s string, units []unit) (n *big.Rat, ok bool) {
	for i, u := range units {
		before, after, found := strings.Cut(s, u.word)
		if !found {
			continue
		}
		count, countOK := parseUnits(cmp.Or(before, "1"), units[i+1:])
		rest, restOK := parseUnits(cmp.Or(after, "0"), units[i+1:])
		if !countOK || !restOK {
			return nil, false
		}
		return count.Add(count.Mul(count, ratio(u.value)), rest), true
	}
	const longestExponent = 2 // digits; a longer one could take any time
	e := strings.IndexByte(s, 'e')
	if e >= 0 && len(s[e+1:]) > longestExponent || strings.Trim(s, "0123456789.e") != "" {
		return nil, false
	}
	return new(big.Rat).SetString(s)
}
