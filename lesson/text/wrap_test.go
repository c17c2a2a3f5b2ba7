package text

import (
	"strings"
	"testing"
)

func TestWrapKeepsTheJapaneseRulesAtEveryWidth(t *testing.T) {
	const s = "空きマスのとなりが「ちょうど3個」なら、そこに新しいセル（E4、F4）が生まれます。Supercalifragilistic words, too!"
	for width := 10; width < 70; width++ {
		whole := ""
		for _, line := range Wrap(s, width) {
			whole += line.Text
			if Width(line.Text) > width || strings.IndexAny(line.Text, "、。」）ょ") == 0 || strings.HasSuffix(line.Text, "「") {
				t.Errorf("width %d: bad line %q", width, line.Text)
			}
		}
		if strings.ReplaceAll(whole, " ", "") != strings.ReplaceAll(s, " ", "") {
			t.Errorf("width %d lost text: %q", width, whole)
		}
	}
}

func TestWrapKeepsJapaneseWordsWhole(t *testing.T) {
	for width := 42; width < 60; width++ {
		for _, line := range Wrap("ここでは最初のグライダーが12世代ごとに現れるので、クリックして調べましょう。", width)[1:] {
			if first := []rune(line.Text)[0]; !strings.ContainsRune("最グ1現ク調", first) {
				t.Errorf("width %d: a line starts %q", width, line.Text)
			}
		}
	}
}
