package app_test

import (
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/store"
)

// liveClass is a teacher's app and some pupils', joined in memory.
type liveClass struct {
	t       *testing.T
	room    *classtest.Room
	teacher *user
	pupils  []*pupil
}

type pupil struct {
	*user
	line *classtest.Line
}

func startClass(t *testing.T, options app.Options, names ...string) *liveClass {
	c := &liveClass{t: t, room: classtest.NewRoom()}
	options.Room = c.room
	c.teacher = start(t, options)
	for _, name := range names {
		c.join(apptest.NewFolder()).answer(name)
	}
	c.settle()
	return c
}

func (c *liveClass) join(saved store.Folder) *pupil {
	p := &pupil{line: &classtest.Line{Room: c.room}}
	p.user = startOn(c.t, saved, app.Options{}, func(_ *user, platform *app.Platform) {
		platform.Line = p.line
		platform.Address = c.room.Addresses()[0]
	})
	c.pupils = append(c.pupils, p)
	return p
}

// settle lets all that has been said arrive.
func (c *liveClass) settle() {
	for range 3 {
		for _, p := range c.pupils {
			p.send(p.line.Deliver)
			p.wait(1)
		}
		c.teacher.wait(1)
	}
}

func (c *liveClass) press(ids ...action.ID) {
	c.t.Helper()
	for _, id := range ids {
		c.settle()
		c.teacher.do(id)
		c.settle()
	}
}

func (c *liveClass) expectStatus(want string) {
	c.t.Helper()
	c.settle()
	if got := c.teacher.scene().Header.Status[0].Words.EN; got != want {
		c.t.Fatalf("the header says %q, and should say %q", got, want)
	}
}

func (p *pupil) hasVerdict() bool {
	judges := func(paragraph scene.Paragraph) bool {
		return paragraph.Tone == scene.Right || paragraph.Tone == scene.Wrong
	}
	return slices.ContainsFunc(p.scene().Prose, judges) || strings.Contains(p.words(), "Answer:")
}

func TestNoPupilSeesAVerdictOrLeavesThePageBeforeTheTeacherReveals(t *testing.T) {
	c := startClass(t, app.Options{}, "Pupil A", "")
	restless := c.pupils[0]
	polls := 0
	c.press(action.Next)
	for c.teacher.app.View().Notice.Empty() {
		poll := c.room.Stage().Poll
		if poll.Phase == protocol.Voting {
			polls++
			restless.point(action.Press, action.Option(0))
			restless.point(action.Press, action.Line(2))
			restless.tap(engine.Pt(3, 3), engine.Pt(4, 4))
		}
		for _, id := range []action.ID{action.WhatIf, action.Cancel, action.Next, action.SlideShow, action.Back, action.Next} {
			restless.send(func() { restless.app.Do(action.Request{ID: id}) })
			told := restless.hasVerdict() || restless.scene().Header.Chip.EN == "What if?"
			if poll.Phase != "" && poll.Phase != protocol.Revealed && told {
				t.Fatalf("in %+v the pupil sees:\n%s", poll, restless.words())
			}
		}
		if !strings.HasSuffix(c.room.Stage().Place, restless.app.Link()) {
			t.Fatalf("the class is at %s, and the pupil at %s", c.room.Stage().Place, restless.app.Link())
		}
		if strings.Contains(c.teacher.words(), "Pupil A") {
			t.Fatalf("the projector shows a name:\n%s", c.teacher.words())
		}
		c.press(action.Next)
	}
	if polls < 60 {
		t.Errorf("there were %d polls", polls)
	}
}

func TestEachPupilGetsTheVerdictOnTheirOwnLatestVote(t *testing.T) {
	c := startClass(t, app.Options{Chapter: 2}, "A", "B", "C")
	c.press(action.Next)
	a := c.pupils[0]
	b := c.pupils[1]
	silent := c.pupils[2]
	a.point(action.Press, action.Option(2))
	a.point(action.Press, action.Option(1))
	b.point(action.Press, action.Option(0))
	c.expectStatus("2/3 answered")
	c.press(action.Next)
	c.teacher.expect("We disagree")
	silent.point(action.Press, action.Option(0))
	c.expectStatus("2/3 answered")

	c.press(action.Back)
	c.expectStatus("0/3 voted again")
	a.expect("vote again")
	a.point(action.Press, action.Option(0))
	b.point(action.Press, action.Option(2))
	c.press(action.Next, action.Next)
	c.expectStatus("Right: 1 → 1/2")
	a.expect("Yes!")
	b.expect("Not quite")
	silent.expect("Answer: It survives")

	c.press(action.Back)
	if a.hasVerdict() || c.room.Stage().Poll.Phase != protocol.Split {
		t.Errorf("after Back the poll is %+v, and the pupil sees:\n%s", c.room.Stage().Poll, a.words())
	}
}

func TestAVoteOutlastsACutLineAndAReloadAndCountsOnce(t *testing.T) {
	c := startClass(t, app.Options{Chapter: 5}, "A")
	c.press(action.Next)
	p := c.pupils[0]
	p.line.Cut = true
	p.tap(engine.Pt(4, 3), engine.Pt(5, 4))
	c.expectStatus("0/1 answering")
	p.expect("Sending")
	p.line.Cut = false
	c.expectStatus("1/1 answering")

	c.pupils = nil
	again := c.join(p.saved)
	c.expectStatus("1/1 answering")
	again.expect("Your answer is in")
	if cells := again.scene().Boards[1].World.Population(); cells != 2 || again.app.View().Dialog != nil {
		t.Errorf("after a reload the drawing has %d cells:\n%s", cells, again.words())
	}

	c.teacher = start(t, app.Options{Room: c.room}) // as after a kill
	c.expectStatus("1/1 answering")
	c.press(action.Next, action.Next)
	again.expect("wrong")
}

func TestAVoteThatArrivesLateIsNotCountedAndThePupilIsTold(t *testing.T) {
	c := startClass(t, app.Options{Chapter: 2}, "A", "B")
	c.press(action.Next)
	c.pupils[0].point(action.Press, action.Option(0))
	c.settle()
	c.pupils[1].point(action.Press, action.Option(1))
	c.teacher.do(action.Next)
	c.expectStatus("1/2 answered")
	c.pupils[1].expect("The vote closed")
}

func TestAtTheirOwnPaceTheTeacherSeesHowFarPupilsAre(t *testing.T) {
	c := startClass(t, app.Options{Chapter: 1}, "A", "B")
	c.press(action.Next, action.Pace)
	fast := c.pupils[0]
	fast.point(action.Press, action.Option(1))
	fast.expect("Yes!")
	fast.goTo("Birth")
	fast.do(action.Next, action.Next)
	c.settle()
	var bars []string
	for _, option := range c.teacher.scene().Options {
		bars = append(bars, option.Label.EN)
	}
	if want := []string{"2 Neighbors, page 1", "4 Birth, page 2"}; !slices.Equal(bars, want) {
		t.Errorf("the bars are %q, and should be %q", bars, want)
	}
	again := c.join(fast.saved)
	c.settle()
	again.expect("What happens on D5?")
	c.press(action.Next)
	fast.expect("How many squares touch")
}

func TestTheNextClassOnTheSameDeviceIsAnotherPupil(t *testing.T) {
	first := startClass(t, app.Options{}, "A")
	second := &liveClass{t: t, room: classtest.NewRoom()}
	second.room.Code = "p4w9hd"
	second.teacher = start(t, app.Options{Room: second.room})
	second.join(first.pupils[0].saved).answer("")
	second.settle()
	if pupils := second.room.Pupils(); len(pupils) != 1 || pupils[0].Record.Name != "" {
		t.Errorf("the second class has %+v", pupils)
	}
}
