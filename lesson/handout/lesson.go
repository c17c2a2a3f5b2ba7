package handout

import (
	"slices"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Lengths in a lesson's task, in millimeters.
const (
	questionSide   = 52 // of a board that is small enough
	answerSide     = 38
	minShownSquare = 1.8 // of a board that is only looked at
	maxFigureSide  = 175
	maxBesideWords = 110 // the widest boards that leave room for words at their left
	maxBesideCode  = 70
)

// lessonTask is one page of a lesson, or its answer. The template reads it.
type lessonTask struct {
	Number   int // 0 for a page to read
	Say, Ask phrase.Rich
	Notes    phrase.Words
	Options  []lessonOption
	Listing  *scene.Listing
	Table    *truthTable
	Figures  []figure
	Beside   bool // the figures stand beside the words, and not under them
}

type lessonOption struct {
	Letter string
	Label  phrase.Phrase
}

type truthTable struct {
	Headings []phrase.Phrase
	Rows     [][]string
}

// ForPaper returns a sheet of a lesson's tasks, and their key. It fails if there is none.
func ForPaper(paper course.Paper) (Worksheet, error) {
	if !slices.ContainsFunc(paper.Tasks, course.PaperTask.Asks) {
		return Worksheet{}, text.PaperNoTasks.Err()
	}
	sheet := page{Title: text.SheetTitle, Subtitle: paper.Title, Signed: true}
	key := page{Title: text.KeyTitle, Subtitle: paper.Title}
	if paper.Card != nil {
		sheet.Card = newRuleCard(*paper.Card, nil)
	}
	for _, task := range paper.Tasks {
		question := questionOf(task, paper.Card == nil)
		if task.Asks() {
			question.Number = len(key.Tasks) + 1
			key.Tasks = append(key.Tasks, answerOf(task, question))
		}
		sheet.Tasks = append(sheet.Tasks, question)
	}
	return Worksheet{sheets: []page{sheet}, keys: []page{key}}, nil
}

func questionOf(task course.PaperTask, noCard bool) lessonTask {
	question := newLessonTask(task.Question, questionSide)
	question.Say = task.Say
	question.Ask = task.Ask
	question.Notes = phrase.RichSentences(task.How, worldNote(task.Question.Boards, noCard))
	for i, label := range task.Options {
		question.Options = append(question.Options, lessonOption{Letter: optionLetter(i), Label: label})
	}
	return question
}

func answerOf(task course.PaperTask, question lessonTask) lessonTask {
	answer := newLessonTask(task.Key, answerSide)
	answer.Number = question.Number
	answer.Ask = task.Ask
	answer.Notes = task.Answer
	if task.Right != nil {
		answer.Options = []lessonOption{question.Options[*task.Right]}
	}
	return answer
}

// optionLetter names an option. A number would be confused with one that is an answer, and a capital with a column.
func optionLetter(i int) string {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	if i >= len(letters) {
		return strconv.Itoa(i + 1)
	}
	return letters[i : i+1]
}

// worldNote says what a pupil cannot see of a task's world: an edge with no stripes, and an unusual rule with no card.
func worldNote(boards []course.PaperBoard, noCard bool) phrase.Rich {
	if len(boards) == 0 {
		return phrase.Rich{}
	}
	board := boards[0]
	var notes []phrase.Words
	edge := board.World.Space().Edge
	sameEdge := edge == boards[len(boards)-1].World.Space().Edge
	if sameEdge && edge != engine.Dead && board.Names.HasSize() {
		notes = append(notes, exercise{board: board.Board}.edgeNote())
	}
	if rule := board.World.Rule(); noCard && rule != engine.Life {
		var cases []phrase.Words
		for _, known := range explain.Legend(rule) {
			cases = append(cases, text.NamedAfter.With(known.Name, known.When))
		}
		notes = append(notes, text.Labeled.With(unusualRule(board.World), phrase.RichList(cases...)))
	}
	return phrase.RichSentences(notes...)
}

// newLessonTask lays out a view, with boards of some side if their squares allow.
func newLessonTask(view course.PaperView, side float64) lessonTask {
	task := lessonTask{Listing: view.Listing, Table: newTruthTable(view.Table)}
	least := minShownSquare
	if slices.ContainsFunc(view.Boards, func(b course.PaperBoard) bool { return b.WrittenOn || b.Counts != scene.NoCounts }) {
		least = minSquare * side / questionSide
	}
	room := float64(maxBesideWords)
	if view.Listing != nil {
		room = maxBesideCode
		side = answerSide
	}
	for _, board := range view.Boards {
		f := newTaskFigure(board)
		squares := float64(engine.Distance(f.layout.size)) / figureCell
		square := min(max(side/squares, least), maxFigureSide/squares)
		f.Width = floorToTenth(square * float64(f.layout.size.X) / figureCell)
		task.Figures = append(task.Figures, f)
		room -= f.Width
	}
	task.Beside = room >= 0
	return task
}

func newTaskFigure(board course.PaperBoard) figure {
	colors := &palette.Mono
	if board.WrittenOn {
		colors = &writablePalette
	}
	f := newFigure(board.Title, board.Board, colors)
	if board.Numbered || board.Names.HasSize() && !scene.Lettered(board.Names) && board.Region.Dx() <= maxWholeBoardSide {
		f.layout.number()
	}
	f.notes = &board.Board
	return f
}

func newTruthTable(table *scene.Table) *truthTable {
	if table == nil {
		return nil
	}
	truth := &truthTable{Headings: slices.Concat(table.Inputs, table.Outputs)}
	for _, row := range table.Rows {
		digits := make([]string, len(truth.Headings))
		for i, digit := range row.Inputs + row.Outputs {
			digits[i] = string(digit)
		}
		truth.Rows = append(truth.Rows, digits)
	}
	return truth
}
