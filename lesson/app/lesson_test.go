package app_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/patterns"
	"lifelesson/patterns/lettering"
)

func TestTheFirstPokeBreaksTheGunWheneverItComes(t *testing.T) {
	for ticks := range 30 { // the gun's period
		u := start(t, app.Options{})
		u.wait(ticks)
		u.do(action.Confirm)
		u.expectNo("You broke it!")
		u.wait(45)
		u.expect("You broke it!")
		later := u.world().After(3000)
		if later.After(300).Population() > later.Population()+25 {
			t.Errorf("poked after %d ticks, the gun still fires", ticks)
		}
	}
}

func TestAPokeThatMissesIsNotPraised(t *testing.T) {
	u := start(t, app.Options{})
	u.tap(image.Pt(3, 13))
	u.wait(200)
	u.expect("Poke it again")
}

func TestATypedNameGrowsAndIsKept(t *testing.T) {
	u := start(t, app.Options{})
	u.nextUntil("Type your name")
	u.app.Type("はな\U0001F600")
	u.expect("cannot be written")
	u.app.Type("はな")
	if want, _ := lettering.Write("はな"); !patterns.Shape(u.world()).Equal(want) {
		t.Fatalf("the board has %d cells", u.world().Population())
	}
	u.do(action.Confirm)
	if _, typing := u.app.TextField(); typing {
		t.Error("a growing name still takes the letter keys")
	}
	u.wait(100)
	u.expect("Change one letter")
	u.do(action.Confirm)
	if field, _ := u.app.TextField(); field.Value != "はな" || u.world().Generation() != 0 {
		t.Errorf("to be changed, %q came back at generation %d", field.Value, u.world().Generation())
	}
	u.do(action.Confirm, action.Home)
	u.expectListed("1 creation", "はな")
}

// beat describes all that a page shows.
func (u *user) beat() string {
	s := u.scene()
	beat := fmt.Sprint(s.Header, s.Options, s.Highlight, u.words())
	for _, board := range s.Boards {
		beat += fmt.Sprint(board.Region, board.Counts, board.Marks)
		if !board.World.Large() {
			beat += fmt.Sprint(cellsOf(board.World))
		}
	}
	return beat
}

func TestEveryBeatWithABoardHasAScratchCopyAndComesBackAsItWas(t *testing.T) {
	u := start(t, app.Options{})
	for ; u.app.View().Notice.Empty(); u.do(action.Next) {
		boards := u.scene().Boards
		if boards == nil || boards[0].World.Large() { // a large one goes to free play
			continue
		}
		before := u.beat()
		var shown []*engine.World
		for _, board := range boards {
			shown = append(shown, board.World.Clone())
		}
		u.do(action.WhatIf)
		if !slices.ContainsFunc(shown, u.world().Equal) {
			t.Fatalf("the scratch copy is of another board:\n%s", before)
		}
		u.do(action.Confirm)
		if u.scene().Boards[0].Counts != scene.FateCounts {
			t.Fatalf("the scratch copy has no counts:\n%s", before)
		}
		want := u.world().After(1)
		u.do(action.Next)
		if !u.world().Equal(want) {
			t.Fatalf("the scratch copy did not step:\n%s", before)
		}
		u.do(action.WhatIf)
		if u.beat() != before && !strings.Contains(u.words(), "just for practice") {
			t.Fatalf("came back to:\n%s\nfrom:\n%s", u.beat(), before)
		}
	}
}

func TestAScratchCopyGoesOnToCompareAndFreePlay(t *testing.T) {
	for option, title := range []string{"Compare edges", "10x10 Dead edge"} {
		u := start(t, app.Options{Chapter: 2})
		before := u.beat()
		u.do(action.WhatIf)
		u.tap(image.Pt(6, 6))
		u.point(action.Press, action.Option(option))
		u.expect(title)
		if w := u.world(); w.Population() != 7 || !w.Alive(image.Pt(6, 6)) {
			t.Errorf("%s got %v", title, cellsOf(w))
		}
		u.goTo("Back to the lesson")
		if u.beat() != before {
			t.Errorf("the lesson is at %s", u.beat())
		}
		u = u.nextDay(app.Options{})
		u.do(action.Home)
		u.expectListed("1 creation")
	}
}

// presses counts those of a clicker up to a chapter, or to the end. None is spared by waiting for a run.
func (u *user) presses(until string) int {
	n := 0
	for ; u.scene().Header.Chip.EN != until && u.app.View().Notice.Empty(); n++ {
		u.do(action.Next)
	}
	return n
}

func TestTheShortRouteFitsAPeriod(t *testing.T) {
	fromMenu := start(t, app.Options{Chapter: 9})
	fromMenu.goTo("Short lesson")
	fromMenu.do(action.Back) // it clears the notice
	for _, u := range []*user{start(t, app.Options{Short: true}), fromMenu} {
		total := 0
		for _, chapter := range []string{"6/15", "8/15", "12/15", ""} {
			total += u.presses(chapter)
			if chapter != "" {
				u.expectPlace(chapter, 1)
			}
		}
		u.expect("You know Life!", "Chapters: 9 of 15")
		if total > 100 {
			t.Errorf("the short route takes %d presses", total)
		}
		t.Log(total, "presses")
		u.goTo("Why these numbers?")
		u.expectPlace("13/15", 1)
	}
}

func TestChaptersNineToElevenKeepUpThePace(t *testing.T) {
	u := start(t, app.Options{Chapter: 8})
	n := 0
	for ; u.scene().Header.Chip.EN != "12/15"; n++ {
		u.do(action.Next)
		u.wait(300)
	}
	if n > 40 {
		t.Errorf("they take %d presses", n)
	}
}

func TestAClickerSkipsAChapterAndBackUndoesThat(t *testing.T) {
	u := start(t, app.Options{Chapter: 8})
	u.nextUntil("And this one?")
	before := u.beat()
	for _, stay := range []action.ID{action.PageUp, action.SlideShow, action.Cancel} {
		u.do(action.SlideShow, stay)
		if u.beat() != before || u.app.View().Dialog != nil {
			t.Fatalf("action %d did not stay", stay)
		}
	}
	u.do(action.SlideShow, action.PageDown)
	u.expectPlace("10/15", 1)
	u.do(action.Menu, action.SlideShow, action.PageDown) // that button sends two keys in turn
	u.expectPlace("11/15", 1)
	u.do(action.Back, action.Back)
	if u.beat() != before || u.record().Chapters["patterns"].Done {
		t.Errorf("back is at %s", u.beat())
	}
}

func TestAMovedHighlightCountsAndAnUntouchedOneDoesNot(t *testing.T) {
	u := start(t, app.Options{Chapter: 1})
	u.do(action.Next)
	u.expect("Answer: 8")
	u.do(action.Back)
	u.request(action.Request{ID: action.Move, Direction: image.Pt(0, 1)})
	u.do(action.Next)
	u.expect("Yes! 8")
}

func TestAVerdictArrivesWithItsGeneration(t *testing.T) {
	for _, check := range []action.ID{action.Next, action.Run} {
		for square, want := range map[image.Point]string{{X: 5, Y: 5}: "You did it!", {X: 8, Y: 8}: "dies out at generation 18"} {
			u := start(t, app.Options{Chapter: 6})
			u.nextUntil("Can you save them?")
			u.tap(square)
			u.do(check)
			for u.world().Generation() < 30 && !u.world().Empty() {
				u.expectNo(want)
				u.wait(1)
			}
			u.expect(want)
		}
	}
}

func TestALostBetIsASurpriseThatWaitsForTheRun(t *testing.T) {
	u := start(t, app.Options{Chapter: 7})
	u.nextUntil("And with wrap?")
	u.point(action.Press, action.Option(0))
	for u.world().Generation() < 107 {
		u.expectNo("107")
		u.wait(1)
	}
	blames := func(p scene.Paragraph) bool { return p.Tone == scene.Wrong }
	u.expect("Surprise! Answer: 107")
	if slices.ContainsFunc(u.scene().Prose, blames) {
		t.Error("a bet was marked wrong")
	}
}

func TestARunWaitsAtTheStripes(t *testing.T) {
	u := start(t, app.Options{Chapter: 6})
	u.nextUntil("Tab runs")
	u.do(action.Run)
	u.wait(100)
	u.expect("dead edge", "E1")
	u.do(action.Run)
	u.wait(100)
	u.expect("All dead")
}

func TestTheViewPullsBackToKeepTheGlidersIn(t *testing.T) {
	u := start(t, app.Options{Chapter: 7})
	u.nextUntil("True Life")
	u.nextUntil("6 far dots")
	if board := u.scene().Boards[0]; !board.World.Bounds().In(board.Core) {
		t.Errorf("%v is shown of %v", board.Core, board.World.Bounds())
	}
}

func TestTheGunIsSavedWithAPictureAndAStamp(t *testing.T) {
	u := start(t, app.Options{Tool: course.ChallengesTool})
	u.choose("Save the gun")
	board := u.scene().Boards[0]
	if !board.Cursor.In(board.Selection) {
		t.Errorf("the cursor is at %v, outside %v", board.Cursor, board.Selection)
	}
	u.do(action.Pattern)
	u.answer("block")
	u.tap(image.Pt(27, 13))
	u.do(action.Next)
	u.wait(1000)
	u.expect("Not yet", "did not keep on firing")
	u.do(action.Next, action.Next)
	board = u.scene().Boards[0]
	if board.Preview.Population() != 7 || !board.Marks[image.Pt(26, 12)].Has(scene.Shadow) {
		t.Fatalf("the hints hand over %d cells, and circle %v", board.Preview.Population(), board.Marks)
	}
	u.tap(image.Pt(26, 12)) // it takes the place of the first try
	u.do(action.Next)
	u.wait(1000)
	u.expect("You did it!")
}

func TestAGliderThatComesLateIsNoFailure(t *testing.T) {
	late := 0
	for square := range engine.Squares(image.Rect(3, 3, 8, 8)) {
		u := start(t, app.Options{Tool: course.ChallengesTool})
		u.choose("Mend the glider")
		u.tap(square)
		if outcome := engine.Settle(patterns.Shape(u.world()), 100); outcome.Ending == engine.Travels && outcome.Since > 0 {
			late++
			u.do(action.Next)
			u.wait(100)
			u.expect("Close!")
			u.expectNo("Not yet")
		}
	}
	if late == 0 {
		t.Error("no square makes a glider late")
	}
}

func TestASecondGuessAfterARunTakesThePlaceOfTheFirst(t *testing.T) {
	u := start(t, app.Options{Chapter: 6})
	u.nextUntil("Can you save them?")
	u.tap(image.Pt(8, 8))
	u.do(action.Next, action.Next)
	u.expect("Not yet")
	u.tap(image.Pt(5, 5))
	u.do(action.Next, action.Next)
	u.expect("You did it!")
}

func TestASolutionIsAskedForTwiceAndSeenBeforeItRuns(t *testing.T) {
	u := start(t, app.Options{Chapter: 6})
	u.nextUntil("Can you save them?")
	u.tap(image.Pt(8, 8))
	u.do(action.Next, action.Next, action.Next)
	u.expect("once more to see the answer")
	u.do(action.Next)
	u.wait(10)
	u.expect("Change F6")
	if w := u.world(); w.Generation() != 0 || !w.Alive(image.Pt(5, 5)) {
		t.Errorf("the solution is at generation %d", w.Generation())
	}
}

func TestAScratchCopyDoesNotAnswerAnOpenQuestionByItself(t *testing.T) {
	u := start(t, app.Options{Chapter: 2})
	u.do(action.WhatIf)
	u.expectNo("survives")
	if counts := u.scene().Boards[0].Counts; counts != scene.NoCounts {
		t.Errorf("the copy opens with %v counts", counts)
	}

	u = atPractice(t)
	u.do(action.WhatIf)
	u.expect("wins no star")
	u.do(action.Cancel)
	u.drawRight()
	u.expect("★☆")
}

func TestTheNextClassSeesNoAnswerOfTheLast(t *testing.T) {
	u := start(t, app.Options{})
	walk := func(act bool) (beats []string) {
		u.goTo("What is Life?")
		for _, page := range []struct {
			words string
			act   func()
		}{
			{"Type your name", func() { u.app.Type("Aya") }},
			{"Find the 2 cells", func() { u.tap(image.Pt(3, 4)) }},
			{"Draw the next generation", u.drawRight},
			{"Can you save them?", func() { u.tap(image.Pt(5, 5)) }},
		} {
			u.nextUntil(page.words)
			beats = append(beats, u.beat())
			if act {
				page.act()
			}
		}
		u.nextUntil("The board is yours")
		return beats
	}
	if first, second := walk(true), walk(false); !slices.Equal(first, second) {
		t.Errorf("the first class saw\n%v\nand the second\n%v", first, second)
	}
}
