package handout

import (
	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Worksheet is pages for pupils, and the keys that go with them.
type Worksheet struct {
	sheets, keys []page
}

// page starts a new piece of paper.
type page struct {
	Title, Subtitle phrase.Phrase
	Signed          bool // it has room for a name and a date
	Card            *ruleCard
	Parts           []part
	Tasks           []lessonTask
	Markings        []marking
	Columns         int // of markings
}

// ForBoard returns the worksheet for one pattern.
func ForBoard(name phrase.Phrase, w *engine.World) (Worksheet, error) {
	e, err := newExercise(w)
	if err != nil {
		return Worksheet{}, err
	}
	return Worksheet{sheets: []page{e.sheetPage(name)}, keys: []page{e.keyPage(name)}}, nil
}

// Variants says which boards a class gets.
type Variants struct {
	Count    int
	Seed     uint64 // always gives the same boards
	FullKeys bool   // each board also gets a whole page of key
}

// ForVariants returns a sheet for each of some boards that are like w, and then the pages for marking them.
func ForVariants(w *engine.World, v Variants) (Worksheet, error) {
	if space := w.Space(); space.Edge == engine.Wrap && engine.Distance(space.Size) > maxPaperSide {
		return Worksheet{}, text.WrapTooLarge.With(maxPaperSide).Err()
	}
	boards, err := variants(w, v.Count, v.Seed)
	if err != nil {
		return Worksheet{}, err
	}
	var ws Worksheet
	var exercises []exercise
	for i, board := range boards {
		e, err := newExercise(board)
		if err != nil {
			return Worksheet{}, err
		}
		exercises = append(exercises, e)
		name := text.SheetVariant.With(i+1, v.Seed)
		ws.sheets = append(ws.sheets, e.sheetPage(name))
		if v.FullKeys {
			ws.keys = append(ws.keys, e.keyPage(name))
		}
	}
	ws.keys = append(markingPages(subtitleOf(text.MarkingTitle.With(v.Seed), w), exercises), ws.keys...)
	return ws, nil
}

// The boards of the lesson's worksheet. The course shows neither, and the exit board tells every mistake apart.
const (
	firstBoard = "O.../.OOO/.OO."
	exitBoard  = "O..../O.OOO/O.OO."
)

// ForLesson returns the worksheet that goes with the guided lesson.
func ForLesson() (Worksheet, error) {
	ws, err := ForBoard(phrase.Phrase{}, lessonBoard(firstBoard))
	if err != nil {
		return Worksheet{}, err
	}
	edges, edgesKey := edgeParts()
	last, lastKey := exitParts(lessonBoard(exitBoard))
	ws.sheets = append(ws.sheets, page{Title: text.SheetTitle, Signed: true, Parts: []part{edges, last}})
	ws.keys = append(ws.keys, page{Title: text.KeyTitle, Parts: []part{edgesKey, lastKey}})
	return ws, nil
}

// lessonBoard puts cells on a board like those of the course.
func lessonBoard(cells string) *engine.World {
	w, _ := patterns.Placement{Size: new(engine.Pt(10, 10))}.Apply(patterns.MustSketch(cells)) // both fit
	return w
}

// subtitleOf follows a name with a world's space and, unless it is Life, its rule.
func subtitleOf(name phrase.Phrase, w *engine.World) phrase.Phrase {
	return phrase.Join(text.SheetSeparator, name, explain.SpaceName(w.Space()), unusualRule(w))
}

// unusualRule names a world's rule, unless it is Life.
func unusualRule(w *engine.World) phrase.Phrase {
	if w.Rule() == engine.Life {
		return phrase.Phrase{}
	}
	return phrase.Plain(w.Rule().String())
}

func (e exercise) sheetPage(name phrase.Phrase) page {
	return page{
		Title:    text.SheetTitle,
		Subtitle: subtitleOf(name, e.board.World),
		Signed:   true,
		Card:     newRuleCard(e.board.World.Rule(), e.edgeNote()),
		Parts:    e.taskParts(),
	}
}

func (e exercise) keyPage(name phrase.Phrase) page {
	return page{Title: text.KeyTitle, Subtitle: subtitleOf(name, e.board.World), Parts: []part{e.keyPart()}}
}
