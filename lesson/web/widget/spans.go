package widget

import (
	"slices"
	"strconv"

	"lifelesson/lesson/action"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/patterns/phrase"
)

// spans returns styled words. Their place is the start of the ID of any button among them.
func (f *frame) spans(words phrase.Rich, place string) []*dom.Node {
	spans := words.For(f.view.Language, f.view.Device)
	ends := f.phraseEnds(spans)
	var nodes []*dom.Node
	start := 0
	for i, span := range spans {
		if slices.Contains(ends, start) {
			nodes = append(nodes, dom.Element("wbr", ""))
		}
		pieces := breakable(span.Text, start, ends)
		start += len(span.Text)
		switch span.Style {
		case phrase.Normal:
			nodes = append(nodes, pieces...)
		case phrase.Stressed:
			nodes = append(nodes, dom.Element("strong", "", pieces...).Set("style", "--stress:"+f.color(palette.OfStress(span.Fate))))
		case phrase.SquareName:
			nodes = append(nodes, dom.Element("b", "square", pieces...))
		case phrase.Badge:
			nodes = append(nodes, dom.Element("b", "badge", dom.Text(span.Text)).Set("style", f.colored(palette.OfFate(span.Fate))))
		case phrase.Code:
			nodes = append(nodes, dom.Element("code", "", dom.Text(span.Text)))
		case phrase.Key:
			nodes = append(nodes, f.key(span.Text, place+"-"+strconv.Itoa(i)))
		}
	}
	return nodes
}

// phraseEnds returns the bytes at which Japanese may break. A browser would break in the middle of a word.
func (f *frame) phraseEnds(spans []phrase.Span) []int {
	if f.view.Language != phrase.Japanese {
		return nil
	}
	whole := plain(spans)
	return f.painter.phraseEnds.get(whole, func() []int { return text.PhraseEnds(whole) })
}

// breakable returns a part of a text, which starts at some byte of the whole, with a place to break at each end inside it.
func breakable(part string, start int, ends []int) []*dom.Node {
	var nodes []*dom.Node
	done := 0
	for _, end := range ends {
		if end > start && end < start+len(part) {
			nodes = append(nodes, dom.Text(part[done:end-start]), dom.Element("wbr", ""))
			done = end - start
		}
	}
	return append(nodes, dom.Text(part[done:]))
}

// key returns a keycap or, for a finger, the button that does what the key would.
func (f *frame) key(name, place string) *dom.Node {
	if !f.touch() {
		return dom.Element("kbd", "", dom.Text(name))
	}
	a, offered := f.actionOfKey(name)
	if !offered {
		return dom.Element("b", "inline", iconOf(a))
	}
	return f.button(a, "inline", place, iconOf(a), dom.Text(f.in(a.Label.Capitalized())))
}

// actionOfKey returns what a key does now. Words about another beat or screen may name one that does nothing, and then
// the action has only its ID.
func (f *frame) actionOfKey(name string) (a action.Action, offered bool) {
	actions := slices.Concat(f.view.Actions, f.painter.screenActions)
	key, _ := keymap.Named(name)
	if a, offered := find(actions, keymap.RequestFor(key, actions).ID); offered {
		return a, true
	}
	return action.Action{ID: keymap.UsualAction(key)}, false
}

// spoken returns words for a screen reader. On a touch screen, a key becomes the label of its button.
func (f *frame) spoken(words phrase.Rich) string {
	spans := slices.Clone(words.For(f.view.Language, f.view.Device))
	for i, span := range spans {
		if span.Style == phrase.Key && f.touch() {
			a, _ := f.actionOfKey(span.Text)
			spans[i].Text = f.in(a.Label.Capitalized())
		}
	}
	return plain(spans)
}
