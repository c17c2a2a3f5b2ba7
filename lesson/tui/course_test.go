package tui

import (
	"testing"

	"lifelesson/lesson"
)

func builtIn(t testing.TB) lesson.Course {
	t.Helper()
	course, err := lesson.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func TestTheCoursePassesItsCheck(t *testing.T) {
	if err := Check(builtIn(t), Projector, Standard); err != nil {
		t.Error(err)
	}
}
