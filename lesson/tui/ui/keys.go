package ui

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
)

// Bind returns a binding that the footer shows under name.
func Bind(name string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(name, ""))
}

// The keys that mean the same on every screen.
var (
	NoKey    key.Binding
	Next     = Bind("Space", " ", "pgdown")
	Back     = Bind("Bksp", "backspace", "pgup", "ctrl+h")
	Arrows   = Bind("Arrows", "left", "right", "up", "down", "h", "j", "k", "l")
	Enter    = Bind("Enter", "enter")
	Run      = Bind("Tab", "tab")
	Faster   = Bind("+", "+", "=")
	Slower   = Bind("-", "-", "_")
	Reset    = Bind("r", "r")
	Clear    = Bind("Del", "delete")
	Counts   = Bind("c", "c")
	Pattern  = Bind("p", "p")
	Size     = Bind("z", "z")
	UpDown   = Bind("Arrows", "up", "down")
	Pan      = Bind("Shift+Arrows", "shift+left", "shift+right", "shift+up", "shift+down")
	Undo     = Bind("u", "u")
	Redo     = Bind("Ctrl+R", "ctrl+r", "ctrl+y")
	Random   = Bind("n", "n")
	Edge     = Bind("e", "e")
	Save     = Bind("s", "s", "ctrl+s")
	Open     = Bind("o", "o", "ctrl+o")
	Resume   = Bind("F4", "f4")
	Select   = Bind("v", "v")
	Fit      = Bind("f", "f")
	Numbers  = Bind("1-9", "1", "2", "3", "4", "5", "6", "7", "8", "9")
	Escape   = Bind("Esc", "esc")
	Help     = Bind("?", "?", "f1")
	Blank    = Bind(".", ".", "b")
	Language = Bind("F2", "f2")
	Theme    = Bind("F3", "f3")
	Quit     = Bind("q", "q")
)

var directions = map[string]image.Point{
	"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1},
	"h": {X: -1}, "l": {X: 1}, "k": {Y: -1}, "j": {Y: 1},
}
