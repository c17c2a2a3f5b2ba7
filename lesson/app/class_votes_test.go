package app_test

import (
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// classAt starts a class, and takes it to a page.
func classAt(t *testing.T, place string, names ...string) *liveClass {
	c := startClass(t, app.Options{}, names...)
	c.press(action.Next)
	c.teacher.send(func() { c.teacher.app.Follow(place) })
	c.settle()
	return c
}

func (u *user) expectNone(words ...string) {
	u.t.Helper()
	for _, unwanted := range words {
		if strings.Contains(u.words(), unwanted) {
			u.t.Fatalf("%q is in:\n%s", unwanted, u.words())
		}
	}
}

// squares returns those with some names, such as D4.
func squares(names string) []engine.Point {
	var all []engine.Point
	for name := range strings.FieldsSeq(names) {
		all = append(all, engine.Pt(int(name[0]-'A'), int(name[1]-'1')))
	}
	return all
}

func TestAFirstVoteStandsUntilItIsChanged(t *testing.T) {
	c := classAt(t, "chapter=survival", "A", "B", "C")
	for i, p := range c.pupils {
		p.point(action.Press, action.Option(i))
	}
	c.press(action.Next, action.Back)
	if keeper := c.pupils[2]; !keeper.scene().Options[2].Chosen {
		t.Errorf("the first vote is not shown: %+v", keeper.scene().Options)
	}
	c.pupils[1].point(action.Press, action.Option(0))
	c.expectStatus("1/3 voted again")
	c.pupils[2].do(action.Next) // keeps it
	c.expectStatus("2/3 voted again")
	c.press(action.Next)
	if votes := c.teacher.scene().Options[0].Votes; *votes.Before != 1 || votes.Count != 2 || votes.Of != 3 {
		t.Errorf("the first bar is %+v", votes)
	}
	c.press(action.Next)
	c.expectStatus("Right: 1 → 2/3")
	c.pupils[0].expect("Yes!")
	c.pupils[2].expect("Not quite")
}

func TestWhatIsOnAPupilsScreenWhenTheVoteClosesCounts(t *testing.T) {
	c := classAt(t, "chapter=predict", "Right", "Late", "Rubbed out")
	right := c.pupils[0]
	late := c.pupils[1]
	rubbed := c.pupils[2]
	right.tap(squares("E4 F5 E6 F6 G6")...)
	late.tap(squares("E4 F5 E6 F6")...)
	rubbed.tap(squares("E4")...)
	c.expectStatus("3/3 answering")
	rubbed.tap(squares("E4")...)
	c.expectStatus("2/3 answering")

	late.tap(squares("G6")...)
	c.teacher.do(action.Next)
	c.settle()
	late.expect("The vote closed")
	if cells := late.scene().Boards[1].World.Population(); cells != 4 {
		t.Errorf("4 squares count, and the pupil sees %d", cells)
	}
	c.press(action.Next)
	c.expectStatus("Right: 1/2")
	right.expect("Exactly right")
	late.expect("1 square is wrong")
}

func TestOwnPaceWaitsForAVoteToEnd(t *testing.T) {
	c := classAt(t, "chapter=survival", "A", "B")
	c.pupils[0].point(action.Press, action.Option(1))
	for range 2 { // while it is open, and at the split
		c.press(action.Pace)
		c.teacher.expect("Finish this vote first")
		if c.room.Stage().OwnPace {
			t.Fatal("the class was let go")
		}
		c.press(action.Next)
	}
	c.press(action.Pace)
	if !c.room.Stage().OwnPace {
		t.Error("the class is held after the reveal")
	}
}

func TestAnAnswerAtOwnPaceIsThePupilsFirstVote(t *testing.T) {
	c := classAt(t, "chapter=survival", "A", "B")
	c.press(action.Pace)
	ahead := c.pupils[0]
	ahead.point(action.Press, action.Option(1))
	ahead.expect("Not quite")
	c.press(action.Next)
	c.expectStatus("1/2 answered")
	ahead.expect("your first try counts")
	ahead.point(action.Press, action.Option(0))
	c.pupils[1].point(action.Press, action.Option(0))
	c.press(action.Next, action.Next)
	c.expectStatus("Right: 1/2")
}

func TestTheRevealGivesAWrongVoteItsVerdictAndTheAnswer(t *testing.T) {
	for _, test := range []struct {
		place   string
		targets []action.Target
		want    []string
	}{
		{"chapter=survival&page=2", taps("D4 F4"), []string{"You found 1 of 2", "1 wrong pick is marked", "Your picks"}},
		{"chapter=survival&page=2", taps("F4"), []string{"You found 1 of 2"}},
		{"chapter=predict", taps("F4 D5 F5 F6 G6"), []string{"4 squares are wrong", "nothing ever changed", "Right answer"}},
		{"chapter=code&page=list-of-lists", taps("A1"), []string{"You picked old[0][0]", "row 1, column 3"}},
		{"chapter=code&page=bug-births", []action.Target{action.Line(6)}, []string{"Line 6 is doing its job", "The bug is in line"}},
	} {
		c := classAt(t, test.place, "A")
		p := c.pupils[0]
		for _, target := range test.targets {
			p.point(action.Press, target)
		}
		c.press(action.Next, action.Next)
		p.expect(test.want...)
		asks := func(paragraph scene.Paragraph) bool { return paragraph.Tone == scene.Asking }
		if !p.hasVerdict() || slices.ContainsFunc(p.scene().Prose, asks) || p.offered(action.Back) {
			t.Errorf("at %s the pupil is still asked:\n%s", test.place, p.words())
		}
	}
}

func TestPicksStayInViewThroughTheReveal(t *testing.T) {
	c := classAt(t, "chapter=survival&page=2", "A")
	p := c.pupils[0]
	picks := squares("D4 F4 I9") // the page shows the count of the first, which is wrong
	p.tap(picks...)
	if look := p.scene().Boards[0].Look(picks[0], true); look.Symbol != scene.CheckSymbol {
		t.Errorf("the pick looks like %+v", look)
	}
	c.press(action.Next, action.Next)
	yours := p.scene().Boards[1]
	if !picks[2].In(yours.Core) {
		t.Errorf("a small screen would show only %v", yours.Core)
	}
	if !yours.Look(picks[0], true).Differs || yours.Look(picks[1], true).Symbol != scene.CheckSymbol {
		t.Errorf("the marks are %v", yours.Marks)
	}
}

func taps(names string) []action.Target {
	var targets []action.Target
	for _, square := range squares(names) {
		targets = append(targets, action.Square{At: square})
	}
	return targets
}

func TestAVoteShowsNothingThatIsMeantForWorkingAlone(t *testing.T) {
	for _, place := range []string{"chapter=survival&page=2", "chapter=predict"} {
		c := classAt(t, place, "A")
		c.teacher.expectNone("Found 0", "Space", "Your drawing")
		c.pupils[0].expectNone("Found 0", "Space")
	}
}

func TestEachPupilChoosesALanguageAlone(t *testing.T) {
	c := classAt(t, "chapter=code", "A")
	c.pupils[0].point(action.Press, action.Option(1))
	if poll := c.room.Stage().Poll; poll != (protocol.Poll{}) || c.pupils[0].scene().Listing.Language != scene.JavaScript {
		t.Errorf("the poll is %+v, and the pupil sees:\n%s", poll, c.pupils[0].words())
	}
}

func TestDevicesTryTheSmallBoardOfTheMistakesPage(t *testing.T) {
	c := classAt(t, "chapter=predict", "A")
	p := c.pupils[0]
	p.tap(squares("E4 E6")...)
	c.press(action.Next, action.Next, action.Next)
	c.teacher.expect("1 of you drew only the newborns.")
	c.teacher.expectNone("Your drawing")
	if chip := c.teacher.scene().Header.Chip; chip != text.ClassChip || !p.world().Equal(c.teacher.world()) {
		t.Fatalf("the chip is %v, and the pupil sees:\n%s", chip, p.words())
	}
	p.tap(slices.Collect(p.world().After(1).Cells())...)
	p.do(action.Next)
	p.expect("Exactly right")

	c.press(action.Cancel)
	p.expect("3 squares are wrong")
}

func TestOwnPaceClosesTheSmallBoard(t *testing.T) {
	c := classAt(t, "chapter=predict", "A")
	c.pupils[0].tap(squares("E4 E6")...)
	c.press(action.Next, action.Next, action.Next, action.Pace)
	c.pupils[0].expect("Work it out")
}

func TestEveryMistakeInADrawingHasWordsForAClass(t *testing.T) {
	ids := explain.Diagnosis{Moved: true}.MistakeIDs()
	for _, mistake := range explain.MistakesUnder(engine.Wrap) {
		ids = append(ids, mistake.ID)
	}
	for _, id := range ids {
		if text.DidByHand[id].Empty() {
			t.Errorf("%s has none", id)
		}
	}
}
