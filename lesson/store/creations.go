package store

import (
	"cmp"
	"crypto/rand"
	"time"

	"lifelesson/lesson/learner"
)

// creation is what this run knows of one.
type creation struct {
	learner.Creation
	owner     learner.ID
	file      string         // the version that this run last read or wrote, if any
	design    learner.Design // nil if it is as in the file
	listed    bool           // Creations has returned it, with the design that it has now
	withdrawn bool
	changes   int // tells whether it changed while it was being written
}

// Keep saves a creation with a design. One that is known already takes only the time of the change, and is no longer
// deleted. If the learner had left it, it is first kept as it was, among the deleted ones.
func (s *Store) Keep(who learner.ID, c learner.Creation, design learner.Design) (isNew bool) {
	s.lock.Lock()
	defer s.lock.Unlock()
	known := s.creations[c.ID]
	isNew = known == nil
	if isNew {
		known = &creation{Creation: c, owner: who}
		s.creations[c.ID] = known
	} else if (known.listed || s.lastKept != c.ID) && !known.withdrawn {
		s.keepAsItWas(known, c.Changed)
	}
	s.lastKept = c.ID
	known.Changed = c.Changed
	known.Deleted = time.Time{}
	known.design = design
	known.listed = false
	known.withdrawn = false
	s.markChanged(known)
	return isNew
}

func (s *Store) keepAsItWas(c *creation, now time.Time) {
	earlier := &creation{Creation: c.Creation, owner: c.owner, design: c.design}
	earlier.ID = rand.Text()
	earlier.Earlier = true
	earlier.Deleted = now
	if c.design == nil { // it is in the file, which goes with it
		earlier.file = c.file
		c.file = ""
	}
	s.creations[earlier.ID] = earlier
	s.markChanged(earlier)
}

// Rename changes a creation's name, at some time.
func (s *Store) Rename(id string, name learner.Name, now time.Time) {
	s.change(id, func(c *creation) {
		c.Name = name
		c.Earlier = false
		c.Changed = now
	})
}

// SetDeleted deletes a creation at some time or, for the zero time, brings it back.
func (s *Store) SetDeleted(id string, deleted time.Time) {
	s.change(id, func(c *creation) { c.Deleted = deleted })
}

// Withdraw removes a creation for good, unless it is kept again. One that the learner has seen in a list stays.
func (s *Store) Withdraw(id string) {
	s.change(id, func(c *creation) { c.withdrawn = !c.listed })
}

func (s *Store) change(id string, change func(*creation)) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if c := s.creations[id]; c != nil {
		change(c)
		s.markChanged(c)
	}
}

func (s *Store) markChanged(c *creation) {
	s.changes++
	c.changes = s.changes
	s.unsaved[c.ID] = true
}

// Made returns when a creation was made, which names it in every run. For one that is gone, it is the zero time.
func (s *Store) Made(id string) time.Time {
	c := s.lookUp(id)
	if c.withdrawn || !c.Deleted.IsZero() {
		return time.Time{}
	}
	return c.Made
}

// lookUp returns a copy of what is known of a creation.
func (s *Store) lookUp(id string) creation {
	s.lock.Lock()
	defer s.lock.Unlock()
	return *cmp.Or(s.creations[id], &creation{})
}
