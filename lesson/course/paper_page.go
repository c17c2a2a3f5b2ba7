package course

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// What a pupil can be asked to work out by hand, in generations.
const (
	maxDrawnSteps = 4
	maxGoalSteps  = 8
)

// maxUncutSide is the longest side of a board that is printed whole, wherever its cells are.
const maxUncutSide = 12

// printer turns one page into a task for paper.
type printer struct {
	page     *Page
	number   int
	language phrase.Language
	code     scene.CodeLanguage

	task PaperTask
}

// print returns the page's task, or why it has none.
func (p *printer) print() (task PaperTask, whyNot phrase.Phrase) {
	page := p.page
	if p.needsScreen() {
		return task, text.PaperNeedsScreen
	}
	p.task = PaperTask{Page: p.number, page: page, Say: p.words(markup(page.Say)), Ask: p.words(markup(page.Ask))}
	p.task.Question = p.opening()
	switch page.kind.(type) {
	case Choose:
		p.choose()
	case Pick:
		p.pick()
	case Predict:
		p.predict()
	case Practice:
		p.practice()
	case Step:
		p.step()
	case Build:
		p.build()
	case Circuit:
		p.circuit()
	case Locate:
		p.locate()
	case Trace:
		p.trace()
	case Debug:
		p.debug()
	}
	switch {
	case !p.task.Asks() && p.task.Say.Empty():
		return task, text.PaperNeedsScreen
	case p.task.Asks() && p.task.Ask.Empty() && (!page.Ask.Empty() || p.task.Say.Empty()):
		return task, text.PaperScreenWords
	case slices.ContainsFunc(p.task.Question.Boards, tooLargeToWriteOn):
		return task, text.PaperTooLarge.With(MaxPaperSide)
	}
	p.answer(markup(page.Reveal))
	return p.task, phrase.Phrase{}
}

// needsScreen reports whether the page is about motion or tools, or takes more generations than a pencil can.
func (p *printer) needsScreen() bool {
	page := p.page
	if page.Particles != nil || page.Running || page.Jump != 0 || len(page.Opens) > 0 {
		return true
	}
	switch page.kind.(type) {
	case Tell:
		return page.Achievements
	case Choose:
		return slices.ContainsFunc(page.Choices, func(c Choice) bool { return c.Language != "" })
	case Step:
		return page.Edit || page.Steps > maxDrawnSteps
	case Build:
		return page.Goal.Judge(page.World(), page.solved).At > page.World().Generation()+maxGoalSteps
	case Pick, Predict, Practice, Circuit, Locate, Trace, Debug:
		return false
	}
	return true
}

func tooLargeToWriteOn(board PaperBoard) bool {
	return board.WrittenOn && engine.Distance(board.Region.Size()) > MaxPaperSide
}

func (p *printer) words(words phrase.Words) phrase.Rich { return onPaper(words, p.language) }

// answer adds sentences to the key.
func (p *printer) answer(sentences ...phrase.Words) {
	for _, sentence := range sentences {
		p.task.Answer = phrase.RichSentences(p.task.Answer, p.words(sentence))
	}
}

// askIfUnasked gives the task a question, if the page has none that suits paper.
func (p *printer) askIfUnasked(ask phrase.Phrase) {
	if p.task.Ask.Empty() {
		p.task.Ask = ask.Rich()
	}
}

// opening returns what the page shows as it opens, without any count or cursor. One task's counts would answer another.
func (p *printer) opening() PaperView {
	s := NewObservedAttempt(p.page, Guesses{}, readingIn{language: p.code}).Scene()
	view := PaperView{Listing: s.Listing, Table: s.Table}
	for _, board := range s.Boards {
		board.Counts = scene.NoCounts
		board.Cursor = nil
		board.Neon = false
		for square, marks := range board.Marks {
			board.Marks[square] = marks & scene.Shadow
		}
		if p.page.Outline {
			board.Marks = nil
		}
		view.Boards = append(view.Boards, PaperBoard{Board: board})
	}
	return view
}

// given returns the page's first board, to be changed.
func (p *printer) given() *PaperBoard { return &p.task.Question.Boards[0] }

// closeIn cuts large boards down to the squares that matter for some steps, and widens the plane to hold them.
func (p *printer) closeIn(steps int, also engine.Rect) {
	for i := range p.task.Question.Boards {
		board := &p.task.Question.Boards[i]
		space := board.World.Space()
		reach := board.World.Bounds().Union(also).Inset(-steps - 1)
		crossesEdge := space.Edge == engine.Wrap && !reach.In(space.Rect())
		switch {
		case reach.Empty() || crossesEdge:
		case engine.Distance(board.Region.Size()) > maxUncutSide:
			board.Region = reach.Intersect(space.Rect())
		case !space.HasSize():
			board.Region = board.Region.Union(reach.Inset(1))
		}
	}
}

// keepSecret notes the generation some steps after a world, unless to see it would tell nothing.
func (p *printer) keepSecret(w *engine.World, steps int) {
	p.task.appliesRule = true
	if later := w.After(steps); !later.Equal(w) && !later.Empty() {
		p.task.secrets = append(p.task.secrets, later)
	}
}

// showing returns a bare board like another, with a world and a title of its own.
func showing(like PaperBoard, w *engine.World, title phrase.Phrase) PaperBoard {
	return PaperBoard{Board: scene.Board{World: w, Title: title, Names: like.Names, Region: like.Region, Numbered: like.Numbered}}
}

// addDrawings adds a blank board for each of some generations, and to the key what belongs on it.
func (p *printer) addDrawings(steps int) {
	p.closeIn(steps, engine.Rect{})
	p.task.How = text.PaperShade
	givens := p.task.Question.Boards
	p.task.Question.Boards = nil
	for _, given := range givens {
		title := func(step int) phrase.Phrase {
			return phrase.Join(text.SheetSeparator, given.Title, text.Generation.With(given.World.Generation()+step))
		}
		start := showing(given, given.World, title(0))
		start.Labels = given.Labels
		p.task.Question.Boards = append(p.task.Question.Boards, start)
		start.Counts = scene.FateCounts
		p.task.Key.Boards = append(p.task.Key.Boards, start)
		for step := 1; step <= steps; step++ {
			blank := showing(given, given.World.Blank(), title(step))
			blank.WrittenOn = true
			p.task.Question.Boards = append(p.task.Question.Boards, blank)
			p.task.Key.Boards = append(p.task.Key.Boards, showing(given, given.World.After(step), title(step)))
			p.keepSecret(given.World, step)
		}
	}
}

// namesOf lists some squares of a board.
func namesOf(board PaperBoard, squares []engine.Point) phrase.Rich {
	var names []phrase.Words
	for _, square := range slices.SortedFunc(slices.Values(squares), engine.ReadingOrder) {
		names = append(names, explain.Name(board.Names, square))
	}
	return phrase.RichList(names...)
}
