package course

import (
	"fmt"
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Debug shows what a faulty program made of a board, and has the learner pick the line at fault. Each wrong pick, and
// each press of Next, brings one more clue.
type Debug struct{}

type debugKeys struct {
	Fault int             `toml:"fault"` // the number of the line
	Mend  Code            `toml:"mend"`  // what that line should be, without its indent
	Clues []phrase.Phrase `toml:"clues"`
}

func (Debug) ownKeys(p *Page) []string {
	return slices.Concat(keyIf("fault", p.Fault != 0), keyIf("mend", !p.Mend.Empty()), keyIf("clues", len(p.Clues) > 0))
}

func (Debug) ownTexts(p *Page) []Text {
	var texts []Text
	for i, clue := range p.Clues {
		texts = append(texts, Text{fmt.Sprintf("clues.%d", i), clue})
	}
	return texts
}

func (Debug) prepare(p *Page) error {
	if p.Code.Empty() {
		return atKey("kind", text.NeedsCode.With(p.KindName).Err())
	}
	if p.Mistake == nil || p.Mend.Empty() || !p.hasOneSmallBoard() || p.Running || p.Beside != nil {
		return atKey("kind", text.DebugNeeds.With(maxTracedSide, maxTracedSide).Err())
	}
	if err := p.Mend.checkSize(); err != nil {
		return atKey("mend", err)
	}
	for _, language := range scene.CodeLanguages {
		mend := p.Mend.listing(language)
		if len(mend.Lines) > 1 || mend.Language != "" && mend.Language != p.Code.listing(language).Language {
			return atKey("mend", text.DebugNeeds.With(maxTracedSide, maxTracedSide).Err())
		}
	}
	return atKey("fault", p.Code.checkLine(p.Fault))
}

func (Debug) check(p *Page, report reporter) {
	if p.Mistake.Next(p.World()).Equal(p.World().After(1)) {
		report("mistake", text.MistakeUnseen.Err())
	}
}

// likelyAnswers picks the faulty line, and another as often as there are clues.
func (Debug) likelyAnswers(p *Page) []answer {
	picking := func(line, times int) answer {
		return func(a *Attempt) {
			for range times {
				a.PointAtLine(line)
				a.PickLine()
			}
		}
	}
	innocent := 1
	if p.Fault == innocent {
		innocent++
	}
	answers := []answer{picking(p.Fault, 1)}
	for i := range max(len(p.Clues), 1) {
		answers = append(answers, picking(innocent, i+1))
	}
	return answers
}

func (Debug) start(a *Attempt) task {
	old := a.page.World()
	return &debugTask{attempt: a, due: old.After(1), made: a.page.Mistake.Next(old), cursor: 1}
}

// debugBeat is all that Back restores.
type debugBeat struct {
	clues    int // how many have been given
	picked   int // the line whose pick began the beat, or 0
	revealed bool
}

type debugTask struct {
	attempt   *Attempt
	due, made *engine.World
	cursor    int
	beat      debugBeat
	past      pastBeats[debugBeat]
}

func (t *debugTask) advance(beat debugBeat) {
	t.past = append(t.past, t.beat)
	t.beat = beat
}

func (t *debugTask) cluesLeft() bool { return t.beat.clues < len(t.attempt.page.Clues) }

func (t *debugTask) next() bool {
	switch {
	case t.beat.revealed:
		return false
	case t.cluesLeft():
		t.advance(debugBeat{clues: t.beat.clues + 1})
	default:
		t.advance(debugBeat{clues: t.beat.clues, revealed: true})
	}
	return true
}

func (t *debugTask) back() bool { return t.past.undo(&t.beat) }

// line returns the line under the cursor, which stays within a listing that a change of language has made shorter.
func (t *debugTask) line() int {
	return min(t.cursor, len(t.attempt.page.Code.lines(t.attempt.CodeLanguage())))
}

func (t *debugTask) pick() {
	beat := debugBeat{clues: t.beat.clues, picked: t.line()}
	beat.revealed = beat.picked == t.attempt.page.Fault
	if !beat.revealed && t.cluesLeft() {
		beat.clues++
	}
	t.attempt.observer.Answered(learner.Answer{Choice: beat.picked, Verdict: learner.RightIf(beat.revealed)})
	if beat != t.beat {
		t.advance(beat)
	}
}

func (t *debugTask) controls() Controls {
	switch {
	case t.beat.revealed:
		return Controls{NextLabel: text.Next}
	case t.cluesLeft():
		return Controls{Asking: true, Lines: true, NextLabel: text.Hint}
	}
	return Controls{Asking: true, Lines: true, NextLabel: text.Reveal}
}

func (t *debugTask) show(s *scene.Scene) {
	s.Boards = t.boards()
	if t.beat.revealed {
		t.showMend(s)
		return
	}
	a := t.attempt
	s.Listing.Pickable = true
	s.Listing.Mark(scene.CursorLine, t.line())
	if t.beat == (debugBeat{}) {
		a.sayOpening(s, false)
		return
	}
	if t.beat.picked != 0 {
		s.Say(scene.Wrong, text.LineIsFine.With(t.beat.picked))
	}
	if t.beat.clues > 0 {
		s.Say(scene.Telling, text.HintIs.With(markup(a.page.Clues[t.beat.clues-1])))
	}
	s.Say(scene.Asking, markup(a.page.Ask))
}

// boards returns the old grid, what was due and what was made. From the first clue on, the old grid shows the counts
// of the squares that went wrong.
func (t *debugTask) boards() []scene.Board {
	old := t.attempt.boards()[0]
	old.Title = text.OldGridTitle
	for square := range engine.Squares(old.Region) {
		if t.beat != (debugBeat{}) && t.due.Alive(square) != t.made.Alive(square) {
			old.Mark(scene.Told, square)
		}
	}
	made := titled(t.made, text.MadeTitle)
	made.Against = t.due
	return []scene.Board{old, titled(t.due, text.DueTitle), made}
}

// showMend puts the mended line under the faulty one, and says what was wrong.
func (t *debugTask) showMend(s *scene.Scene) {
	a := t.attempt
	fault := a.page.Fault
	s.Listing.Mark(scene.FaultyLine, fault)
	mended := scene.CodeLine{Number: fault, Text: a.page.MendedLine(a.CodeLanguage()), Mark: scene.MendedLine}
	s.Listing.Lines = slices.Insert(s.Listing.Lines, fault, mended)
	switch t.beat.picked {
	case fault:
		s.Say(scene.Right, phrase.Sentences(text.Yes, text.BugIsIn.With(fault)))
	case 0:
		s.Say(scene.Asking, text.BugIsIn.With(fault))
	default:
		s.Say(scene.Wrong, phrase.Sentences(text.LineIsFine.With(t.beat.picked), text.BugIsIn.With(fault)))
	}
	a.sayReveal(s)
}

// MendedLine returns what the faulty line of a debug page should be, with that line's indent.
func (p *Page) MendedLine(language scene.CodeLanguage) string {
	faulty := p.Code.listing(language).Lines[p.Fault-1].Text
	indent := strings.TrimSuffix(faulty, strings.TrimLeft(faulty, " "))
	return indent + strings.TrimLeft(p.Mend.listing(language).Lines[0].Text, " ")
}

// linePicker returns the task, if a line of its listing can be picked at this beat.
func (a *Attempt) linePicker() (task *debugTask, ok bool) {
	task, ok = a.task.(*debugTask)
	return task, ok && a.Controls().Lines
}

// MoveOnListing moves the cursor of the listing by some lines, as far as there are any.
func (a *Attempt) MoveOnListing(lines int) {
	if task, ok := a.linePicker(); ok {
		a.PointAtLine(task.line() + lines)
	}
}

// PointAtLine puts the cursor of the listing on a line, and reports whether it could.
func (a *Attempt) PointAtLine(number int) bool {
	task, ok := a.linePicker()
	if !ok || number < 1 || number > len(a.page.Code.lines(a.CodeLanguage())) {
		return false
	}
	task.cursor = number
	return true
}

// PickLine answers with the line under the cursor of the listing.
func (a *Attempt) PickLine() {
	if task, ok := a.linePicker(); ok {
		task.pick()
	}
}
