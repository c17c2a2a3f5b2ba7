package lesson

import (
	"lifelesson/engine"
	"lifelesson/lesson/text"
)

// step goes through generations: one to a beat, or on a leaping page from note to note.
type step struct{ *Attempt }

func (s *step) next() bool {
	if s.land() {
		return true
	}
	now := s.Transport.Generation()
	if now >= s.lastGeneration() {
		s.Transport.Pause()
		return false
	}
	target := now + 1
	for !s.stopsAt(target) {
		target++
	}
	s.Transport.Glide(target)
	s.follow(target)
	return true
}

func (s *step) back() bool {
	target := s.Transport.Target() - 1
	if target < s.Transport.Start() {
		s.Transport.Pause()
		return false
	}
	for !s.stopsAt(target) {
		target--
	}
	s.Transport.GoTo(target)
	s.follow(target)
	return true
}

func (s *step) stopsAt(generation int) bool {
	return !s.Page.Leap || generation == s.Transport.Start() || generation == s.lastGeneration() ||
		s.noteAt(generation).Generation == generation
}

// follow moves the cursor to the square that a generation's note is about.
func (s *step) follow(generation int) {
	switch note := s.noteAt(generation); {
	case note.Generation != generation:
	case note.Cursor != nil:
		s.cursor = new(note.Cursor.at)
	case !s.moved(s.noteAt(generation-1).Cursor) && !s.Page.Edit: // the note before put it there, and is over
		s.cursor = nil
	}
}

// noteAt returns the latest note up to a generation. The page's opening words are the first.
func (s *step) noteAt(generation int) Note {
	latest := Note{Generation: s.Transport.Start(), Say: s.Page.Say, Cursor: s.Page.Cursor}
	for _, note := range s.Page.Notes {
		if note.Generation <= generation && note.Generation >= latest.Generation {
			latest = note
		}
	}
	return latest
}

func (s *step) drawing() *engine.World { return s.Player.World() }

func (s *step) touch(square engine.Point) { s.Player.Paint(!s.drawing().Alive(square), square) }

func (s *step) controls() Controls {
	controls := Controls{Next: text.Next, Run: true, Clear: s.Page.Edit}
	if s.Transport.Generation() < s.lastGeneration() {
		if controls.Next = text.Step; s.Page.Leap {
			controls.Next = text.Watch
		}
	}
	if s.Page.Edit {
		controls.Touch = text.Toggle
	}
	return controls
}

func (s *step) show(scene *Scene) {
	scene.Panes = s.panes()
	now := s.Transport.Generation()
	note := s.noteAt(now)
	if !s.Transport.Stopped.Empty() && (s.Page.Edit || note.Generation != now) {
		scene.Say(Asking, s.Transport.Stopped)
		scene.Say(Aside, note.Say)
		return
	}
	scene.Say(Telling, note.Say)
	if note.Generation == s.Transport.Start() {
		scene.Say(Asking, s.Page.Ask)
	}
	if now >= s.lastGeneration() {
		s.recall(scene)
	}
	inspect(scene)
}
