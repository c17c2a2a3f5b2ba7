package class

import (
	"cmp"
	"maps"
	"slices"

	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// cureScreen is the small board that cures a mistake. The projector and the pupils' devices show it together.
type cureScreen struct {
	*guide.Screen

	projected bool
}

func newCure(app App, mistake explain.Mistake, say, ask phrase.Phrase) *cureScreen {
	small, _ := course.Prediction(mistake.Board()) // every small board is small enough
	page := small[0].Pages[0]
	page.Say = say
	page.Ask = cmp.Or(ask, page.Ask)
	page.Reveal = explain.Cures([]explain.Mistake{mistake})
	return &cureScreen{Screen: guide.New(app, guide.Aside, small, 0)}
}

func (c *cureScreen) Show(view *scene.View) {
	c.Screen.Show(view)
	s := view.Scene
	s.Header = scene.Header{Chip: text.ClassChip, Title: text.MistakesTitle}
	if !c.projected {
		return
	}
	retitleDrawing(s)
	if s.Reminder { // the rule needs the room more than the key to the marks does, which the devices have
		s.Prose = slices.DeleteFunc(s.Prose, func(p scene.Paragraph) bool { return p.Tone == scene.Inspected })
	}
}

// retitleDrawing is for the projector, where a drawing is nobody's own.
func retitleDrawing(s *scene.Scene) {
	if board := &s.Boards[1]; board.Title == text.YoursTitle {
		board.Title = text.NextTitle
	}
}

const mostMistakes = 3

// showMistakes names the commonest mistakes, beside the small board that cures the first.
func (t *Teacher) showMistakes(page Page) {
	t.cured[page.Key] = true
	counts := t.results.mistakes
	ids := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	var lines []phrase.Phrase
	for _, id := range ids[:min(len(ids), mostMistakes)] {
		lines = append(lines, text.OfYouDid.With(counts[id], text.DidByHand[id]))
	}
	first, _ := explain.DrawingMistake(ids[0])
	cure := newCure(t.app, first, phrase.Join(phrase.Plain("\n"), lines...), text.CureAsk)
	cure.projected = true
	cure.Leave = t.app.Pop
	t.cure = first.ID
	t.app.Push(cure)
}

// openCure opens the small board that the teacher has open, if any.
func (p *Pupil) openCure() {
	if mistake, known := explain.DrawingMistake(p.cure); known {
		cure := newCure(p.app, mistake, phrase.Phrase{}, phrase.Phrase{})
		cure.Pinned = true
		p.app.Push(cure)
	}
}
