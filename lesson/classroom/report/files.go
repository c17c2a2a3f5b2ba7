package report

import (
	"archive/zip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"

	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/text"
)

// OfFiles reports on handed-in files, and on folders and zip files of them. If none could be read, the report has no
// group.
func (s Syllabus) OfFiles(paths []string) Report {
	var c collector
	for _, path := range paths {
		c.addNamed(path)
	}
	c.addGroup(s, HandedIn, text.ReportHandedIn, c.pieces)
	return c.Report
}

// IsLesson reports whether path has the extension of a lesson file.
func IsLesson(path string) bool { return extension(path) == ".toml" }

// collector reads handed-in files.
type collector struct {
	Report

	pieces []work
	found  int // files, good or bad
}

// addNamed reads what the teacher has named, which may be a pipe.
func (c *collector) addNamed(path string) {
	info, err := os.Stat(path)
	before := c.found
	switch {
	case err != nil:
		c.skip(path, err)
		return
	case info.IsDir():
		c.addFolder(path)
	default:
		c.addFile(path)
	}
	if c.found == before {
		c.skip(path, text.ReportEmptyFolder.Err())
	}
}

// addFolder follows links to files, but not to folders, which could lead in a circle.
func (c *collector) addFolder(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		c.found++
		c.skip(folder, err)
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		switch {
		case isClutter(entry.Name()):
		case entry.IsDir():
			c.addFolder(path)
		case err == nil && !info.Mode().IsRegular(): // opening a pipe would wait for ever
			c.found++
			c.skip(path, text.ReportNotAFile.Err())
		default:
			c.addFile(path)
		}
	}
}

// isClutter reports whether a file or a folder is one that a system leaves about, and that the teacher does not see.
func isClutter(name string) bool {
	hidden := strings.HasPrefix(name, ".") && name != "." && name != ".."
	return hidden || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

func (c *collector) addFile(path string) {
	if extension(path) == ".zip" {
		c.addZip(path)
		return
	}
	c.add(path, func() (io.ReadCloser, error) { return os.Open(path) })
}

func (c *collector) addZip(path string) {
	archive, err := zip.OpenReader(path)
	if archive == nil { // with ErrInsecurePath it can still be read, and nothing is unpacked
		if errors.Is(err, zip.ErrFormat) {
			err = text.ReportBadZip.Err()
		}
		c.found++
		c.skip(path, err)
		return
	}
	defer archive.Close()
	for _, file := range archive.File {
		name := file.Name
		if !utf8.ValidString(name) {
			name, _ = japanese.ShiftJIS.NewDecoder().String(name) // as Japanese Windows writes it; bad bytes are replaced
		}
		if !file.FileInfo().IsDir() && !slices.ContainsFunc(strings.Split(name, "/"), isClutter) {
			c.add(path+"/"+name, file.Open)
		}
	}
}

func (c *collector) add(path string, open func() (io.ReadCloser, error)) {
	c.found++
	file, err := readHandIn(open)
	switch {
	case err != nil && IsLesson(path):
		c.skip(path, text.ReportLessonInside.Err())
	case err != nil:
		c.skip(path, err)
	default:
		c.pieces = append(c.pieces, work{
			id:       string(file.ID),
			name:     file.Name,
			handedIn: file.HandedIn,
			record:   file.Record,
			homework: file.Homework,
			files:    []string{safeLine(path)},
		})
	}
}

func readHandIn(open func() (io.ReadCloser, error)) (handin.File, error) {
	file, err := open()
	if err != nil {
		return handin.File{}, err
	}
	defer file.Close()
	return handin.Read(file)
}
