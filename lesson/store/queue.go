package store

import "cmp"

// Put queues work to be saved under a name, in place of any that is still waiting. It does no work itself:
// Flush calls build.
func (s *Store) Put(name string, build func() (Work, error)) {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	if s.queue == nil {
		s.queue = map[string]func() (Work, error){}
	}
	s.queue[name] = build
}

// Flush writes all that is queued, and returns the first failure. Any goroutine may call it.
func (s *Store) Flush() error {
	s.flushLock.Lock()
	defer s.flushLock.Unlock()
	var failure error
	for name, build := range s.takeQueue() {
		work, err := build()
		if err == nil {
			err = s.save(name, work)
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}

func (s *Store) takeQueue() map[string]func() (Work, error) {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	queue := s.queue
	s.queue = nil
	return queue
}
