// Package keymap gives each action its keys, for every front end. Keys have the names that Bubble Tea gives them, such as
// "pgdown", "ctrl+d" and " ".
package keymap

import (
	"image"
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Shortcut is the keys of an action, and what the footer, the help and the menu call them.
type Shortcut struct {
	Keys  []string
	Name  phrase.Phrase
	Typed bool // its main key is a character, which a text field would take
}

// named returns a shortcut whose main key has a name.
func named(name phrase.Phrase, keys ...string) Shortcut {
	return Shortcut{Keys: keys, Name: name}
}

// typed returns a shortcut whose main key, the first, is a character.
func typed(keys ...string) Shortcut {
	shortcut := named(phrase.Plain(keys[0]), keys...)
	shortcut.Typed = true
	return shortcut
}

// Shortcuts gives each action its keys. Two that are offered at once never share one, except Cancel and Menu.
// Clear is shown as Ctrl+D because a Mac's delete key is Backspace. Ctrl+Z never suspends: with no shell above the
// program, nothing could resume it.
var Shortcuts = map[action.ID]Shortcut{
	action.Next:    named(phrase.Plain("Space"), " ", "pgdown"),
	action.Back:    named(phrase.Plain("Bksp"), "backspace", "pgup", "ctrl+h"),
	action.Confirm: named(phrase.Plain("Enter"), "enter"),
	action.Cancel:  named(phrase.Plain("Esc"), "esc"),
	action.Submit:  named(phrase.Plain("Tab"), "tab", "ctrl+enter"),
	action.Move:    named(text.ArrowKeys, "left", "right", "up", "down", "h", "j", "k", "l"),
	action.MoveRow: named(text.ArrowKeys, "up", "down"),
	action.Number:  named(phrase.Plain("1-9"), "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"),

	action.PageDown:  named(phrase.Plain("PgDn"), "pgdown"),
	action.PageUp:    named(phrase.Plain("PgUp"), "pgup"),
	action.SlideShow: named(phrase.Plain("F5"), "f5", "f17"), // some clickers send Shift+F5

	action.Run:    named(phrase.Plain("Tab"), "tab"),
	action.Faster: typed("+", "="),
	action.Slower: typed("-", "_"),
	action.Reset:  typed("r"),
	action.Clear:  named(phrase.Plain("Ctrl+D"), "ctrl+d", "delete"),
	action.Undo:   typed("u", "ctrl+z"),
	action.Redo:   named(phrase.Plain("Ctrl+R"), "ctrl+r", "ctrl+y"),
	action.Counts: typed("c"),
	action.GoTo:   typed("g"),

	action.ZoomIn:  typed("]"),
	action.ZoomOut: typed("["),
	action.Fit:     typed("f"),
	// Terminal.app sends Shift+Up as Up. The Ctrl keys are those that move the cursor in any text on a Mac.
	action.Pan: named(text.ShiftArrowKeys,
		"shift+left", "shift+right", "shift+up", "shift+down", "ctrl+b", "ctrl+f", "ctrl+p", "ctrl+n"),

	action.Select: typed("v"),
	action.Copy:   typed("y"),
	action.Paste:  named(phrase.Plain("Ctrl+V"), "ctrl+v"),
	action.Turn:   typed("t"),
	action.Mirror: typed("m"),
	action.Random: typed("n"),

	action.WriteName: typed(`"`, "“", "”"), // an IME curls the quotation mark

	action.Pattern: typed("p"),
	action.Size:    typed("z"),
	action.Edge:    typed("e"),
	action.Rule:    typed("x"),
	action.Save:    typed("s", "ctrl+s"),
	action.Open:    typed("o", "ctrl+o"),

	action.FirstDifference: typed("d"),
	action.SwapEdges:       typed("w"),
	action.NextIdea:        typed("i"),
	action.WhatIf:          typed("!"),
	action.FieldGuide:      typed("a"),
	action.CodeLanguage:    typed("/", "・"), // an IME makes a dot of the slash

	action.Join: typed("@"),
	action.Pace: typed("*"),

	action.Menu:     named(phrase.Plain("Esc"), "esc"),
	action.Help:     typed("?", "f1"),
	action.Home:     named(phrase.Plain("F4"), "f4"),
	action.Language: named(phrase.Plain("F2"), "f2"),
	action.Theme:    named(phrase.Plain("F3"), "f3"),
	action.Blank:    typed(".", "b"),
	action.Quit:     typed("q"),
}

var directions = map[string]image.Point{
	"left": {X: -1}, "shift+left": {X: -1}, "h": {X: -1}, "ctrl+b": {X: -1},
	"right": {X: 1}, "shift+right": {X: 1}, "l": {X: 1}, "ctrl+f": {X: 1},
	"up": {Y: -1}, "shift+up": {Y: -1}, "k": {Y: -1}, "ctrl+p": {Y: -1},
	"down": {Y: 1}, "shift+down": {Y: 1}, "j": {Y: 1}, "ctrl+n": {Y: 1},
}

// RequestFor returns what a single key asks for, among the actions that work now. Its ID is action.None for nothing.
func RequestFor(pressed string, actions []action.Action) action.Request {
	for _, a := range actions {
		if !slices.Contains(Shortcuts[a.ID].Keys, pressed) {
			continue
		}
		request := action.Request{ID: a.ID, Direction: directions[pressed]}
		if a.ID == action.Number {
			request.Number = int(pressed[0] - '0')
		}
		return request
	}
	return action.Request{}
}

// Named returns the main key of the shortcuts that have an English name, such as "Space" or "n".
func Named(name string) (key string, ok bool) {
	if name == "Backspace" { // the footer has no room to spell it out
		name = Shortcuts[action.Back].Name.EN
	}
	for _, shortcut := range Shortcuts {
		if shortcut.Name.EN == name {
			return shortcut.Keys[0], true
		}
	}
	return "", false
}

// usual lists what sentences mean by the keys that two actions share.
var usual = []action.Action{{ID: action.Run}, {ID: action.Menu}, {ID: action.Next}, {ID: action.Back}}

// UsualAction returns what a key does on most screens.
func UsualAction(key string) action.ID {
	actions := slices.Clone(usual)
	for id := range Shortcuts {
		actions = append(actions, action.Action{ID: id})
	}
	return RequestFor(key, actions).ID
}
