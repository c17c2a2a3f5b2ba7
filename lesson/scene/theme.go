package scene

import (
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Theme is a choice of colors.
type Theme uint8

// The themes. A front end turns Auto into Dark or Light before it starts the app.
const (
	Auto Theme = iota
	Dark
	Light
	Mono
)

// Themes lists every theme.
var Themes = []Theme{Auto, Dark, Light, Mono}

var themes = [...]struct {
	id      string
	name    phrase.Phrase
	palette *palette.Palette
	next    Theme
}{
	Auto:  {"auto", text.AutoTheme, &palette.Light, Dark},
	Dark:  {"dark", text.DarkTheme, &palette.Dark, Light},
	Light: {"light", text.LightTheme, &palette.Light, Mono},
	Mono:  {"mono", text.MonoTheme, &palette.Mono, Dark},
}

func (t Theme) String() string { return themes[t].id }

// Name returns what the theme is called on screen.
func (t Theme) Name() phrase.Phrase { return themes[t].name }

// Palette returns the theme's shades. Where there is no screen to follow, Auto is light, like paper.
func (t Theme) Palette() *palette.Palette { return themes[t].palette }

// Next returns the theme after t, when the user cycles through them.
func (t Theme) Next() Theme { return themes[t].next }
