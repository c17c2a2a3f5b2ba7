package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"slices"
	"time"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
)

const creationExtension = ".creation"

// DeletedFor is how long a deleted creation can still be brought back.
const DeletedFor = 30 * 24 * time.Hour

func creationFolder(who learner.ID) string { return path.Join(recordFolder(who), "creations") }

// creationHeader is the first line of a creation's file. The design follows it.
type creationHeader struct {
	version
	learner.Creation
	Replaces string `json:"replaces,omitempty"` // the name of the version before, which a kill may have left
}

// Design returns the text of a creation's design.
func (s *Store) Design(id string) (string, error) {
	design, err := s.designOf(id)
	if errors.Is(err, fs.ErrNotExist) {
		err = text.ChangedElsewhere.Err()
	}
	return design, err
}

func (s *Store) designOf(id string) (string, error) {
	s.busy.Lock()
	c := s.lookUp(id)
	if c.design != nil {
		s.busy.Unlock()
		return c.design()
	}
	defer s.busy.Unlock()
	return s.readDesign(c.file)
}

func (s *Store) readDesign(file string) (string, error) {
	data, err := fs.ReadFile(s.folder, file)
	_, design, _ := bytes.Cut(data, []byte("\n"))
	return string(design), err
}

// flushCreation writes a creation, if it has changed. Its file is made with no lock held, since that can take long and
// call parallel.Yield. If another Flush has written the creation meanwhile, it starts again.
func (s *Store) flushCreation(id string) error {
	for {
		c, base, err := s.toWrite(id)
		if err != nil || c == nil {
			return err
		}
		next, err := nextVersion(*c)
		if err != nil {
			return err
		}
		current, err := s.putVersion(*c, base, next)
		if current {
			return err
		}
	}
}

// toWrite returns a copy of a creation that has changed, or else nil. The copy has a design, unless there is nothing
// to write. base is the file that the store has it in.
func (s *Store) toWrite(id string) (changed *creation, base string, err error) {
	s.busy.Lock()
	defer s.busy.Unlock()
	s.lock.Lock()
	unsaved := s.unsaved[id]
	s.lock.Unlock()
	if !unsaved {
		return nil, "", nil
	}
	c := s.lookUp(id)
	base = c.file
	if c.design == nil && !c.Earlier {
		c = s.followOtherCopy(c)
	}
	if c.withdrawn {
		c.design = nil
	} else if c.design == nil && c.file != "" {
		design, err := s.readDesign(c.file)
		if err == nil {
			c.design = func() (string, error) { return design, nil }
		} else if !errors.Is(err, fs.ErrNotExist) { // if so, another copy of the program has removed it
			return nil, "", err
		}
	}
	return &c, base, nil
}

// nextVersion returns the file of a creation. With no design, that is the zero file.
func nextVersion(c creation) (namedFile, error) {
	if c.design == nil {
		return namedFile{}, nil
	}
	design, err := c.design()
	if err != nil {
		return namedFile{}, err
	}
	header := creationHeader{version: version{Format}, Creation: c.Creation}
	if c.file != "" {
		header.Replaces = path.Base(c.file)
	}
	line, err := json.Marshal(header)
	return nameFile(creationFolder(c.owner), creationExtension, append(append(line, '\n'), design...)), err
}

// putVersion writes the next version of a creation, if the store still has that in base, and reports whether it does.
func (s *Store) putVersion(c creation, base string, next namedFile) (current bool, err error) {
	s.busy.Lock()
	defer s.busy.Unlock()
	if s.lookUp(c.ID).file != base {
		return false, nil
	}
	if next.path != "" {
		if err := s.folder.Write(next.path, next.data); err != nil {
			return true, err
		}
	}
	if c.file != "" && c.file != next.path {
		s.replaced = append(s.replaced, c.file)
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	known := s.creations[c.ID]
	known.file = next.path
	if known.changes == c.changes {
		known.design = nil
		delete(s.unsaved, c.ID)
	} else {
		s.unsaved[c.ID] = true
	}
	return true, nil
}

// followOtherCopy moves a change of name, or a deletion, on to a newer version that another copy of the program wrote.
func (s *Store) followOtherCopy(c creation) creation {
	if _, err := fs.Stat(s.folder, c.file); !errors.Is(err, fs.ErrNotExist) || c.withdrawn {
		return c
	}
	for file, saved := range s.readCreations(c.owner, time.Time{}) {
		if saved.Made.Equal(c.Made) && !saved.Earlier {
			c.file = file
		}
	}
	return c
}

// removeReplaced removes old versions. Windows cannot while another program is reading one, so it may take some tries.
func (s *Store) removeReplaced() {
	s.replaced = slices.DeleteFunc(s.replaced, func(file string) bool { return s.folder.Remove(file) == nil })
}

// Creations returns a learner's creations, the deleted ones too, with the latest change first. It removes those that
// were deleted long before now.
func (s *Store) Creations(who learner.ID, now time.Time) []learner.Creation {
	s.busy.Lock()
	defer s.busy.Unlock()
	saved := s.readCreations(who, now)

	s.lock.Lock()
	defer s.lock.Unlock()
	var all []learner.Creation
	unwritten := map[learner.Creation]bool{} // a migration that was cut short has written some of these already
	for _, c := range s.creations {
		if c.owner != who {
			continue
		}
		if _, there := saved[c.file]; !c.withdrawn && (there || c.design != nil) {
			c.listed = true
			all = append(all, c.Creation)
		}
		delete(saved, c.file)
		if c.file == "" && !c.withdrawn {
			anonymous := c.Creation
			anonymous.ID = ""
			unwritten[anonymous] = true
		}
	}
	for file, c := range saved {
		if unwritten[c] {
			continue
		}
		c.ID = file
		s.creations[c.ID] = &creation{Creation: c, owner: who, file: file, listed: true}
		all = append(all, c)
	}
	slices.SortFunc(all, learner.LatestFirst)
	return all
}

// readCreations returns the latest versions of a learner's creations, by path.
func (s *Store) readCreations(who learner.ID, now time.Time) map[string]learner.Creation {
	saved := map[string]learner.Creation{}
	stale := slices.Clone(s.replaced)
	s.readEach(creationFolder(who), creationExtension, func(file string) error {
		var header creationHeader
		if err := decodeFile(s.folder, file, Format, &header); err != nil {
			return err
		}
		saved[file] = header.Creation
		stale = append(stale, path.Join(path.Dir(file), header.Replaces))
		if !header.Deleted.IsZero() && now.Sub(header.Deleted) > DeletedFor {
			stale = append(stale, file)
		}
		return nil
	})
	for _, file := range stale {
		if _, there := saved[file]; there {
			delete(saved, file)
			_ = s.folder.Remove(file) // one that stays is tried again next time
		}
	}
	return saved
}
