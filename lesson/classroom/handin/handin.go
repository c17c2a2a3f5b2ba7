// Package handin is the file that a pupil hands in, and the homework that it answers. docs/homework.md describes it.
package handin

import (
	"bytes"
	"encoding/json"
	"io"
	"time"

	"golang.org/x/text/encoding/unicode"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
)

// What marks a file as handed-in work, and the format that this program writes.
const (
	Kind   = "lifelesson-hand-in"
	Format = 1
)

// MaxSize is the limit on a file's text, in bytes. The whole course comes to a small part of it.
const MaxSize = 2 << 20

// Homework is what a teacher has set. The zero value is none.
type Homework struct {
	Chapters   []string `json:"chapters,omitempty"`   // by their keys in a record
	Challenges []string `json:"challenges,omitempty"` // by their IDs
}

// Empty reports whether nothing is set.
func (h Homework) Empty() bool { return len(h.Chapters)+len(h.Challenges) == 0 }

// File is one pupil's work. Nothing in it is to be believed: course.Recheck judges the record.
type File struct {
	Name     string         `json:"name"`
	ID       learner.ID     `json:"id"` // the record's Identity
	HandedIn time.Time      `json:"handedIn"`
	Homework Homework       `json:"homework,omitzero"`
	Record   learner.Record `json:"record"`
}

// marker starts every file, in any format.
type marker struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

// New returns the file for a record that has a name and an Identity. It holds only the record's Answers.
func New(record learner.Record, homework Homework, now time.Time) File {
	return File{Name: record.Name, ID: record.Identity, HandedIn: now.UTC(), Homework: homework, Record: record.Answers()}
}

// Write writes the file as JSON, in lines that are too short for mail to break.
func (f File) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", " ")
	return encoder.Encode(struct {
		marker
		File
	}{marker{Kind, Format}, f})
}

// Read reads a file in UTF-8 or, after a byte order mark, UTF-16. Its name is safe to show, and its record has that name
// and its ID. The errors do not name the file.
func Read(r io.Reader) (File, error) {
	data, err := io.ReadAll(io.LimitReader(files.Decode(r, unicode.UTF8.NewDecoder()), MaxSize+1))
	switch {
	case err != nil:
		return File{}, err
	case len(data) > MaxSize:
		return File{}, text.HandInTooLarge.With(MaxSize >> 20).Err()
	}
	data = bytes.TrimRight(data, "\x00\x1a \t\r\n") // padding, and the end-of-file mark of Windows's copy
	err = checkMarker(data)
	if err != nil {
		return File{}, err
	}
	var f File
	err = json.Unmarshal(data, &f)
	if err != nil {
		return File{}, text.HandInDamaged.Err()
	}
	f.Name, err = learner.ParseName(f.Name)
	if err != nil || f.ID == "" {
		return File{}, text.HandInDamaged.Err()
	}
	f.Record.Name = f.Name
	f.Record.Identity = f.ID
	f.Record = f.Record.Answers()
	return f, nil
}

func checkMarker(data []byte) error {
	var m marker
	err := json.Unmarshal(data, &m)
	switch {
	case len(data) == 0:
		return text.HandInEmpty.Err()
	case err != nil && bytes.Contains(data, []byte(Kind)):
		return text.HandInDamaged.Err()
	case err != nil || m.Kind != Kind:
		return text.NotAHandIn.Err()
	case m.Format > Format:
		return text.NewerFormat.With(m.Format, Format).Err()
	case m.Format < 1:
		return text.HandInDamaged.Err()
	}
	return nil
}
