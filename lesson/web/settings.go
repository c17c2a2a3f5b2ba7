package web

import (
	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/course"
)

// Settings is what the command that wrote a page tells the program in it. The page holds them as JSON.
type Settings struct {
	Language string         `json:"language,omitempty"` // empty to follow the browser
	Theme    string         `json:"theme,omitempty"`    // likewise
	Short    bool           `json:"short,omitempty"`    // take the course's short route
	Class    bool           `json:"class,omitempty"`    // the page came from a class's server, and joins it
	Lesson   *course.Bundle `json:"lesson,omitempty"`   // nil for the built-in course

	Homework handin.Homework `json:"homework,omitzero"`
}
