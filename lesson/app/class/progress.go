package class

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// progressScreen shows how many pupils are where, while they go at their own pace.
type progressScreen struct{ teacher *Teacher }

// whereIs returns the page that a learner last turned to. If there is none, its chapter is -1.
func whereIs(lesson course.Course, record learner.Record) guide.Place {
	place := guide.Place{Chapter: -1}
	var latest time.Time
	for i, chapter := range lesson {
		if progress := chapter.Progress(record); progress.Visited.After(latest) {
			latest = progress.Visited
			place = guide.Place{Chapter: i, Page: chapter.PageIndex(progress.Page)}
		}
	}
	return place
}

// mostPlaces is how many bars a projector has room for.
const mostPlaces = 9

func (p *progressScreen) Show(view *scene.View) {
	lesson := p.teacher.app.Course()
	pupils := p.teacher.pupils
	pages := map[guide.Place]int{}
	chapters := map[guide.Place]int{}
	proved := 0
	for _, pupil := range pupils {
		place := whereIs(lesson, pupil.Record)
		pages[place]++
		chapters[guide.Place{Chapter: place.Chapter}]++
		if pupil.Record.Practice[engine.Dead.String()].Proved {
			proved++
		}
	}
	byPage := len(pages) <= mostPlaces || len(lesson) == 1
	counts := chapters
	if byPage {
		counts = pages
	}
	s := &scene.Scene{Header: scene.Header{Chip: text.ClassChip, Title: text.OwnPaceTitle}, Highlight: scene.NoHighlight}
	inOrder := func(a, b guide.Place) int { return cmp.Or(a.Chapter-b.Chapter, a.Page-b.Page) }
	for _, place := range slices.SortedFunc(maps.Keys(counts), inOrder) {
		votes := &scene.Votes{Count: counts[place], Of: len(pupils)}
		s.Options = append(s.Options, scene.Option{Label: placeName(lesson, place, byPage), Numeric: true, Votes: votes})
	}
	if proved > 0 {
		s.Say(scene.Right, text.ProvedBy.With(proved, len(pupils)))
	}
	view.Scene = s
}

func placeName(lesson course.Course, place guide.Place, withPage bool) phrase.Phrase {
	switch {
	case place.Chapter < 0:
		return text.NotStarted
	case len(lesson) == 1:
		return text.PageNumber.With(place.Page + 1).Capitalized()
	}
	chapter := phrase.Plain("%v %v").With(place.Chapter+1, lesson[place.Chapter].Title)
	if withPage {
		return text.PlaceInCourse.With(chapter, place.Page+1)
	}
	return chapter
}

func (p *progressScreen) Actions() []screen.Action {
	t := p.teacher
	gather := func() {
		t.ownPace = false
		t.app.Pop()
	}
	return []screen.Action{
		step(action.Next, text.Together, gather),
		screen.Do(action.Pace, text.Together, gather).Ranked(action.Unlisted),
		screen.Do(action.Cancel, text.Close, t.app.Pop),
	}
}

func (*progressScreen) Point(action.Pointer) {}
