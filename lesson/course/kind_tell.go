package course

import (
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// Tell is a page to read. It may offer tools to open.
type Tell struct{}

type tellKeys struct {
	Opens []Tool `toml:"opens"`
}

func (Tell) ownKeys(p *Page) []string {
	if len(p.Opens) > 0 {
		return []string{"opens"}
	}
	return nil
}

func (Tell) ownTexts(*Page) []Text { return nil }

func (Tell) prepare(*Page) error { return nil }

func (Tell) check(*Page, reporter) {}

func (Tell) likelyAnswers(*Page) []answer { return nil }

func (Tell) start(a *Attempt) task { return &tellTask{attempt: a} }

type tellTask struct{ attempt *Attempt }

func (*tellTask) next() bool { return false }

func (*tellTask) back() bool { return false }

func (t *tellTask) controls() Controls {
	page := t.attempt.page
	controls := Controls{NextLabel: text.Next, Run: page.Running}
	for _, tool := range page.Opens {
		controls.Options = append(controls.Options, Option{Label: tool.Title(), Opens: tool})
	}
	return controls
}

func (t *tellTask) show(s *scene.Scene) {
	s.Boards = t.attempt.boards()
	t.attempt.sayOpening(s, false)
	t.attempt.sayGuess(s)
	sayCursor(s)
}
