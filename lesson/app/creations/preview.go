package creations

import (
	"context"
	"slices"

	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// preview is what is worked out from a design to show it. None of it is stored, so only the page in view costs anything.
type preview struct {
	board *scene.Board
	field *scene.Field
	size  phrase.Phrase
	story phrase.Phrase // it takes longest, and is empty until every picture in view is there
}

// Update starts a job for whatever the page in view lacks most, unless one is running.
func (s *Screen) Update() {
	if s.previewing {
		return
	}
	first, end := s.grid.Page()
	page := s.kept[first:end]
	noPicture := func(c learner.Creation) bool { return s.previews[c.ID] == preview{} }
	noStory := func(c learner.Creation) bool { return s.previews[c.ID].story.Empty() }
	if i := slices.IndexFunc(page, noPicture); i >= 0 {
		s.preview(page[i], false)
	} else if i := slices.IndexFunc(page, noStory); i >= 0 {
		s.preview(page[i], true)
	}
}

func (s *Screen) preview(c learner.Creation, withStory bool) {
	s.previewing = true
	made := s.previews[c.ID]
	s.host.Background(func(ctx context.Context) func() {
		switch design, err := Read(s.store, c); {
		case err != nil:
			made.story = text.CannotOpen.With(phrase.Of(err))
		case design.Scene != nil:
			made = previewScene(*design.Scene)
		case withStory && design.Pattern.World.Large():
			made.story = text.TooLargeToStudy
		case withStory:
			made.story = explain.Story(ctx, design.Pattern.World.AsTiles())
		default:
			made.board = scene.ThumbnailBoard(design.Pattern.World)
			made.size = text.CellCount.Of(design.Pattern.World.Population())
		}
		return func() {
			s.previews[c.ID] = made
			s.previewing = false
		}
	})
}

// previewScene shows a small piece of a scene once it has had time to take shape, since every scene starts as noise.
func previewScene(s particlescene.Scene) preview {
	const width, height, frames = 128, 96, 150
	w, err := s.Resized(width, height).World()
	if err != nil {
		return preview{story: text.CannotOpen.With(phrase.Of(err))}
	}
	for range frames {
		w.Step()
	}
	return preview{field: &scene.Field{World: w}, size: text.ParticleSum.Of(s.Total()), story: explain.ParticleStory(w)}
}
