package phrase

import (
	"slices"
	"testing"
)

func TestAnArgumentKeepsItsStyleOrTakesThatOfItsBlank(t *testing.T) {
	template := Rich{
		EN: []Span{{Text: "%v", Style: Stressed}, {Text: " has %v."}},
		JA: []Span{{Text: "%[2]v個：%[1]v"}},
	}
	name := JoinRich(Plain(" "), New("cell", "セル"), Plain("D4").Styled(SquareName))
	got := template.With(name, Number(1200))
	wantEN := []Span{
		{Text: "cell", Style: Stressed}, {Text: " ", Style: Stressed}, {Text: "D4", Style: SquareName},
		{Text: " has "}, {Text: "1,200"}, {Text: "."},
	}
	if !slices.Equal(got.EN, wantEN) || got.Plain().JA != "1,200個：セル D4" {
		t.Errorf("got %+v", got)
	}
}

func TestAnArgumentIsNeverReadAsATemplate(t *testing.T) {
	got := Plain("%v and %v").Rich().With("*100%v*", "\x1b[31mred").Plain().EN
	if got != "*100%v* and [31mred" {
		t.Errorf("got %q", got)
	}
}
