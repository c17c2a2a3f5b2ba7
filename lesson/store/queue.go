package store

import (
	"cmp"
	"sync"
)

// queue holds the latest unwritten work for each file.
type queue struct {
	adding, flushing sync.Mutex
	waiting          map[string]func() (Work, error)
}

// Put queues work to be saved under a name, in place of any that is still waiting. It does no work itself:
// Flush calls build.
func (s *Store) Put(name string, build func() (Work, error)) {
	s.adding.Lock()
	defer s.adding.Unlock()
	if s.waiting == nil {
		s.waiting = map[string]func() (Work, error){}
	}
	s.waiting[name] = build
}

// Flush writes all that is queued. Any goroutine may call it.
func (s *Store) Flush() (failure error) {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.adding.Lock()
	waiting := s.waiting
	s.waiting = nil
	s.adding.Unlock()
	for name, build := range waiting {
		work, err := build()
		if err == nil {
			err = s.save(name, work)
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}
