package course

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"lifelesson/patterns/phrase"
)

// saying returns a lesson of one page, with three cells.
func saying(t *testing.T, format int, say string) *Chapter {
	t.Helper()
	return load(t, fmt.Sprintf("format = %d\n[[page]]\nboard.cells = 'OOO'\nsay.en = '%s'", format, say))
}

// wordedFor returns the first words of a lesson, with each key in angle brackets.
func wordedFor(chapter *Chapter, device phrase.Device) string {
	var words strings.Builder
	for _, span := range NewAttempt(chapter.Pages[0], nil).Scene().Prose[0].Words.For(phrase.English, device) {
		if span.Style == phrase.Key {
			span.Text = "<" + span.Text + ">"
		}
		words.WriteString(span.Text)
	}
	return words.String()
}

func TestKeysAndWordings(t *testing.T) {
	for _, c := range []struct{ say, keyboard, touch string }{
		{`{key Ctrl+D}, *{key /}*, {key "}, ｛key　n｝`, `<Ctrl+D>, </>, <">, <n>`, `<Ctrl+D>, </>, <">, <n>`},
		{"{keyboard}*Click* or {key Enter}{touch}Tap {key F4}{end}.", "Click or <Enter>.", "Tap <F4>."},
		{"{keyboard}{population = 3}{touch}all {population = 3}{end}", "3", "all 3"},
		{"Drag{keyboard} or press the Tab key{end}.", "Drag or press the <Tab> key.", "Drag."},
		{"Press {key Space}. {key Space}で", "Press <Space>. <Space>で", "Press <Space>. <Space>で"},
		{"`{key Tab}` {{touch}} `press Tab`", "{key Tab} {touch} press Tab", "{key Tab} {touch} press Tab"},
		{phrase.KeyboardWording + "a" + phrase.KeyStart + "b", "ab", "ab"},
	} {
		chapter := saying(t, Format, c.say)
		if err := Check(Course{chapter}, nil); err != nil {
			t.Errorf("%s: %v", c.say, err)
		}
		keyboard := wordedFor(chapter, phrase.Keyboard)
		touch := wordedFor(chapter, phrase.Touch)
		if keyboard != c.keyboard || touch != c.touch {
			t.Errorf("%s: got %q and %q", c.say, keyboard, touch)
		}
	}
}

func TestAKeyIsNoSquare(t *testing.T) {
	for _, span := range markup(phrase.Plain("Try {key F4}.")).In(phrase.English) {
		if span.Style != phrase.Normal {
			t.Errorf("%+v has a style", span)
		}
	}
}

func TestFaultsInKeysAndWordings(t *testing.T) {
	for _, c := range []struct {
		format    int
		say, want string
	}{
		{2, "{key Spcae}", "{key Spcae} names no key"},
		{2, "{key Page Down}", "names no key"},
		{2, "{key}", "names no key"},
		{2, "{keyboard}a{touch}b", "in this order"},
		{2, "{touch}a{keyboard}b{end}", "in this order"},
		{2, "{keyboard}{keyboard}a{end}{end}", "in this order"},
		{2, "{keyboard}{population = 4}{touch}b{end}", "the engine finds 3"},
		{2, "{keyboard}a{touch}{population = 4}{end}", "the engine finds 3"},
		{1, "{key Space}", "is not a claim"},
	} {
		err := Check(Course{saying(t, c.format, c.say)}, nil)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.say, err, c.want)
		}
	}
}

func TestAKeyInPlainWordsIsFoundOnlyWhereOneIsMeant(t *testing.T) {
	for say, touch := range map[string]string{
		"Press Space to step, then press Tab.":    "Press <Space> to step, then press <Tab>.",
		"Hit the Space bar, or the Esc key.":      "Hit <Space>, or <Esc>.",
		"*Pressing Backspace* goes back.":         "Pressing <Backspace> goes back.",
		"Spaceで進み、Tabキーで再生。Escをおす":                "<Space>で進み、<Tab>で再生。<Esc>をおす",
		"Space ships fly in Space. Press Table.":  "",
		"Press the Space ship, press Space ships": "",
		"Press Shift+Tab. Shift+Tabでもどる":          "",
		"Outer Spaceで飛ぶ。名前はSpaceです。":              "",
	} {
		for format := 1; format <= Format; format++ {
			chapter := saying(t, format, say)
			if got := wordedFor(chapter, phrase.Touch); got != cmp.Or(touch, say) {
				t.Errorf("format %d: got %q", format, got)
			}
			if got := plain(chapter.Pages[0].Say).In(phrase.English); got != strings.ReplaceAll(say, "*", "") {
				t.Errorf("format %d: the terminal has %q", format, got)
			}
		}
	}
}
