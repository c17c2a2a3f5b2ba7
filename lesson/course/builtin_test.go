package course

import (
	"io/fs"
	"testing"

	"lifelesson/lesson/course/content"
)

func TestTheCoursePassesTheChecksThatAStartLeavesOut(t *testing.T) {
	names, err := fs.Glob(content.Files, "*.toml")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	for _, name := range names {
		if _, err := Load(content.Files, name); err != nil {
			t.Error(err)
		}
	}
}
