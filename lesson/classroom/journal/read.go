package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"time"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Contents is all that is kept of a class.
type Contents struct {
	Header
	ID     string
	Active time.Time // when its program was last known to be running
	Stage  protocol.Stage
	Pupils []Pupil // in the order that they joined, with their records as they sent them
}

// IDs returns the ID of every class under the folder of saved work, damaged or not, the last to be active first.
func IDs(root string) ([]string, error) {
	folders, err := os.ReadDir(filepath.Join(root, classesFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var ids []string
	active := map[string]time.Time{}
	for _, folder := range folders {
		id := folder.Name()
		when, err := lastActive(root, id)
		if folder.IsDir() && !errors.Is(err, fs.ErrNotExist) {
			ids = append(ids, id)
			active[id] = when
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return cmp.Or(active[b].Compare(active[a]), cmp.Compare(b, a)) })
	return ids, nil
}

func lastActive(root, id string) (time.Time, error) {
	info, err := os.Stat(filepath.Join(classFolder(root, id), journalFile))
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}

// All yields each class, or why it cannot be read, in the order of IDs. A class may be running meanwhile.
func All(root string) iter.Seq2[Contents, error] {
	return func(yield func(Contents, error) bool) {
		ids, err := IDs(root)
		if err != nil {
			yield(Contents{}, err)
			return
		}
		for _, id := range ids {
			if !yield(read(root, id)) {
				return
			}
		}
	}
}

// read returns a class. With an error, which names it, only the ID and when it was active are known.
func read(root, id string) (Contents, error) {
	active, _ := lastActive(root, id) // reading the file fails too
	contents := Contents{ID: id, Active: active}
	data, err := os.ReadFile(filepath.Join(classFolder(root, id), journalFile))
	if err == nil {
		err = contents.parse(data)
	}
	if err != nil {
		return Contents{ID: id, Active: active}, text.ClassUnreadable.With(phrase.Clean(id), phrase.Of(err)).Err()
	}
	return contents, nil
}

func (c *Contents) parse(data []byte) error {
	head, rest, _ := bytes.Cut(data, []byte("\n"))
	var first firstLine
	err := json.Unmarshal(head, &first)
	switch {
	case first.Format > Format:
		return text.ClassTooNew.Err()
	case err != nil || first.Format != Format || first.Code == "":
		return text.ClassDamaged.Err()
	}
	c.Header = first.Header
	positions := map[string]int{}
	torn := false // only the last line may be, and it was never acknowledged
	for line := range bytes.Lines(rest) {
		if torn {
			return text.ClassDamaged.Err()
		}
		var e entry
		torn = json.Unmarshal(line, &e) != nil
		if !torn {
			c.apply(e, positions)
		}
	}
	return nil
}

// apply takes in an entry. positions holds the index of each pupil so far.
func (c *Contents) apply(e entry, positions map[string]int) {
	if e.Stage != nil {
		c.Stage = *e.Stage
	}
	if e.Pupil == "" {
		return
	}
	if _, known := positions[e.Pupil]; !known {
		positions[e.Pupil] = len(c.Pupils)
		c.Pupils = append(c.Pupils, Pupil{ID: e.Pupil})
	}
	pupil := &c.Pupils[positions[e.Pupil]]
	if e.Record != nil {
		pupil.Record = *e.Record
	}
	if e.Vote != nil {
		pupil.Votes = slices.DeleteFunc(pupil.Votes, func(old protocol.Vote) bool { return old.Ballot == e.Vote.Ballot })
		pupil.Votes = append(pupil.Votes, *e.Vote)
	}
}
