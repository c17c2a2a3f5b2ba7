package web

import (
	"cmp"
	"io/fs"
	"strings"

	"lifelesson/lesson/app"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
	"lifelesson/patterns/phrase"
)

// The files that hold what the user last chose. A page has no flags to say it again.
const (
	languageFile = "language.txt"
	themeFile    = "theme.txt"
)

// preferences is the language and the colors in use.
type preferences struct {
	saved    store.Folder
	language phrase.Language
	theme    scene.Theme
	follows  bool // nobody has chosen the theme, so it follows the system
}

// loadPreferences takes what the teacher set, or else what the user last chose, or else the browser's. After a reload
// the user's choice comes first.
func loadPreferences(saved store.Folder, settings Settings, visit Visit) preferences {
	choose := func(set, file string) string {
		chosen, _ := fs.ReadFile(saved, file) // there is none until the user chooses
		if visit.Reloaded {
			return cmp.Or(string(chosen), set)
		}
		return cmp.Or(set, string(chosen))
	}
	p := preferences{saved: saved}
	browsers, _, _ := strings.Cut(visit.Language, "-")
	if cmp.Or(choose(settings.Language, languageFile), browsers) == phrase.Japanese.String() {
		p.language = phrase.Japanese
	}
	theme := choose(settings.Theme, themeFile)
	p.follows = theme == "" || theme == scene.Auto.String()
	p.theme = themeFor(theme == scene.Dark.String() || p.follows && visit.Dark)
	return p
}

func themeFor(dark bool) scene.Theme {
	if dark {
		return scene.Dark
	}
	return scene.Light
}

func (p *preferences) followScheme(a *app.App, dark bool) {
	if p.follows {
		p.theme = themeFor(dark)
		a.SetTheme(p.theme)
	}
}

// note keeps what the user has changed. If that fails they have only to choose again.
func (p *preferences) note(view *scene.View) {
	if view.Language != p.language {
		p.language = view.Language
		_ = p.saved.Write(languageFile, []byte(p.language.String()))
	}
	if view.Theme != p.theme {
		p.theme = view.Theme
		p.follows = false
		_ = p.saved.Write(themeFile, []byte(p.theme.String()))
	}
}
