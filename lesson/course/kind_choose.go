package course

import (
	"cmp"
	"fmt"
	"slices"

	"lifelesson/engine/particle"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Choose is a question with a few answers. With no right one it is a bet, which a later page settles.
type Choose struct{}

type chooseKeys struct {
	Choices []Choice `toml:"choice"`
	Fact    *Fact    `toml:"fact"`
	Bet     bool     `toml:"bet"` // nobody could know the right choice
	jumpKeys
}

func (Choose) ownKeys(p *Page) []string {
	return slices.Concat(keyIf("choice", len(p.Choices) > 0), keyIf("fact", p.Fact != nil), keyIf("bet", p.Bet),
		keyIf("jump", p.Jump != 0), keyIf("close_up", !p.CloseUp.Empty()))
}

func (Choose) ownTexts(p *Page) []Text {
	texts := []Text{{"close_up", p.CloseUp}}
	for i, choice := range p.Choices {
		texts = append(texts, Text{fmt.Sprintf("choice.%d.label", i), choice.Label})
		texts = append(texts, Text{fmt.Sprintf("choice.%d.reply", i), choice.Reply})
	}
	return texts
}

func (Choose) prepare(p *Page) error {
	if p.Particles != nil && p.Fact != nil {
		return atKey("particles", text.BadParticlePage.Err())
	}
	if len(p.Choices) == 0 && p.Fact.is(fateFact) {
		p.Choices = fateChoices(p.World(), p.Fact.square)
		p.Cursor = cmp.Or(p.Cursor, &Square{p.Fact.square})
	}
	if len(p.Choices) < 2 {
		return atKey("kind", text.NeedsChoices.Err())
	}
	return cmp.Or(p.prepareJump(), atKey("fact", p.Fact.suits(p)))
}

func (Choose) check(p *Page, report reporter) {
	p.checkJump(report)
	rights := 0
	seen := map[Value]bool{}
	for i, choice := range p.Choices {
		key := fmt.Sprintf("choice.%d", i)
		switch {
		case !choice.Label.Empty():
		case choice.Is == "":
			report(key, text.NeedsLabel.Err())
		case seen[choice.Is]:
			report(key, text.SameValue.With(choice.Is).Err())
		}
		seen[choice.Is] = true
		if !choice.Right {
			continue
		}
		rights++
		if p.Fact != nil && p.Fact.value(p) != choice.Is {
			report(key, text.WrongAnswer.With(choice.Is, p.Fact.value(p)).Err())
		}
	}
	isBet := rights == 0 && p.Remember != ""
	if rights != 1 && !isBet {
		report("choice", text.NeedsOneRight.Err())
	}
}

func (Choose) likelyAnswers(p *Page) []answer {
	var answers []answer
	for i := range p.Choices {
		answers = append(answers, func(a *Attempt) { a.Choose(i) })
	}
	return answers
}

func (Choose) start(a *Attempt) task {
	t := &chooseTask{attempt: a}
	for _, choice := range a.page.Choices {
		t.options = append(t.options, choice.option())
	}
	if a.page.Jump != 0 {
		return &jumpTask{chooseTask: t}
	}
	return t
}

type chooseTask struct {
	attempt  *Attempt
	options  []Option
	revealed bool
	chosen   *Choice // nil when the answer was revealed without a guess
}

func (t *chooseTask) next() bool {
	a := t.attempt
	if t.revealed {
		return a.skipTo(a.lastGeneration()) || a.skipAhead()
	}
	t.revealed = true
	if a.cursor == nil && a.page.Fact.is(aroundFact) {
		a.cursor = new(a.page.Fact.square) // the squares that light up around it are the answer
	}
	if a.particles != nil && a.page.Particles.Then != nil {
		then := a.page.Particles.Then
		a.particles.Change(func(w *particle.World) { w.SetForce(then.On, then.From, then.Is) })
	}
	if a.page.Steps > 0 {
		a.Player().PlayTo(a.lastGeneration())
	}
	return true
}

func (t *chooseTask) back() bool {
	if !t.revealed {
		return false
	}
	t.attempt.Reset()
	return true
}

func (t *chooseTask) choose(option int) {
	page := t.attempt.page
	t.chosen = &page.Choices[option]
	if page.Remember != "" {
		t.attempt.guesses[page.Remember] = t.chosen.label()
	}
	if t.chosen.Language != "" {
		t.attempt.observer.ChoseCodeLanguage(t.chosen.Language)
	}
	t.attempt.observer.Answered(learner.Answer{Choice: option + 1, Verdict: page.verdictOn(*t.chosen)})
	t.next()
}

// rightChoice returns a page's right answer, or nil for a bet.
func rightChoice(p *Page) *Choice {
	if i := slices.IndexFunc(p.Choices, func(c Choice) bool { return c.Right }); i >= 0 {
		return &p.Choices[i]
	}
	return nil
}

func (t *chooseTask) controls() Controls {
	page := t.attempt.page
	switch {
	case !t.revealed && rightChoice(page) == nil:
		return Controls{Asking: true, NextLabel: text.Skip, Options: t.options}
	case !t.revealed:
		return Controls{Asking: true, NextLabel: text.Reveal, Options: t.options}
	case t.attempt.watching():
		return Controls{NextLabel: text.SkipAhead, Run: true}
	}
	return Controls{NextLabel: text.Next, Run: page.Running || page.Steps > 1}
}

func (t *chooseTask) show(s *scene.Scene) {
	a := t.attempt
	s.Boards = a.boards()
	for i := range s.Boards {
		s.Boards[i].LightsNeighbors = true
	}
	a.sayOpening(s, t.revealed)
	if !t.revealed {
		return
	}
	if a.watching() {
		if t.chosen != nil {
			s.Say(scene.Telling, text.YouSaid.With(t.chosen.label()))
		}
		s.Say(scene.Asking, text.WatchIt)
		return
	}
	t.sayAnswer(s)
	a.sayReveal(s)
	if a.page.Fact.is(fateFact) {
		s.Boards[0].Mark(scene.Told, a.page.Fact.square)
	}
	if a.cursorLeft(a.page.Cursor) {
		sayCursor(s)
	}
}

// sayAnswer responds to the learner's own guess.
func (t *chooseTask) sayAnswer(s *scene.Scene) {
	right := rightChoice(t.attempt.page)
	if right == nil {
		if t.chosen != nil {
			s.Say(scene.Telling, text.YouSaid.With(t.chosen.label()))
			s.Say(scene.Telling, t.chosen.reply())
		}
		return
	}
	bet := t.attempt.page.Bet
	switch {
	case t.chosen == nil:
		s.Say(scene.Asking, text.TheAnswer.With(right.label()))
	case t.chosen == right && bet:
		s.Say(scene.Right, phrase.RichSentences(text.GoodGuess, right.label()))
	case t.chosen == right:
		s.Say(scene.Right, phrase.RichSentences(text.Yes, right.label()))
	case bet:
		s.Say(scene.Surprise, text.Surprise.With(right.label()))
	default:
		s.Say(scene.Wrong, text.NotQuite.With(right.label()))
	}
	reply := right.reply()
	if t.chosen != nil && !t.chosen.reply().Empty() {
		reply = t.chosen.reply()
	}
	s.Say(scene.Telling, reply)
}
