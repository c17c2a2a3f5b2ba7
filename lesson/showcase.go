package lesson

import (
	"lifelesson/engine"
	"lifelesson/lesson/playback"
	"lifelesson/patterns"
)

// Showcase returns a world that shows off a catalog entry, the part of it to watch, and a speed that suits it.
func Showcase(e patterns.Entry) (w *engine.World, region engine.Rect, speed playback.Speed) {
	w, speed = e.Pattern().World, 5
	switch {
	case w.Space().Bounded():
		return w, w.Space().Rect(), speed
	case e.Kind == patterns.Spaceship:
		// Under wrap a ship never leaves the picture.
		size := engine.Pt(24, max(12, w.Bounds().Dy()+6))
		w, _ = patterns.Placement{Edge: new(engine.Wrap), Size: &size}.Apply(w) // the size is made to fit
		return w, w.Space().Rect(), 10
	case e.Kind == patterns.Methuselah || e.Kind == patterns.Growth:
		return w, engine.Rect{Min: engine.Pt(-25, -20), Max: engine.Pt(25, 20)}.Add(Middle(w.Bounds())), 20
	case e.Kind == patterns.Gun:
		return w, w.Bounds().Inset(-4), 20
	case e.Period > 14:
		speed = 10
	}
	for generation := range e.Period + 1 {
		region = region.Union(After(w, generation).Bounds())
	}
	return w, region.Inset(-1), speed
}
