package tui

import (
	"fmt"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/app"
	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/widget"
	"lifelesson/patterns/phrase"
)

// projector is a teacher's screen, and a class of scripted pupils.
type projector struct {
	*driver
	room *classtest.Room
}

const classSize = 24

func startClass(t *testing.T, window widget.Window, options app.Options) projector {
	room := classtest.NewRoom()
	for i := range classSize {
		_ = room.Take(protocol.Message{Token: fmt.Sprint(i), Record: &learner.Record{}})
	}
	options.Room = room
	return projector{drive(t, setup{Options: options, window: window}), room}
}

// vote has each pupil give the answer for their number.
func (p projector) vote(answerOf func(pupil int) learner.Answer) {
	for i := range classSize {
		vote := protocol.Vote{Ballot: p.room.Stage().Poll.Ballot, Answer: answerOf(i)}
		_ = p.room.Take(protocol.Message{Token: fmt.Sprint(i), Vote: &vote})
	}
	p.tick(1)
}

func (p projector) expectNoVerdict(t *testing.T) {
	t.Helper()
	for _, paragraph := range p.view().Scene.Prose {
		if paragraph.Tone == scene.Right || paragraph.Tone == scene.Wrong {
			t.Fatalf("the split gives a verdict:\n%s", p.text())
		}
	}
}

func drawingOf(w *engine.World) learner.Answer {
	return course.AnswerOf(engine.Differences(w, w.Blank()))
}

func TestGoldenClassScreens(t *testing.T) {
	p := startClass(t, widget.Standard, app.Options{Chapter: 2})
	p.golden("class-join")
	p.press("pgdown")
	p.vote(func(i int) learner.Answer { return learner.Answer{Choice: []int{1, 1, 2, 3, 2, 1}[i%6]} })
	p.press("pgdown")
	p.golden("class-split")
	p.press("pgup")
	p.vote(func(i int) learner.Answer { return learner.Answer{Choice: []int{1, 1, 2, 1, 1, 1}[i%6]} })
	p.press("pgdown")
	p.golden("class-second-vote")
	p.press("pgdown")
	p.expect("Right: 12 → 20/24", "Answer: It survives")

	p = startClass(t, widget.Standard, app.Options{Chapter: 5})
	p.press("pgdown")
	p.expect("dies: lonely", "dies: crowded")
	now := p.world()
	p.vote(func(i int) learner.Answer {
		switch {
		case i < 9:
			return drawingOf(explain.Mistakes[0].Next(now))
		case i < 13:
			return drawingOf(explain.Mistakes[6].Next(now))
		}
		return drawingOf(now.After(1))
	})
	p.press("pgdown")
	p.golden("class-drawings")
	p.press("pgdown")
	p.expect("Right: 11/24")
	p.press("pgdown")
	p.expect("9 of you changed squares one at a time", "dies: lonely", "dies: crowded")
	p.golden("class-mistakes")
}

func TestTheSplitOfABugHuntShowsTheLinesThatWereChosen(t *testing.T) {
	for _, language := range phrase.Languages {
		for _, lines := range [][]int{{6, 7}, {2, 9}, {1, 1, 7, 7, 9, 9, 2, 3, 4, 5, 6, 8}} {
			p := startClass(t, widget.Projector, app.Options{Language: language, Chapter: 14})
			p.press("pgdown")
			for p.view().Scene.Listing == nil || !p.view().Scene.Listing.Pickable {
				p.press("pgdown")
			}
			p.vote(func(i int) learner.Answer { return learner.Answer{Choice: lines[i%len(lines)]} })
			p.press("pgdown")
			for _, line := range lines[:min(len(lines), 6)] {
				p.expect(fmt.Sprintf("▶%2d ", line), text.LineNumber.With(line).In(language))
			}
		}
	}
}

func TestARuleThatIsCutShortSaysThatTheRestDie(t *testing.T) {
	short := 0
	for rows := widget.Projector.Y; rows <= 30; rows++ {
		p := startClass(t, widget.Window{X: 80, Y: rows}, app.Options{Chapter: 5})
		p.press("pgdown")
		shown := p.text()
		if strings.Contains(shown, "survives") && !strings.Contains(shown, "dies: crowded") {
			short++
			p.expect("rest die")
		}
	}
	if short == 0 {
		t.Error("the rule was never cut short")
	}
}

func TestAClickerAloneTakesAClassThroughEveryVoteOnAProjector(t *testing.T) {
	for _, language := range phrase.Languages {
		p := startClass(t, widget.Projector, app.Options{Language: language, Short: true})
		splits := 0
		p.press("pgdown")
		for p.view().Notice.Empty() {
			poll := p.room.Stage().Poll
			if poll.Phase == protocol.Voting {
				p.vote(func(i int) learner.Answer {
					return learner.Answer{Choice: 1 + i%2, Squares: [][2]int{{3 + i%3, 3}, {4, 4}}}
				})
			}
			s := p.view().Scene
			if poll.Phase == protocol.Split {
				splits++
				p.expectNoVerdict(t)
			}
			if !widget.Projector.Fits(s, language) {
				t.Errorf("this does not fit:\n%s", p.text())
			}
			p.press("pgdown")
		}
		if splits < 12 {
			t.Errorf("there were %d votes", splits)
		}
	}
}
