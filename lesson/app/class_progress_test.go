package app_test

import (
	"slices"
	"strings"
	"testing"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/store"
)

// goOnTo presses forward until the class is at a place.
func (c *liveClass) goOnTo(place string) {
	c.t.Helper()
	for range 100 {
		if strings.Contains(c.room.Stage().Place, place) {
			return
		}
		c.press(action.Next)
	}
	c.t.Fatalf("the class never came to %s", place)
}

// doneChapters returns, for each pupil in order of name, those that the teacher's computer knows to be done.
func (c *liveClass) doneChapters() []string {
	c.settle()
	var all []string
	for _, p := range c.room.Pupils() {
		var done []string
		for key, chapter := range p.Record.Chapters {
			if chapter.Done {
				done = append(done, key)
			}
		}
		slices.Sort(done)
		all = append(all, p.Record.Name+":"+strings.Join(done, ","))
	}
	slices.Sort(all)
	return all
}

func TestAChapterThatTheClassFinishesIsDoneForAllWhoWereThere(t *testing.T) {
	c := startClass(t, app.Options{Chapter: 1}, "Awake", "Dozing")
	c.press(action.Next, action.Next, action.Next)
	c.pupils[1].line.Cut = true
	c.teacher = start(t, app.Options{Room: c.room}) // as after a kill
	c.goOnTo("chapter=survival")
	c.pupils[1].line.Cut = false
	c.join(apptest.NewFolder()).answer("Late")
	c.press(action.SlideShow, action.PageDown)
	if got, want := c.doneChapters(), []string{"Awake:neighbors", "Dozing:neighbors", "Late:"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPupilCanFinishAloneAChapterThatTheClassBegan(t *testing.T) {
	c := classAt(t, "chapter=neighbors&page=2", "A", "B")
	c.press(action.Pace)
	c.pupils[0].nextUntil("Survival")
	if got, want := c.doneChapters(), []string{"A:neighbors", "B:"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPresentingIsNotTheTeachersOwnWork(t *testing.T) {
	saved := apptest.NewFolder()
	c := &liveClass{t: t, room: classtest.NewRoom()}
	c.teacher = startIn(t, saved, app.Options{Room: c.room, Chapter: 2})
	c.press(action.Next)
	c.teacher.point(action.Press, action.Option(0))
	c.goOnTo("chapter=birth")
	c.teacher.app.Flush()
	if record := store.New(saved).Record(learner.First); record.HasWork() {
		t.Errorf("the teacher's record is %+v", record)
	}
}

func TestForwardTakesTheMenusWayBackToTheLesson(t *testing.T) {
	c := classAt(t, "chapter=survival", "A")
	c.teacher.send(func() { c.teacher.app.Follow("tool=play") })
	c.press(action.Menu, action.PageDown)
	c.teacher.expect("What happens to D4?")
	c.pupils[0].expect("What happens to D4?")
}
