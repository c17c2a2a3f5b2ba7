// Package journal keeps classes on the teacher's disk. docs/class.md describes the files.
//
// A class is one file of JSON lines: a header, and then entries. An entry replaces any earlier one about the same thing,
// so a change is one append, and the file is written anew when most of it is out of date.
package journal

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path/filepath"
	"time"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
)

// Format is the version of the files.
const Format = 1

const (
	classesFolder = "classes"
	journalFile   = "journal.jsonl"
	lockFile      = "lock"
)

func classFolder(root, id string) string { return filepath.Join(root, classesFolder, id) }

// Header is what is settled as a class opens.
type Header struct {
	Code   string         `json:"code"`
	Port   int            `json:"port"`
	Began  time.Time      `json:"began"`
	Short  bool           `json:"short,omitempty"`  // it takes the course's short route
	Lesson *course.Bundle `json:"lesson,omitempty"` // nil for the built-in course
}

// firstLine is how a Header is stored.
type firstLine struct {
	Format int `json:"format"`
	Header
}

// entry is any later line: the stage, or a pupil's whole record, or one of their votes.
type entry struct {
	Stage  *protocol.Stage `json:"stage,omitempty"`
	Pupil  string          `json:"pupil,omitempty"`
	Record *learner.Record `json:"record,omitempty"`
	Vote   *protocol.Vote  `json:"vote,omitempty"`
}

// subject is what an entry is about. The zero one is the stage.
type subject struct {
	pupil  string
	isVote bool
	ballot protocol.Ballot
}

func (e entry) subject() subject {
	if e.Vote != nil {
		return subject{pupil: e.Pupil, isVote: true, ballot: e.Vote.Ballot}
	}
	return subject{pupil: e.Pupil}
}

// Change is news of one pupil, ready for Journal.Put. Making it is the slow part, and takes no lock.
type Change struct {
	pupil    string
	subjects []subject
	lines    [][]byte // about each subject
}

// NewChange encodes a pupil's whole record, unless that is nil, and some votes.
func NewChange(pupil string, record *learner.Record, votes ...protocol.Vote) (Change, error) {
	var entries []entry
	if record != nil {
		entries = append(entries, entry{Pupil: pupil, Record: record})
	}
	for _, vote := range votes {
		entries = append(entries, entry{Pupil: pupil, Vote: &vote})
	}
	change := Change{pupil: pupil}
	for _, e := range entries {
		line, err := encodeLine(e)
		if err != nil {
			return Change{}, err
		}
		change.subjects = append(change.subjects, e.subject())
		change.lines = append(change.lines, line)
	}
	return change, nil
}

func encodeLine(value any) ([]byte, error) {
	line, err := json.Marshal(value)
	return append(line, '\n'), err
}

// PupilID returns the ID of the pupil who holds a token. It is a hash, so the files let nobody answer as them.
func PupilID(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:16])
}
