package handout

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

//go:embed worksheet.html
var worksheetHTML string

// Worksheet is pages for pupils, and the keys that go with them.
type Worksheet struct{ sheets, keys []page }

// page starts a new piece of paper.
type page struct {
	Title, Subtitle phrase.Phrase
	Signed          bool // it has room for a name and a date
	Card            *card
	Parts           []part
}

// part is one task, or its answer.
type part struct {
	Number    int // 0 for none
	Heading   phrase.Phrase
	Says      phrase.Words
	Figures   []figure
	Questions []phrase.Phrase // each gets a line to write on
	Mistakes  []figure
}

// ForBoard returns the worksheet for one pattern.
func ForBoard(name phrase.Phrase, w *engine.World) (Worksheet, error) {
	var ws Worksheet
	err := ws.add(name, w)
	return ws, err
}

// ForVariants returns a sheet for each of n boards that are like w, and then their keys. A seed always gives the same boards.
func ForVariants(w *engine.World, n int, seed uint64) (ws Worksheet, err error) {
	boards, err := variants(w, n, seed)
	for i := 0; i < len(boards) && err == nil; i++ {
		err = ws.add(text.SheetVariant.With(i+1, seed), boards[i])
	}
	return ws, err
}

// ForLesson returns the worksheet that goes with the guided lesson.
func ForLesson() (Worksheet, error) {
	exit, err := exitBoard()
	if err != nil {
		return Worksheet{}, err
	}
	tutorial, _ := patterns.Lookup("tutorial")
	ws, err := ForBoard(phrase.Phrase{}, tutorial.Pattern().World)
	if err != nil {
		return ws, err
	}
	edges, edgesKey := edgeParts()
	last, lastKey := exitParts(exit)
	ws.sheets = append(ws.sheets, page{Title: text.SheetTitle, Signed: true, Parts: []part{edges, last}})
	ws.keys = append(ws.keys, page{Title: text.KeyTitle, Parts: []part{edgesKey, lastKey}})
	return ws, nil
}

// exitBoard takes the last board that the course has the learner work out, so that paper and screen agree.
func exitBoard() (board *engine.World, err error) {
	chapters, err := course.BuiltIn()
	for _, chapter := range chapters {
		for _, p := range chapter.Pages {
			if p.Kind() == (course.Predict{}) {
				board = p.World()
			}
		}
	}
	return board, err
}

func (ws *Worksheet) add(name phrase.Phrase, w *engine.World) error {
	e, err := newExercise(w)
	if err != nil {
		return err
	}
	counting, drawing, key := e.parts()
	subtitle := phrase.Join(text.SheetSeparator, name, explain.SpaceName(w.Space()))
	if w.Rule() != engine.Life {
		subtitle = phrase.Join(text.SheetSeparator, subtitle, phrase.Plain(w.Rule().String()))
	}
	ws.sheets = append(ws.sheets, page{Title: text.SheetTitle, Subtitle: subtitle, Signed: true, Card: e.card(), Parts: []part{counting, drawing}})
	ws.keys = append(ws.keys, page{Title: text.KeyTitle, Subtitle: subtitle, Parts: []part{key}})
	return nil
}

// Write writes the worksheet as one HTML file that needs no other.
func (ws Worksheet) Write(out io.Writer, language phrase.Language) error {
	say := func(words phrase.Phrase) string { return words.In(language) }
	html, err := template.New("").Funcs(template.FuncMap{
		"say": say,
		"spans": func(words phrase.Words) []phrase.Span {
			if words == nil {
				return nil
			}
			return words.Rich().In(language)
		},
		"stressed": func(span phrase.Span) bool { return span.Style == phrase.Stressed },
		"svg":      func(f figure) template.HTML { return template.HTML(f.board.svg(say(f.Caption))) }, // svg escapes its text
	}).Parse(worksheetHTML)
	if err != nil {
		return err
	}
	return html.Execute(out, struct {
		Language                    phrase.Language
		Pages                       []page
		Name, Date, Errors, Differs phrase.Phrase
	}{language, slices.Concat(ws.sheets, ws.keys), text.SheetName, text.SheetDate, text.KeyMistakes, text.KeyDiffers})
}
