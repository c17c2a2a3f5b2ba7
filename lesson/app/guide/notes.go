package guide

import (
	"crypto/rand"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/playback"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// Purpose says what a course is for, and so what the learner's record keeps of it.
type Purpose uint8

// The purposes.
const (
	Aside      Purpose = iota // nothing is kept
	Scratch                   // a copy of another page's board; only its designs are kept
	Lesson                    // the place, the chapters done, answers and drawings
	Challenges                // those solved, answers and drawings, which are creations too
)

func (p Purpose) recorded() bool { return p == Lesson || p == Challenges }

// pageNotes is the observer of one page. It puts what the learner does there in their record.
type pageNotes struct {
	host    screen.Host
	purpose Purpose
	key     string
	page    *course.Page
	worked  func() // is called whenever the learner has done something

	creation string // the ID of the one that a challenge's drawing is kept as; empty until there is one
	resumed  bool   // that creation is from earlier
	named    string // the RLE of the last name that was kept
}

func (n *pageNotes) note(page learner.Page) {
	if n.purpose.recorded() {
		n.host.Note(learner.Record{Pages: map[string]learner.Page{n.key: page}})
		n.worked()
	}
}

func (n *pageNotes) Answered(answer learner.Answer, mistakes ...string) {
	answer.Given = n.host.Now()
	page := learner.Page{Mistakes: mistakes}
	if n.host.Record().Pages[n.key].First == nil {
		page.First = &answer
	}
	if n.page.Goal != nil && answer.Verdict == learner.Right {
		page.Solution = &answer
	}
	n.note(page)
	if n.purpose == Challenges && answer.Verdict == learner.Right {
		n.host.Note(learner.Record{Solved: learner.Set{n.page.ID}})
	}
}

func (n *pageNotes) Drew(w *engine.World) {
	if w == nil {
		n.note(learner.Page{Drawn: n.host.Now()})
		return
	}
	drawing, _ := screen.RLE(patterns.Pattern{World: w.Clone()}) // a lesson's boards are far below the limit
	n.note(learner.Page{Drawing: drawing, Drawn: n.host.Now()})
	switch {
	case n.purpose != Challenges:
	case !w.Equal(n.page.World()):
		if n.creation == "" {
			n.creation = rand.Text()
		}
		creation := learner.Creation{ID: n.creation, Origin: learner.InChallenge, Challenge: n.page.ID}
		creation.Name = learner.Name(n.page.Title)
		n.host.Keep(creation, func() (string, error) { return drawing, nil })
	case !n.resumed:
		n.host.Withdraw(n.creation)
	}
}

func (n *pageNotes) Designed(design playback.LifeDesign) {
	if n.purpose != Scratch || !design.Slight() { // that is a question about the page's board, and no work of its own
		n.keep(design)
	}
}

func (n *pageNotes) keep(design playback.LifeDesign) {
	screen.KeepBoard(n.host, learner.InLesson, phrase.Phrase{}, design, patterns.Pattern{})
}

// Named keeps a name as a creation. Running the same cells again makes no second one.
func (n *pageNotes) Named(name string, cells *engine.World) {
	rle, _ := screen.RLE(patterns.Pattern{World: cells}) // a name is far below the limit
	if rle != n.named {
		n.named = rle
		creation := learner.Creation{ID: rand.Text(), Origin: learner.InLesson, Name: learner.Name(phrase.Plain(name))}
		n.host.Keep(creation, func() (string, error) { return rle, nil })
	}
}

// Practice gives a learner their seed when they first need one.
func (n *pageNotes) Practice(edge engine.Edge) learner.Practice {
	if _, begun := n.host.Record().Practice[edge.String()]; !begun {
		n.Practiced(edge, learner.Practice{Seed: uint64(n.host.Now().UnixNano())})
	}
	return n.host.Record().Practice[edge.String()]
}

func (n *pageNotes) Practiced(edge engine.Edge, practice learner.Practice) {
	n.host.Note(learner.Record{Practice: map[string]learner.Practice{edge.String(): practice}})
}

func (n *pageNotes) Background(work func() (finish func())) { screen.InBackground(n.host)(work) }

// Restarted leaves the creation as it is: the next drawing is another.
func (n *pageNotes) Restarted() {
	n.creation = ""
	n.resumed = false
}

// savedDrawing returns the RLE of the drawing that the learner last left on the page, if there is one.
func (n *pageNotes) savedDrawing() string {
	if !n.purpose.recorded() {
		return ""
	}
	return n.host.Record().Pages[n.key].Drawing
}

// restore puts the saved drawing on the page, and reports whether it could.
func (n *pageNotes) restore(attempt *course.Attempt) bool {
	saved, err := format.Read(strings.NewReader(n.savedDrawing()), "")
	return err == nil && attempt.Restore(saved.World)
}
