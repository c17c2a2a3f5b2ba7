package tui

import (
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/widget"
	"lifelesson/patterns/phrase"
)

// CheckFit is the terminal's course.FitCheck. A scene must fit, in both languages, each window that its chapter promises.
func CheckFit(chapter *course.Chapter, s *scene.Scene) error {
	windows := []widget.Window{widget.Standard}
	if chapter.Projector {
		windows = append(windows, widget.Projector)
	}
	for _, window := range windows {
		for _, language := range phrase.Languages {
			if !window.Fits(s, language) {
				return text.DoesNotFit.With(window.X, window.Y, language).Err()
			}
		}
	}
	return nil
}
