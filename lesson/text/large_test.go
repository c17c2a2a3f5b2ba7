package text

import (
	"testing"

	"lifelesson/patterns/phrase"
)

func TestLargeNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for want, ways := range map[int][]string{
		0:           {"0"},
		1e9:         {"1,000,000,000", "1e9", "1E9", "10^9", "１０＾９", "１０００００００００", "10億", "十億", "1 Billion", "billion"},
		1 << 30:     {"2^30"},
		1_500_000:   {"1.5 million", "1.5e6", "150万", "百五十万"},
		120_000_345: {"1億2千万345"},
		1e18:        {"10^18", "100京"},
		1e18 - 1:    {"999999999999999999"},
	} {
		for _, typed := range ways {
			if got, err := LargeNumberIn(typed, 0, 1e18); got != want || err != nil {
				t.Errorf("%q is %d (%v), want %d", typed, got, err, want)
			}
		}
	}
	for _, typed := range []string{"", "-1", "1.5", "1e19", "1e999999999", "10^19", "9^255", "1/2", "0x10", "e", "^", "lots", "1億億"} {
		if got, err := LargeNumberIn(typed, 0, 1e18); err == nil {
			t.Errorf("%q is %d", typed, got)
		}
	}
}

func TestRoughlyKeepsTwoFigures(t *testing.T) {
	for n, want := range map[int]phrase.Phrase{
		7:           {EN: "7", JA: "7"},
		1249:        {EN: "1,200", JA: "1,200"},
		30_000:      {EN: "30,000", JA: "3万"},
		999_999:     {EN: "1 million", JA: "100万"},
		166_666_713: {EN: "170 million", JA: "1.7億"},
		1e18:        {EN: "1 quintillion", JA: "100京"},
	} {
		if got := Roughly(n); got != want {
			t.Errorf("%d is %q, want %q", n, got, want)
		}
	}
}
