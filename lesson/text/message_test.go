package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

func TestTheMarksOfAMessage(t *testing.T) {
	for _, c := range []struct{ template, keyboard, touch string }{
		{"[[Click|Tap]] it, then press [[Tab]].", "Click it, then press <Tab>.", "Tap it, then press <Tab>."},
		{`[[[[Enter]] or [[Ctrl+D]]|[["]]]][[, now|]]`, "<Enter> or <Ctrl+D>, now", `<">`},
		{"[[page]], [[0] * w] and a | b", "[[page]], [[0] * w] and a | b", "[[page]], [[0] * w] and a | b"},
	} {
		for device, want := range map[phrase.Device]string{phrase.Keyboard: c.keyboard, phrase.Touch: c.touch} {
			var got strings.Builder
			for _, span := range text.Say(c.template, c.template).Rich().For(phrase.Japanese, device) {
				if span.Style == phrase.Key {
					span.Text = "<" + span.Text + ">"
				}
				got.WriteString(span.Text)
			}
			if got.String() != want {
				t.Errorf("got %q, want %q", &got, want)
			}
		}
	}
}

// commandLine lists the files whose messages the app never shows.
var commandLine = []string{"check.go", "class_command.go", "commands.go", "handout.go", "report.go", "usage.go"}

// aboutKeyboards lists the messages that only someone at a keyboard sees.
var aboutKeyboards = []phrase.Phrase{text.ShiftArrowKeys, text.HelpTitle, text.IMEIsOn, text.NoSuchKey, text.BadWordings}

// isCode matches the pieces of a program that some messages quote.
var isCode = regexp.MustCompile(`^n ==`).MatchString

// literals returns every string in the package's files of the app's messages.
func literals(t *testing.T) []string {
	t.Helper()
	names, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, name := range names {
		if slices.Contains(commandLine, name) || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				value, _ := strconv.Unquote(literal.Value) // it has been parsed
				all = append(all, value)
			}
		}
	}
	return all
}

func TestNoMessageTellsAFingerToPressAKey(t *testing.T) {
	keys := 0
	for _, template := range literals(t) {
		if slices.ContainsFunc(aboutKeyboards, func(p phrase.Phrase) bool { return template == p.EN || template == p.JA }) {
			continue
		}
		if isCode(template) {
			continue
		}
		words := text.Say(template, template).Rich()
		touch := words.For(phrase.English, phrase.Touch)
		if found := apptest.KeyboardWords(touch); found != "" {
			t.Errorf("on touch, %q says %q", template, found)
		}
		for _, span := range slices.Concat(touch, words.For(phrase.English, phrase.Keyboard)) {
			if span.Style != phrase.Key {
				continue
			}
			keys++
			if _, known := keymap.Named(span.Text); !known {
				t.Errorf("%q names no key in %q", span.Text, template)
			}
		}
	}
	if keys < 100 {
		t.Errorf("only %d keys were found", keys)
	}
}
