package course

import (
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Each of these finishes the task for one kind of page, which starts as that page's words and opening.

func (p *printer) choose() {
	page := p.page
	p.task.How = text.PaperChoose
	for i, choice := range page.Choices {
		p.task.Options = append(p.task.Options, choice.option().Label)
		if choice.Right {
			p.task.Right = new(i)
			p.answer(choice.reply())
		}
	}
	if page.Bet || p.task.Right == nil {
		p.task.How = text.PaperGuess
		p.task.Answer = phrase.RichSentences(text.PaperAnyGuess, p.task.Answer)
	}
	if len(p.task.Question.Boards) == 0 {
		return
	}
	if page.Beside != nil || page.Lines != nil { // the second board is for the run
		p.task.Question.Boards = p.task.Question.Boards[:1]
		p.given().Title = phrase.Phrase{}
	}
	if page.Cursor != nil {
		p.given().Cursor = &page.Cursor.at
	}
	if page.Fact.is(fateFact) || page.Fact.is(neighborsFact) {
		p.closeIn(1, engine.Square(page.Fact.square))
		key := *p.given()
		key.Marks = nil
		key.Mark(scene.Told, page.Fact.square)
		p.task.Key.Boards = []PaperBoard{key}
	}
	if fact := page.Fact; fact != nil && (fact.is(fateFact) || fact.generation > 0 || fact.findsSquares() && !fact.is(aroundFact)) {
		p.keepSecret(page.World(), max(1, fact.generation-page.World().Generation()))
	}
}

var paperFinds = map[factName]phrase.Phrase{
	birthsFact:    text.PaperFindBirths,
	deathsFact:    text.PaperFindDeaths,
	survivorsFact: text.PaperFindSurvivors,
}

func (p *printer) pick() {
	find := p.page.Find
	squares := find.squares(p.page)
	p.task.How = text.PaperCircleEach
	mark := scene.Told
	if find.is(aroundFact) {
		p.closeIn(1, engine.Square(find.square))
		p.askIfUnasked(text.PaperFindAround.With(explain.Name(p.given().Names, find.square)))
		p.given().Cursor = &find.square
		mark = scene.Picked
	} else {
		p.closeIn(1, engine.Rect{})
		p.askIfUnasked(paperFinds[find.name])
		p.keepSecret(p.page.World(), 1)
	}
	key := *p.given()
	key.Marks = nil
	key.Mark(mark, squares...)
	p.given().WrittenOn = true
	p.task.Key.Boards = []PaperBoard{key}
	p.answer(text.AsSentence.With(namesOf(key, squares)))
}

func (p *printer) predict() {
	p.task.Question.Boards = p.task.Question.Boards[:1]
	p.given().Title = phrase.Phrase{}
	p.askIfUnasked(text.PaperDrawNext)
	p.addDrawings(1)
}

// practice has words of its own, since the page's are about marks. The page's number picks its board.
func (p *printer) practice() {
	w, _ := explain.PracticeBoard(practiceEdge(p.page), uint64(p.number), 0)
	p.task.Question = PaperView{Boards: []PaperBoard{{Board: scene.NewBoard(w)}}}
	p.task.Say = phrase.Rich{}
	p.task.Ask = text.PaperDrawNext.Rich()
	p.addDrawings(1)
}

// step puts the page's words in the key, since they tell what the boards do.
func (p *printer) step() {
	page := p.page
	if page.Beside != nil {
		p.task.Question.Boards = p.task.Question.Boards[:1]
		p.given().Title = phrase.Phrase{}
	}
	p.answer(p.task.Say)
	for _, note := range page.Notes {
		if words := p.words(markup(note.Say)); !words.Empty() {
			p.answer(text.Labeled.With(text.Generation.With(note.Generation), words))
		}
	}
	p.task.Say = phrase.Rich{}
	p.task.Ask = text.PaperDrawSteps.Of(page.Steps).Rich()
	p.addDrawings(page.Steps)
}

func (p *printer) build() {
	page := p.page
	p.task.How = text.PaperShade
	if !page.World().Empty() {
		p.task.How = text.PaperChange
	}
	p.task.Question.Boards = p.task.Question.Boards[:1]
	p.given().WrittenOn = true
	p.task.Key.Boards = []PaperBoard{showing(*p.given(), page.solved, phrase.Phrase{})}
	p.task.secrets = []*engine.World{page.solved}
	p.task.appliesRule = page.Goal.needsTime() || page.Goal.Crowd != nil
	p.answer(text.OneWay, page.Goal.Judge(page.World(), page.solved).Words)
}

// circuit shows every input at once, above an empty truth table.
func (p *printer) circuit() {
	page := p.page
	p.task.How = text.PaperFillTable
	allOn := page.Rows[page.rowOf(scene.Bits(strings.Repeat("1", len(page.Inputs))))]
	board := PaperBoard{Board: scene.Board{World: allOn.start, Region: p.given().Region}}
	page.annotate(&board.Board)
	board.Arrows = allOn.arrows
	for _, input := range page.Inputs {
		for _, part := range input.parts {
			board.Labels = append(board.Labels, scene.Label{Block: part.Bounds(), Words: plain(input.Label)})
		}
	}
	for _, output := range page.Outputs {
		board.Labels = append(board.Labels, scene.Label{Block: output.Block.rect, Words: plain(output.Label), Boxed: true})
	}
	p.task.Question.Boards = []PaperBoard{board}
	filled := *p.task.Question.Table
	filled.Rows = nil
	for _, row := range page.Rows {
		filled.Rows = append(filled.Rows, scene.TableRow{Inputs: row.In, Outputs: row.Out})
	}
	p.task.Key.Table = &filled
}

func (p *printer) locate() {
	page := p.page
	p.task.How = text.PaperCircleOne
	key := *p.given()
	key.Cursor = &page.Square.at
	p.task.Key.Boards = []PaperBoard{key}
	p.given().WrittenOn = true
	if page.Cursor != nil && page.Cursor.at != page.Square.at {
		p.given().Cursor = &page.Cursor.at
		p.task.How = phrase.Sentences(text.PaperCursor, p.task.How)
	}
	p.answer(text.SquareIsAt.With(page.Square.at.Y, page.Square.at.X))
}

// trace asks for what the program leaves: the grid that it writes, or else the squares that it ticks.
func (p *printer) trace() {
	page := p.page
	old := showing(*p.given(), p.given().World, text.OldGridTitle)
	p.askIfUnasked(text.PaperRunCode)
	if page.Lines.Write != 0 {
		p.task.How = text.PaperShadeWritten
		blank := showing(old, old.World.Blank(), text.PaperWrittenTitle)
		blank.WrittenOn = true
		p.task.Question.Boards = []PaperBoard{old, blank}
		p.task.Key.Boards = []PaperBoard{showing(old, page.written(page.moments), text.PaperWrittenTitle)}
		return
	}
	key := old
	page.markProgress(&key.Board, page.moments, true)
	p.task.Key.Boards = []PaperBoard{key}
	old.WrittenOn = true
	p.task.Question.Boards = []PaperBoard{old}
	p.task.How = text.PaperTickVisited
	if !slices.ContainsFunc(page.moments, func(m moment) bool { return m.part == visiting }) && page.Focus != nil {
		p.given().Cursor = &page.Focus.at
		p.task.How = text.PaperTickCounted
	}
}

func (p *printer) debug() {
	page := p.page
	p.task.How = text.PaperCircleLine
	p.task.Key.Listing = &scene.Listing{Lines: []scene.CodeLine{{Number: page.Fault, Text: page.MendedLine(p.code)}}}
	p.answer(text.BugIsIn.With(page.Fault), text.PaperMended)
}
