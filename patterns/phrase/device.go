package phrase

import (
	"fmt"
	"slices"
	"strings"
)

// Device is what the user works the program with. Some sentences are worded for it.
type Device uint8

// The devices.
const (
	Keyboard Device = iota // and perhaps a mouse
	Touch
)

// The marks by which a text names a key, or words a part of itself for each device. They travel inside the text, so they
// survive being joined and filled in. They are Unicode noncharacters, which Clean takes out of anyone else's text.
const (
	KeyStart = "\uFDD0" // then the key's English name, and KeyEnd
	KeyEnd   = "\uFDD1"

	KeyboardWording = "\uFDD2" // then that wording, perhaps TouchWording and its own, and WordingsEnd; they may nest
	TouchWording    = "\uFDD3"
	WordingsEnd     = "\uFDD4"

	marks = KeyStart + KeyEnd + KeyboardWording + TouchWording + WordingsEnd
)

func isMark(r rune) bool { return r >= '\uFDD0' && r <= '\uFDD4' }

// mayBeMarked is a quick test, for the two bytes that every mark starts with.
func mayBeMarked(s string) bool { return strings.Contains(s, marks[:2]) }

// Unmark removes the marks from untrusted text, and nothing else.
func Unmark(s string) string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, s)
}

// unmarked prints as its value does, but cannot bring a mark into a text.
type unmarked struct{ value any }

func (u unmarked) Format(out fmt.State, verb rune) {
	fmt.Fprint(out, Unmark(fmt.Sprintf(fmt.FormatString(out, verb), u.value)))
}

// For returns the spans of a language, as they are worded for a device. Each key that they name is a span of style Key.
func (r Rich) For(l Language, device Device) []Span {
	return worded(r.marked(l), reading{device: device, styleKeys: true})
}

// reading is a way through marked spans, and how far it has come.
type reading struct {
	device    Device
	styleKeys bool

	within []Device // whose wording it is in, outermost first
	inKey  bool
}

// worded returns spans with their marks carried out. If they have none, it returns the same slice.
func worded(spans []Span, r reading) []Span {
	if !slices.ContainsFunc(spans, func(span Span) bool { return mayBeMarked(span.Text) }) {
		return spans
	}
	var shown []Span
	for _, span := range spans {
		done := 0
		for i, char := range span.Text {
			if isMark(char) {
				shown = r.show(shown, span, span.Text[done:i])
				r.pass(string(char))
				done = i + len(string(char))
			}
		}
		shown = r.show(shown, span, span.Text[done:])
	}
	return shown
}

// pass goes over a mark. It ignores one that is out of place.
func (r *reading) pass(mark string) {
	innermost := len(r.within) - 1
	switch {
	case mark == KeyStart || mark == KeyEnd:
		r.inKey = mark == KeyStart
	case mark == KeyboardWording:
		r.within = append(r.within, Keyboard)
	case innermost < 0:
	case mark == TouchWording:
		r.within[innermost] = Touch
	default:
		r.within = r.within[:innermost]
	}
}

// show adds a piece of a span, unless it is for the other device.
func (r *reading) show(shown []Span, like Span, text string) []Span {
	if slices.ContainsFunc(r.within, func(device Device) bool { return device != r.device }) {
		return shown
	}
	if r.inKey && r.styleKeys {
		like = Span{Style: Key}
	}
	return appendLike(shown, like, text)
}
