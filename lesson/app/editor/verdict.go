package editor

import (
	"context"
	"strings"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// A program that passes flies a glider from one corner of a board to the other, once.
const (
	flightSide        = 12
	flightGenerations = 28
	flightPace        = 200 * time.Millisecond
)

// verdict is the result of a check.
type verdict struct {
	grader.Report

	source string          // that was checked
	flight []*engine.World // on a pass: the generation that is showing, and those still to come
}

func (e *Screen) check() {
	script := grader.Script{Source: e.typed, Runner: e.scripts}
	judge := func(ctx context.Context) (*verdict, error) {
		report, err := script.Check(ctx)
		v := &verdict{Report: report, source: script.Source}
		if report.Passed {
			v.flight = script.Replay(ctx, glider(report.Edge), flightGenerations)
		}
		return v, err
	}
	screen.Await(e.host, judge, func(v *verdict) {
		e.verdict = v
		if !isStarter(v.source) { // that is no answer of the learner's
			e.note(v.Report)
		}
	})
}

func glider(edge engine.Edge) *engine.World {
	board, _ := engine.New(engine.Space{Edge: edge, Size: engine.Pt(flightSide, flightSide)}, engine.Life) // the size is valid
	for _, cell := range []engine.Point{{X: 2, Y: 1}, {X: 3, Y: 2}, {X: 1, Y: 3}, {X: 2, Y: 3}, {X: 3, Y: 3}} {
		_ = board.Set(cell, true) // it is on the board
	}
	return board
}

// note puts a check in the learner's record, as an answer on the page that sets the task.
func (e *Screen) note(report grader.Report) {
	page := learner.Page{Passed: report.Passed}
	if e.host.Record().Pages[learner.ProgramPage].First == nil {
		page.First = &learner.Answer{Given: e.host.Now(), Verdict: learner.RightIf(report.Passed)}
	}
	if report.Mistake != "" {
		page.Mistakes = learner.Set{report.Mistake}
	}
	e.host.Note(learner.Record{Pages: map[string]learner.Page{learner.ProgramPage: page}})
}

// Pace returns the time until the glider next moves.
func (e *Screen) Pace() time.Duration {
	if e.verdict == nil || !e.verdict.flying() {
		return 0
	}
	return flightPace
}

// Tick moves the glider.
func (e *Screen) Tick() { e.verdict.flight = e.verdict.flight[1:] }

func (v *verdict) flying() bool { return len(v.flight) > 1 }

// show adds what happened, the evidence, and last where to look.
func (v *verdict) show(s *scene.Scene) {
	if v.Passed {
		v.showPass(s)
	} else {
		v.showFailure(s)
	}
	for _, advice := range v.Advice {
		s.Say(scene.Telling, advice)
	}
}

func (v *verdict) showPass(s *scene.Scene) {
	s.Say(scene.Right, v.Headline)
	if len(v.flight) > 0 {
		board := titled(text.EditorGlider, v.flight[0])
		board.Running = v.flying()
		s.Boards = []scene.Board{board}
	}
}

func (v *verdict) showFailure(s *scene.Scene) {
	unchanged := v.Mistake == explain.Unchanged // a good start, of which a board would show nothing
	tone := scene.Wrong
	if unchanged {
		tone = scene.Surprise
	}
	s.Say(tone, v.Headline)
	if v.Stderr != "" {
		s.Editor.Quotes = []scene.Quote{{Title: text.EditorLog, Lines: strings.Split(phrase.Clean(v.Stderr), "\n")}}
	}
	if v.Board == nil || unchanged {
		return
	}
	given := titled(text.PanelBoard, v.Board)
	if v.Got == nil {
		s.Boards = []scene.Board{given}
		return
	}
	given.Counts = scene.AllCounts
	given.Cursor = &v.Square
	given.LightsNeighbors = true
	got := titled(text.PanelGot, v.Got)
	got.Against = v.Due
	got.Cursor = &v.Square
	s.Boards = []scene.Board{given, titled(text.PanelDue, v.Due), got}
	s.Say(scene.Telling, v.Why(&given))
	s.Say(scene.Aside, text.PanelEdge.With(text.EdgeMeanings[v.Edge]))
}

// titled returns a view of a world, labeled from 0 as the learner's code counts.
func titled(title phrase.Phrase, w *engine.World) scene.Board {
	board := scene.NewBoard(w)
	board.Title = title
	course.IndexFromZero(&board)
	return board
}
