package phrase

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func key(name string) string { return KeyStart + name + KeyEnd }

func either(keyboard, touch string) string {
	return KeyboardWording + keyboard + TouchWording + touch + WordingsEnd
}

// shown returns the English for a device, with each key in angle brackets.
func shown(words Words, device Device) string {
	var text strings.Builder
	for _, span := range words.Rich().For(English, device) {
		if span.Style == Key {
			span.Text = "<" + span.Text + ">"
		}
		text.WriteString(span.Text)
	}
	return text.String()
}

func TestMarksSurviveEveryWayOfCombining(t *testing.T) {
	marked := Phrase{EN: either("click or "+key("Enter"), "tap "+key("n")) + ", " + key("Tab")}
	for name, words := range map[string]Words{
		"itself":         marked,
		"template":       Phrase{EN: marked.EN + "%v"}.With(""),
		"argument":       Plain("%v").With(marked),
		"rich argument":  Plain("%v").With(marked.Rich()),
		"rich template":  Phrase{EN: marked.EN + "%v"}.Rich().With(""),
		"in a rich":      Plain("%v").Styled(Stressed).With(marked),
		"sentences":      Sentences(Phrase{}, marked),
		"rich sentences": RichSentences(Phrase{}, marked),
		"map":            marked.Map(strings.TrimSpace),
		"plain":          marked.Styled(Stressed).Plain(),
		"error":          Of(marked.Err()),
	} {
		got := []string{
			shown(words, Keyboard), shown(words, Touch), words.Rich().Plain().In(Japanese), textOf(words.Rich().In(English)),
		}
		want := []string{"click or <Enter>, <Tab>", "tap <n>, <Tab>", "click or Enter, Tab", "click or Enter, Tab"}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := marked.Err().Error(); got != "click or Enter, Tab" {
		t.Errorf("the error is %q", got)
	}
	title := marked.Capitalized()
	if got := shown(title, Keyboard) + shown(title, Touch); got != "Click or <Enter>, <Tab>Tap <n>, <Tab>" {
		t.Errorf("capitalized, it is %q", got)
	}
}

func TestAWordingMayHoldStylesAndOtherWordings(t *testing.T) {
	inner := Phrase{EN: either("a", "b") + key("F4")}.Styled(Stressed)
	words := Rich{EN: []Span{{Text: either("%v", "%[1]v!") + KeyboardWording + "?" + WordingsEnd}}}.With(inner)
	touch := []Span{{Text: "b", Style: Stressed}, {Text: "F4", Style: Key}, {Text: "!"}}
	if got := words.For(English, Touch); !slices.Equal(got, touch) {
		t.Errorf("touch has %+v", got)
	}
	plain := []Span{{Text: "a", Style: Stressed}, {Text: "F4", Style: Stressed}, {Text: "?"}}
	if got := words.In(English); !slices.Equal(got, plain) {
		t.Errorf("In gives %+v", got)
	}
}

func TestAUsersTextIsNeverTakenForMarks(t *testing.T) {
	name := either("a", "b") + key("c")
	template := Phrase{EN: "%v" + key("Tab")}
	for _, words := range []Words{
		template.With(name), template.With(Plain(name)), template.With(errors.New(name)), template.Rich().With(name),
	} {
		if got := shown(words, Touch); got != "abc<Tab>" {
			t.Errorf("got %q", got)
		}
	}
}

func TestUnmarkedTextIsNotCopied(t *testing.T) {
	words := New("Why?", "なぜ？")
	rich := words.Rich()
	allocations := testing.AllocsPerRun(10, func() {
		words.In(Japanese)
		rich.In(Japanese)
		rich.For(Japanese, Touch)
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
