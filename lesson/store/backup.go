package store

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"lifelesson/engine/parallel"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// MaxBackup is the limit on the size of a backup, in bytes.
const MaxBackup = 256 << 20

// backup is the work of some learners, as one file.
type backup struct {
	version
	Learners []backupLearner `json:"learners"`
}

type backupLearner struct {
	Record    learner.Record   `json:"record"`
	Creations []backupCreation `json:"creations,omitempty"`
}

type backupCreation struct {
	learner.Creation
	Design string `json:"design"`
}

// Export writes a backup of all the work of one learner, and of anyone else who has some that is not saved.
func (s *Store) Export(w io.Writer, who learner.ID, now time.Time) error {
	all := backup{version: version{Format}}
	var designs []string
	for _, id := range s.withUnsaved(who) {
		one := backupLearner{Record: s.Record(id)}
		for _, c := range s.Creations(id, now) {
			if !c.Deleted.IsZero() {
				continue
			}
			design, err := s.Design(c.ID)
			if err != nil { // the rest is still worth having
				s.noteTrouble(text.LeftOutOfCopy.With(phrase.Of(err)).Err())
				continue
			}
			one.Creations = append(one.Creations, backupCreation{Creation: c})
			designs = append(designs, design)
		}
		all.Learners = append(all.Learners, one)
	}
	outline, err := json.MarshalIndent(all, "", " ")
	if err != nil {
		return err
	}
	data := fillDesigns(outline, designs)
	if len(data) >= MaxBackup {
		return text.BackupTooLarge.Err()
	}
	return files.WriteYielding(w, append(data, '\n'))
}

// fillDesigns puts designs into a backup that was encoded with empty ones. It encodes them a line at a time, since the
// encoder cannot call parallel.Yield within a string.
func fillDesigns(outline []byte, designs []string) []byte {
	const linesPerYield = 256
	opening := []byte(`"design": "`)
	parts := bytes.SplitAfter(outline, opening) // within a string, those quotes would be escaped
	var data []byte
	for i, design := range designs {
		parallel.Yield()
		data = append(data, parts[i]...)
		lines := 0
		for line := range strings.Lines(design) {
			parallel.YieldEvery(linesPerYield, lines)
			lines++
			quoted, _ := json.Marshal(line) // any string can be encoded
			data = append(data, quoted[1:len(quoted)-1]...)
		}
	}
	return append(data, parts[len(designs)]...)
}

// withUnsaved returns a learner, and then the others who have changes that are not saved.
func (s *Store) withUnsaved(who learner.ID) []learner.ID {
	s.lock.Lock()
	defer s.lock.Unlock()
	others := slices.Collect(maps.Keys(s.records))
	for id := range s.unsaved {
		others = append(others, s.creations[id].owner)
	}
	slices.Sort(others)
	others = slices.DeleteFunc(slices.Compact(others), func(id learner.ID) bool { return id == who })
	return append([]learner.ID{who}, others...)
}

// Import adds the work in a backup, each part to the learner of its name, and takes nothing away. Work with no name
// goes to the learner who is given. It returns who got the first part.
func (s *Store) Import(r io.Reader, who learner.ID, now time.Time) (learner.ID, error) {
	var all backup
	limited := &io.LimitedReader{R: files.Yielding(r), N: MaxBackup}
	switch err := decode(limited, Format, &all); {
	case limited.N == 0:
		return who, text.BackupTooLarge.Err()
	case errors.Is(err, errors.ErrUnsupported):
		return who, text.BackupTooNew.Err()
	case errors.Is(err, errDamaged) || err == nil && len(all.Learners) == 0:
		return who, text.NotABackup.Err()
	case err != nil:
		return who, err
	}
	var owners []learner.ID
	for _, one := range all.Learners {
		owner := who
		if one.Record.Name != "" {
			owner = s.named(one.Record.Name)
		}
		s.Note(owner, one.Record)
		s.importCreations(owner, one.Creations, now)
		owners = append(owners, owner)
	}
	return owners[0], nil
}

// importCreations adds those that a learner does not have already. A newer version of one takes its place.
func (s *Store) importCreations(who learner.ID, creations []backupCreation, now time.Time) {
	times := func(c learner.Creation) [2]int64 { return [2]int64{c.Made.UnixNano(), c.Changed.UnixNano()} }
	have := map[[2]int64]bool{}
	latest := map[int64]learner.Creation{} // by when it was made
	for _, c := range slices.Backward(s.Creations(who, now)) {
		if c.Deleted.IsZero() {
			have[times(c)] = true
			latest[c.Made.UnixNano()] = c
		}
	}
	for _, c := range creations {
		if have[times(c.Creation)] {
			continue
		}
		c.ID = rand.Text()
		known, isVersion := latest[c.Made.UnixNano()]
		if isVersion && c.Changed.After(known.Changed) {
			c.ID = known.ID
			delete(latest, c.Made.UnixNano())
		} else if isVersion {
			c.Earlier = true
		}
		isNew := s.Keep(who, c.Creation, func() (string, error) { return c.Design, nil })
		if !isNew {
			s.Rename(c.ID, c.Name, c.Changed)
		}
	}
}

// RescueName returns the name for a backup of work that could not be saved. Start looks for such names.
func RescueName(now time.Time) string {
	return now.Local().Format("lifelesson-work-2006-01-02-150405.json")
}

// recover takes in the rescued work in a folder, whose files are removed once it is saved. It returns the learner to
// start as: whoever had to rescue their work last, or else the one who is given.
func (s *Store) recover(spare Folder, who learner.ID) learner.ID {
	names, _ := fs.Glob(spare, "lifelesson-work-????-??-??-??????.json") // the pattern is sound
	for _, name := range names {
		data, err := fs.ReadFile(spare, name)
		if err != nil {
			continue
		}
		nameless := who
		if s.Record(who).Name != "" {
			nameless = s.named("")
		}
		if owner, err := s.Import(bytes.NewReader(data), nameless, time.Time{}); err == nil {
			who = owner
			s.SetCurrent(who)
			s.cleanUps = append(s.cleanUps, func() { _ = spare.Remove(name) }) // taking it in again would add nothing
		}
	}
	return who
}
