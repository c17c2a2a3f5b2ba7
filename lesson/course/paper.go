package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Paper is a lesson as tasks for a pencil, in one language.
type Paper struct {
	Title   phrase.Phrase
	Tasks   []PaperTask
	LeftOut []Omission
	Card    *engine.Rule // the rule to print above the tasks, if they need one and it answers none of them
}

// Omission is a page that is not on paper.
type Omission struct {
	Page int // from 1
	Why  phrase.Phrase
}

// PaperTask is one page of a lesson, as a pupil gets it and as the key has it.
type PaperTask struct {
	Page     int // from 1
	Say, Ask phrase.Rich
	How      phrase.Phrase // what to do with the pencil; empty on a page to read
	Options  []phrase.Phrase
	Question PaperView

	Right  *int // the index of the right option, if there is one
	Answer phrase.Rich
	Key    PaperView

	page        *Page
	appliesRule bool
	secrets     []*engine.World // boards that would give the answer away
}

// PaperView is what stands beside the words of a task or of its answer.
type PaperView struct {
	Boards  []PaperBoard
	Listing *scene.Listing
	Table   *scene.Table
}

// PaperBoard is a board to print. Its cursor and its selection are part of the task.
type PaperBoard struct {
	scene.Board

	WrittenOn bool
}

// MaxPaperSide is the squares that fit across a page and can still be written in.
const MaxPaperSide = 40

// Paper returns the tasks of a chapter that can be done by hand. The chapter must have passed Check.
func (c *Chapter) Paper(language phrase.Language, code scene.CodeLanguage) Paper {
	paper := Paper{Title: c.Title}
	for i, page := range c.Pages {
		printer := printer{page: page, number: i + 1, language: language, code: code}
		task, why := printer.print()
		if why.Empty() {
			why = task.spoils(paper.Tasks)
		}
		if why.Empty() {
			paper.Tasks = append(paper.Tasks, task)
		} else {
			paper.LeftOut = append(paper.LeftOut, Omission{Page: i + 1, Why: why})
		}
	}
	paper.Card = cardFor(paper.Tasks)
	return paper
}

// Asks reports whether the task is more than something to read.
func (t PaperTask) Asks() bool { return !t.How.Empty() }

// spoils says how a task would give an earlier one away, if it would. On a screen it comes too late to do so.
func (t PaperTask) spoils(earlier []PaperTask) phrase.Phrase {
	for _, before := range earlier {
		if !t.Asks() && before.Asks() {
			return text.PaperOnlyRead
		}
		if slices.ContainsFunc(before.secrets, t.shows) || t.states(before.page) || t.settles(before.page) {
			return text.PaperSpoils.With(before.Page)
		}
	}
	return phrase.Phrase{}
}

func (t PaperTask) shows(w *engine.World) bool {
	return slices.ContainsFunc(t.Question.Boards, func(board PaperBoard) bool { return board.World.Equal(w) })
}

// settles reports whether the task shows a later generation of cells whose future another page asks about.
func (t PaperTask) settles(other *Page) bool {
	aboutFuture := other.kind == Choose{} && (other.Steps > 0 || other.Remember != "")
	return aboutFuture && t.page.start.Equal(other.start) && t.page.World().Generation() > other.World().Generation()
}

// states reports whether a claim in the task's words is the fact that another page asks for.
func (t PaperTask) states(other *Page) bool {
	if other.Fact == nil || t.page.kind == (Step{}) || t.page.kind == (Practice{}) || !other.World().Equal(t.page.World()) {
		return false
	}
	asked := other.Fact
	for _, words := range []string{t.page.Say.EN, t.page.Say.JA, t.page.Ask.EN, t.page.Ask.JA} {
		for _, claim := range claimSyntax.FindAllStringSubmatch(withoutVerbatim(words), -1) {
			fact, err := claimedFact(claim[1])
			if err == nil && fact.name == asked.name && fact.square == asked.square && fact.value(t.page) == asked.value(other) {
				return true
			}
		}
	}
	return false
}

// cardFor returns the one rule that some tasks apply. Unless a page asks for the card, there is none beside a question
// that may be about the rule itself.
func cardFor(tasks []PaperTask) *engine.Rule {
	var wanted, needed, telling bool
	var rules []engine.Rule
	for _, task := range tasks {
		page := task.page
		aboutTouching := page.Fact.is(aroundFact) || page.Find.is(aroundFact)
		wanted = wanted || page.Card
		needed = needed || task.appliesRule
		telling = telling || aboutTouching || page.kind == Choose{} && page.Fact == nil && rightChoice(page) != nil
		rules = append(rules, page.World().Rule())
	}
	if len(slices.Compact(rules)) != 1 || !wanted && (!needed || telling) {
		return nil
	}
	return &rules[0]
}
