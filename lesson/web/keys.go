package web

import (
	"slices"
	"strings"
	"unicode/utf8"

	"lifelesson/lesson/action"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/scene"
)

// keyNames holds the keys whose names in the key map are not a browser's in lower case.
var keyNames = map[string]string{
	"PageDown": "pgdown", "PageUp": "pgup", "Escape": "esc",
	"ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
}

var (
	modifiers = []string{"Shift", "Control", "Meta", "Alt", "CapsLock"}
	// browserKeys lists those that stay the browser's, though a terminal needs them.
	browserKeys = []string{"ctrl+v", "ctrl+f", "ctrl+p", "ctrl+n", "ctrl+b", "ctrl+h"}
	// commandKeys lists those for which a Mac's Command stands for Ctrl.
	commandKeys = []string{"z", "y", "s", "o", "enter"}
	// clickerKeys lists those that say nothing about whether there is a keyboard. F5 would reload the page.
	clickerKeys = []string{"pgdown", "pgup", "f5", "esc", ".", "b"}
	// controlKeys lists those that work a control or move on from it.
	controlKeys = []string{"tab", "enter", " "}
	arrowKeys   = []string{"left", "right", "up", "down"}
)

// keyName returns the name of a key in the key map, or "" for one that is the browser's.
func keyName(e Event) string {
	name, renamed := keyNames[e.Key]
	if !renamed {
		name = strings.ToLower(e.Key)
	}
	switch {
	case e.Alt || slices.Contains(modifiers, e.Key) || e.Meta && !slices.Contains(commandKeys, name):
		return ""
	case (e.Ctrl || e.Meta) && e.Shift && name == "z":
		return "ctrl+y"
	case e.Shift && (e.Ctrl || name == "tab"):
		return ""
	case e.Ctrl || e.Meta:
		name = "ctrl+" + name
	case e.Shift && slices.Contains(arrowKeys, name):
		name = "shift+" + name
	}
	if slices.Contains(browserKeys, name) {
		return ""
	}
	return name
}

func (m *Model) onKey(e Event) (taken bool) {
	name := keyName(e)
	if name == "" || m.leavesToBrowser(name, e.Focus) {
		return false
	}
	if e.Focus != OnField && !slices.Contains(clickerKeys, name) {
		m.useDevice(false)
	}
	if field, typing := m.App.TextField(); typing && edits(name, field) {
		return false
	}
	actions := m.App.Actions()
	request := keymap.RequestFor(name, actions)
	if e.Repeat {
		request.Repeat = action.Held
	}
	m.App.Do(request)
	return request.ID != action.None || name == "f5" || len(actions) == 0
}

// leavesToBrowser reports whether a key is for the control that has the keyboard.
func (m *Model) leavesToBrowser(name string, focus Focus) bool {
	switch focus {
	case OnControl:
		return slices.Contains(controlKeys, name)
	case OnBoard:
		return name == "tab"
	case OnSlider:
		return name == "tab" || slices.Contains(arrowKeys, name)
	case OnField: // it indents
		return name == "tab" && m.App.View().Scene.Editor != nil
	default:
		return false
	}
}

// edits reports whether a key is for a text field. Those that it has no use for keep their usual meaning.
func edits(name string, field scene.TextField) bool {
	switch name {
	case " ":
		return !field.OneWord
	case "up", "down", "enter":
		return field.Multiline
	case "left", "right", "shift+left", "shift+right", "backspace", "delete", "ctrl+z", "ctrl+y":
		return field.Value != "" || field.Multiline
	}
	return utf8.RuneCountInString(name) == 1
}
