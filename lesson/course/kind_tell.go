package course

import (
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Tell is a page to read. It may offer tools to open.
type Tell struct{}

type tellKeys struct {
	Opens        []Tool        `toml:"opens"`
	Achievements bool          `toml:"achievements"`
	Editor       phrase.Phrase `toml:"editor"` // see WithEditor
}

func (Tell) ownKeys(p *Page) []string {
	return slices.Concat(keyIf("opens", len(p.Opens) > 0), keyIf("achievements", p.Achievements),
		keyIf("editor", !p.Editor.Empty()))
}

func (Tell) ownTexts(p *Page) []Text { return []Text{{"editor", p.Editor}} }

func (Tell) prepare(*Page) error { return nil }

func (Tell) check(*Page, reporter) {}

func (Tell) likelyAnswers(*Page) []answer { return nil }

func (Tell) start(a *Attempt) task { return &tellTask{attempt: a} }

type tellTask struct{ attempt *Attempt }

func (*tellTask) next() bool { return false }

func (*tellTask) back() bool { return false }

func (t *tellTask) controls() Controls {
	page := t.attempt.page
	return Controls{NextLabel: text.Next, Run: page.Running, Options: optionsFor(page.Opens)}
}

func (t *tellTask) show(s *scene.Scene) {
	s.Boards = t.attempt.boards()
	t.attempt.sayOpening(s, false)
	t.attempt.sayGuess(s)
	sayCursor(s)
}
