package app

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// SetTheme changes the colors, for a front end that learns only after the start which ones suit its display.
func (a *App) SetTheme(theme scene.Theme) { a.theme = theme }

// nextTheme passes over mono in a page, which always has color.
func (a *App) nextTheme() {
	a.theme = a.theme.Next()
	if a.theme == scene.Mono && a.inBrowser() {
		a.theme = a.theme.Next()
	}
}

// SetDevice says what the user last used, for a front end that has both keys and a touch screen.
func (a *App) SetDevice(device phrase.Device) { a.device = device }

// asciiSwitch is in the menu because a program that is started by a double click gets no flags.
func (a *App) asciiSwitch() screen.Action {
	label := text.UseASCII
	if a.ascii {
		label = text.UseBlocks
	}
	return screen.Do(action.ASCII, label, func() { a.ascii = !a.ascii }).Ranked(action.MenuOnly)
}
