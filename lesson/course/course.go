// Package course is the lesson file format and what it means: chapters, the kinds of page, facts, goals, a learner's
// way through one page, and the content check. The built-in course is in content.
package course

import (
	"io/fs"
	"strconv"
	"strings"

	"lifelesson/lesson/course/content"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tomlfile"
	"lifelesson/patterns/phrase"
)

// Course is chapters in order.
type Course []*Chapter

// Chapter is one lesson file.
type Chapter struct {
	Format    int           `toml:"format"`
	ID        string        `toml:"id"`
	Title     phrase.Phrase `toml:"title"`
	Projector bool          `toml:"projector"` // every page must fit a 53x15 window
	Board     Board         `toml:"board"`     // for pages that name no cells of their own
	Pages     []*Page       `toml:"page"`

	own     bool // it is a teacher's own lesson
	file    tomlfile.File
	library *library // has read every file that the pages name
	budget  budget   // as loading left it
}

// BuiltIn returns the course that comes with the program.
func BuiltIn() (Course, error) {
	names, err := fs.Glob(content.Files, "[0-9]*.toml")
	if err != nil {
		return nil, err
	}
	var course Course
	for _, name := range names {
		chapter, err := loadBuiltIn(name)
		if err != nil {
			return nil, err
		}
		course = append(course, chapter)
	}
	return course, nil
}

// Challenges returns the challenges, as a course of one chapter.
func Challenges() (Course, error) {
	chapter, err := loadBuiltIn("challenges.toml")
	return Course{chapter}, err
}

// Example returns a short commented lesson to start from.
func Example(language phrase.Language) ([]byte, error) {
	return content.Files.ReadFile("example." + language.String() + ".toml")
}

// Find returns the index of the chapter with this number or ID.
func (c Course) Find(name string) (int, error) {
	var ids []string
	for i, chapter := range c {
		if strings.EqualFold(name, chapter.ID) || name == strconv.Itoa(i+1) {
			return i, nil
		}
		ids = append(ids, chapter.ID)
	}
	return 0, text.NoSuchChapter.With(name, len(c), strings.Join(ids, ", ")).Err()
}
