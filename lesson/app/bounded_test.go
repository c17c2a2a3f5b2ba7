package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/playback"
	"lifelesson/patterns"
)

// stepsPerTick is how many steps fit in a tick, on the clock that a meter gives the players.
const stepsPerTick = 40

// mostWork bounds the work of one update. Three worlds side by side take three steps of Life for each of a tick's, a
// page's overlay has a tick of its own, and the gallery runs an oscillator through its period.
const mostWork = 8 * stepsPerTick

// meter measures updates with no real clock: in steps of Life, and in steps of any player.
type meter struct {
	u           *user
	playerSteps int
}

func newMeter(t *testing.T, options app.Options) *meter {
	m := &meter{}
	playback.Now = func() time.Time {
		m.playerSteps++
		return time.Time{}.Add(time.Duration(m.playerSteps+engine.StepsTaken()) * playback.TickBudget / stepsPerTick)
	}
	t.Cleanup(func() { playback.Now = time.Now })
	m.u = start(t, options)
	m.u.around = m.measure
	m.u.clock.AroundCallback = m.measure
	return m
}

// measure holds one update, with the view after it, to the bound.
func (m *meter) measure(update func()) {
	lifeSteps := engine.StepsTaken()
	playerSteps := m.playerSteps
	update()
	m.u.app.View()
	if work := max(engine.StepsTaken()-lifeSteps, m.playerSteps-playerSteps); work > mostWork {
		m.u.t.Fatalf("one update took %d steps:\n%s", work, m.u.words())
	}
}

// runFast runs whatever can run at top speed, for many times the bound.
func (u *user) runFast(ticks int) {
	if !u.offered(action.Faster) {
		return
	}
	for range 30 {
		u.do(action.Faster)
	}
	stopped := func(a action.Action) bool { return a.Label.EN == "run" }
	if slices.ContainsFunc(u.app.Actions(), stopped) {
		u.do(action.Run)
	}
	u.wait(ticks)
}

func TestNoPageLoopsOverGenerationsOnTheWayInOrOut(t *testing.T) {
	u := newMeter(t, app.Options{}).u
	for place := (pagePlace{}); u.app.View().Notice.Empty(); u.do(action.Next) {
		if u.place() == place || !u.offered(action.Run) || u.scene().Boards == nil {
			continue
		}
		place = u.place()
		u.runFast(30)
		u.do(action.Back)
		u.runFast(30)
		for u.place() == place && u.app.View().Notice.Empty() {
			u.do(action.Next)
		}
		u.do(action.Back, action.Menu, action.Confirm) // to the chapter's start
		for u.place() != place {
			u.do(action.Next)
		}
	}
	u.expect("Where next?")
}

type pagePlace struct {
	chapter string
	page    int
}

func (u *user) place() pagePlace { return pagePlace{u.scene().Header.Chip.EN, u.scene().Header.Page} }

func TestMashingEveryScreenKeepsEachUpdateShort(t *testing.T) {
	chapters, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	var starts []func(*testing.T) *user
	for chapter := range chapters {
		starts = append(starts, func(t *testing.T) *user { return newMeter(t, app.Options{Chapter: chapter}).u })
	}
	for _, tool := range course.Tools {
		starts = append(starts, func(t *testing.T) *user { return newMeter(t, app.Options{Tool: tool}).u })
	}
	for _, route := range [][]string{{"My creations"}, {"My work", "Field guide"}, {"Challenges", "Four at rest"}} {
		starts = append(starts, func(t *testing.T) *user {
			u := newMeter(t, app.Options{Tool: course.PlayTool}).u
			u.tap(rPentomino...)
			u.goTo(route...)
			return u
		})
	}
	vast := vastGun(t)
	for range 4 {
		starts = append(starts, func(t *testing.T) *user {
			return newMeter(t, app.Options{Tool: course.PlayTool, Pattern: &patterns.Pattern{World: vast.Clone()}}).u
		})
	}
	starts = append(starts, func(t *testing.T) *user {
		u := newMeter(t, app.Options{Chapter: computerChapter}).u
		u.nextUntil("How many cells will be alive?")
		return u
	})
	for seed, start := range starts {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			u := start(t)
			random := rand.New(rand.NewPCG(uint64(seed), 2))
			for range 400 {
				switch n := random.IntN(40); {
				case n == 0 && u.scene() != nil && u.scene().Boards != nil:
					u.runFast(20)
				case n == 0:
					u.runFast(1) // a frame of particles takes far longer than a generation
				case n < 8 && u.offered(action.Next):
					u.do(action.Next)
				default:
					u.sendAtRandom(random)
				}
			}
		})
	}
}
