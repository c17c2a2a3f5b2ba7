package app

import (
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"lifelesson/engine/parallel"
	"lifelesson/patterns/files"
)

// fileKind is what a file holds.
type fileKind uint8

const (
	otherFile fileKind = iota // perhaps a pattern
	workFile
	lessonFile
	sceneFile
)

var (
	startsWork = regexp.MustCompile(`^\s*\{\s*"format"\s*:\s*\d+\s*,\s*"learners"`)
	startsPage = regexp.MustCompile(`^\s*\[\[\s*page\s*\]\]`)
	setsCrowd  = regexp.MustCompile(`^\s*(counts|forces)\s*=`)
	setsFormat = regexp.MustCompile(`^\s*format\s*=`)
)

// kindOf tells the program's own files by how they start, since a download may be renamed and a paste has no name.
func kindOf(r io.Reader) (fileKind, error) {
	const enough = 32 << 10
	head, err := io.ReadAll(io.LimitReader(files.Decode(r, unicode.UTF8.NewDecoder()), enough))
	if startsWork.Match(head) {
		return workFile, err
	}
	kind := otherFile
	versioned := false
	for line := range strings.Lines(string(head)) {
		parallel.Yield()
		switch {
		case startsPage.MatchString(line):
			return lessonFile, err
		case setsFormat.MatchString(line):
			versioned = true
		case versioned && setsCrowd.MatchString(line):
			kind = sceneFile
		}
	}
	return kind, err
}
