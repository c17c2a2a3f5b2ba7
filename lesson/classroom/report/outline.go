package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// How much a report says, so that it can be read in a break. The JSON has everything.
const (
	mostMistakes  = 5
	mostQuestions = 5
)

// sheet is a group's report in words. The text and the page are two layouts of it.
type sheet struct {
	Title, Size phrase.Phrase
	Sections    []section
}

// section answers one of a teacher's questions.
type section struct {
	Heading phrase.Phrase
	Summary phrase.Phrase
	Entries []entry
	Table   [][]phrase.Phrase // its first row is the headings
	Lines   []phrase.Phrase
}

// entry is a mistake or a question.
type entry struct {
	Headline     phrase.Phrase
	Place        phrase.Phrase // of a question, in its lesson
	Lines        []phrase.Phrase
	Commands     []command
	Count, OutOf int // who went wrong
}

type command struct {
	Label phrase.Phrase
	Line  string
}

func (g Group) sheet() sheet {
	sections := []section{g.mistakeSection(), g.questionSection(), g.finishedSection(), g.provedSection()}
	if len(g.Notes) > 0 {
		sections = append(sections, section{Heading: text.ReportNotes, Lines: g.Notes})
	}
	return sheet{Title: g.Title, Size: text.ReportPupils.Of(len(g.Pupils)), Sections: sections}
}

// Words names the file, and says why it was skipped.
func (s Skipped) Words() phrase.Phrase {
	return phrase.Plain("%v: %v").With(phrase.Plain(s.File), s.Why).Map(oneLine)
}

func (g Group) mistakeSection() section {
	s := section{Heading: text.ReportTeachAgain}
	for _, mistake := range g.Mistakes[:min(len(g.Mistakes), mostMistakes)] {
		s.Entries = append(s.Entries, mistake.entry(len(g.Pupils)))
	}
	switch rest := len(g.Mistakes) - mostMistakes; {
	case len(g.Mistakes) == 0:
		s.Summary = text.ReportNoMistakes
	case rest > 0:
		s.Lines = []phrase.Phrase{text.ReportMoreMistakes.Of(rest)}
	}
	return s
}

func (m Mistake) entry(pupils int) entry {
	e := entry{Headline: text.ReportMadeMistake.With(text.ReportPupils.Of(m.Pupils), m.did), Count: m.Pupils, OutOf: pupils}
	if m.InPrograms > 0 && m.chapter != codeChapter {
		e.Lines = append(e.Lines, text.ReportInPrograms.With(text.ReportPupils.Of(m.InPrograms)))
	}
	e.Lines = append(e.Lines, m.cure)
	teach := text.ReportTeachWith.With(m.Chapter.Chapter, m.Chapter.Title)
	e.Commands = []command{{teach, "lifelesson --chapter " + strconv.Itoa(m.Chapter.Chapter)}}
	if m.board != "" {
		e.Commands = append(e.Commands, command{text.ReportShowWith, "lifelesson explain " + m.board})
	}
	return e
}

func (g Group) questionSection() section {
	s := section{Heading: text.ReportHardest}
	for _, question := range g.Questions[:min(len(g.Questions), mostQuestions)] {
		if question.wrong() > 0 {
			s.Entries = append(s.Entries, question.entry())
		}
	}
	switch {
	case len(g.Questions) == 0:
		s.Summary = text.ReportNoAnswers
	case len(s.Entries) == 0:
		s.Summary = text.ReportAllRight
	}
	return s
}

func (q Question) entry() entry {
	first := text.ReportFirstTry.With(text.ReportOutOf.With(q.Right, q.Answered))
	e := entry{Headline: q.Words, Place: q.Place, Lines: []phrase.Phrase{first}, Count: q.wrong(), OutOf: q.Answered}
	switch {
	case q.CommonCount == 1 && q.wrong() > 1:
		e.Lines = append(e.Lines, text.ReportNoCommon)
	case q.CommonCount > 0:
		e.Lines = append(e.Lines, text.ReportCommonWrong.With(q.CommonWrong, text.ReportPupils.Of(q.CommonCount)))
	}
	if vote := q.Second; vote.Answered > 0 {
		right := text.ReportOutOf.With(vote.Right, vote.Answered)
		e.Lines = append(e.Lines, text.ReportSecondVote.With(right, vote.ToRight, vote.ToWrong))
	}
	return e
}

func (g Group) finishedSection() section {
	finished := text.ReportOutOf.With(count(g.Pupils, Pupil.Finished), len(g.Pupils))
	s := section{Heading: text.ReportFinished}
	switch count(g.Pupils, func(p Pupil) bool { return p.Homework }) {
	case 0:
		s.Summary = text.ReportOfChapters.With(finished)
		if g.isClass() {
			s.Summary = text.ReportOfClass.With(finished)
		}
		if first := g.Pupils[0]; len(first.Done)+len(first.ToDo) == 0 {
			s.Summary = text.ReportNoChapter
		}
	case len(g.Pupils):
		s.Summary = text.ReportOfHomework.With(finished)
	default:
		s.Summary = text.ReportOfEither.With(finished)
	}
	s.Table = [][]phrase.Phrase{{text.ReportName, text.ReportDone, text.ReportRightFirst, text.ReportStillToDo}}
	for _, p := range g.Pupils {
		done := fraction(len(p.Done), len(p.Done)+len(p.ToDo))
		s.Table = append(s.Table, []phrase.Phrase{p.label(), done, fraction(p.Right(), len(p.Answers)), partWords(p.ToDo)})
	}
	return s
}

func fraction(n, outOf int) phrase.Phrase { return phrase.Plain("%v/%v").With(n, outOf) }

// partWords lists parts briefly: the course's chapters by number, as in 2, 5-8, and any others by title.
func partWords(parts []Part) phrase.Phrase {
	var numbers []int
	var chapters, others []phrase.Phrase
	for _, part := range parts {
		if part.Chapter == 0 {
			others = append(others, part.Title)
		} else {
			numbers = append(numbers, part.Chapter)
		}
	}
	slices.Sort(numbers)
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		words := strconv.Itoa(numbers[0])
		if run > 1 {
			words += "-" + strconv.Itoa(numbers[run-1])
		}
		chapters = append(chapters, phrase.Plain(words))
		numbers = numbers[run:]
	}
	if len(chapters) > 0 {
		others = slices.Insert(others, 0, text.ReportChapters.With(phrase.List(chapters...)))
	}
	return phrase.List(others...)
}

func (g Group) provedSection() section {
	s := section{Heading: text.ReportProved, Summary: text.ReportProvedMeans.With(learner.BoardsToProve)}
	list := func(heading func(n int) phrase.Phrase, test func(Pupil) bool) {
		if n := count(g.Pupils, test); n > 0 {
			s.Lines = append(s.Lines, phrase.Plain("%v %v").With(heading(n), names(g.Pupils, test)))
		}
	}
	list(func(n int) phrase.Phrase { return text.ReportHasProved.With(n) }, func(p Pupil) bool { return p.Mastered })
	list(func(n int) phrase.Phrase { return text.ReportAlsoWrap.With(n) }, func(p Pupil) bool { return p.MasteredWrap })
	list(func(n int) phrase.Phrase { return text.ReportNotYet.With(n) }, func(p Pupil) bool { return !p.Mastered })
	return s
}

// names lists the pupils who pass a test.
func names(pupils []Pupil, test func(Pupil) bool) phrase.Phrase {
	var labels []phrase.Phrase
	for _, pupil := range pupils {
		if test(pupil) {
			labels = append(labels, pupil.label())
		}
	}
	return phrase.List(labels...)
}

// label tells the pupil from all the others in their group.
func (p Pupil) label() phrase.Phrase {
	name := cmp.Or(phrase.Plain(p.Name), text.ReportNoName)
	if p.Namesake == 0 {
		return name
	}
	return name.Map(func(name string) string { return fmt.Sprintf("%s #%d", name, p.Namesake) })
}
