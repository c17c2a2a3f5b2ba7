// Package store keeps learners' records and creations in a folder. docs/saved-work.md describes the files.
//
// Changes wait in memory until Flush, and reading sees them there. No file is ever rewritten: a new version gets a new
// name, and then the versions that it was made from are removed. So copies of the program need no locks, and a kill
// leaves the old version or the new.
package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// Format is the version of the files.
const Format = 2

// Store is the saved work in a folder. Any goroutine may use it. The methods that only change it never wait for the
// folder.
type Store struct {
	folder Folder

	busy     sync.Mutex // held while the folder is used, and never across parallel.Yield
	replaced []string   // old versions of creations, to be removed; busy guards it

	lock          sync.Mutex // guards the rest
	current       learner.ID // to be written, unless it is empty
	records       map[learner.ID]*learner.Record
	creations     map[string]*creation // all that this run has made or listed
	unsaved       map[string]bool      // the IDs of those that have changed
	lastKept      string               // the ID of the one whose design changed last
	changes       int                  // of any kind, in this run
	cleanUps      []func()             // of older files, to be run once all their work is saved
	trouble, told error                // with reading: the latest, and the latest that was taken
}

// New returns the store in a folder.
func New(folder Folder) *Store {
	return &Store{
		folder:    folder,
		records:   map[learner.ID]*learner.Record{},
		creations: map[string]*creation{},
		unsaved:   map[string]bool{},
	}
}

const currentFile = "current.txt"

// Start takes in any work of an older format, and any that an earlier run rescued to a spare folder, which may be nil.
// It returns the learner who was last chosen. Call it first. As a rule it writes nothing, and reads no creation.
func (s *Store) Start(spare Folder) learner.ID {
	s.migrate()
	who := s.lastChosen()
	if spare != nil {
		who = s.recover(spare, who)
	}
	return who
}

func (s *Store) lastChosen() learner.ID {
	data, _ := fs.ReadFile(s.folder, currentFile) // there is none until a learner is added
	chosen := learner.ID(strings.TrimSpace(string(data)))
	if chosen == "" || !slices.Contains(s.learnerIDs(), chosen) {
		return learner.First
	}
	return chosen
}

// SetCurrent chooses the learner that Start returns.
func (s *Store) SetCurrent(who learner.ID) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.current = who
}

// TakeTrouble returns why some saved work could not be read, unless it has returned that already.
func (s *Store) TakeTrouble() error {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.trouble == nil || s.told != nil && s.told.Error() == s.trouble.Error() {
		return nil
	}
	s.told = s.trouble
	return s.trouble
}

// noteUnreadable keeps the cause of a failure to read, for TakeTrouble. A file that is not there is no failure.
func (s *Store) noteUnreadable(err error) {
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errors.ErrUnsupported) {
		s.noteTrouble(unreadable{words: text.CannotRead.With(phrase.Of(err)).Err(), cause: err})
	}
}

// unreadable is a failure to read: its words for the learner, and its cause for errors.Is.
type unreadable struct{ words, cause error }

func (u unreadable) Error() string { return u.words.Error() }

func (u unreadable) Unwrap() []error { return []error{u.words, u.cause} }

func (s *Store) noteTrouble(err error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.trouble = err
}

// Changes returns a number that grows with every change to the learners' work.
func (s *Store) Changes() int {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.changes
}

// Unsaved reports whether any change waits for Flush.
func (s *Store) Unsaved() bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.current != "" || len(s.records)+len(s.unsaved)+len(s.cleanUps) > 0
}

// Flush writes the changes, and returns the first failure. What it could not write waits for the next call.
// It does not wait for another Flush that is held up in parallel.Yield.
func (s *Store) Flush() error {
	failure := s.flushRecords()
	for _, id := range s.unsavedCreations() {
		failure = cmp.Or(failure, s.flushCreation(id))
	}

	s.busy.Lock()
	defer s.busy.Unlock()
	s.lock.Lock()
	current := s.current
	cleanUps := s.cleanUps
	s.lock.Unlock()
	s.removeReplaced()
	if current != "" {
		failure = cmp.Or(failure, s.flushCurrent(current))
	}
	if failure != nil {
		return failure
	}
	for _, cleanUp := range cleanUps {
		cleanUp()
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	s.cleanUps = nil // only Start adds any
	return nil
}

func (s *Store) flushRecords() (failure error) {
	s.busy.Lock()
	defer s.busy.Unlock()
	s.lock.Lock()
	records := maps.Clone(s.records)
	s.lock.Unlock()
	for who, record := range records {
		failure = cmp.Or(failure, s.flushRecord(who, record))
	}
	return failure
}

// unsavedCreations returns their IDs in the order to write them: an earlier version is deleted only after the one that
// follows it is safe.
func (s *Store) unsavedCreations() []string {
	s.lock.Lock()
	defer s.lock.Unlock()
	return slices.SortedFunc(maps.Keys(s.unsaved), func(a, b string) int {
		return cmp.Or(s.creations[a].Deleted.Compare(s.creations[b].Deleted), cmp.Compare(a, b))
	})
}

func (s *Store) flushCurrent(who learner.ID) error {
	if err := s.folder.Write(currentFile, []byte(who+"\n")); err != nil {
		return err
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.current == who {
		s.current = ""
	}
	return nil
}

// version is the start of every JSON document of the store.
type version struct {
	Format int `json:"format"`
}

// decode reads the first JSON value of some text into a document of one format. For a later format it returns
// errors.ErrUnsupported, and for anything else that is wrong with the text, errDamaged.
func decode[T any](r io.Reader, format int, document *T) error {
	var raw json.RawMessage
	err := json.NewDecoder(files.Decode(r, unicode.UTF8.NewDecoder())).Decode(&raw)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return err
	}
	var found version
	switch {
	case json.Unmarshal(raw, &found) != nil:
		return errDamaged
	case found.Format > format:
		return errors.ErrUnsupported
	case found.Format != format || json.Unmarshal(raw, document) != nil:
		return errDamaged
	}
	return nil
}

// decodeFile is decode for a file of a folder.
func decodeFile[T any](folder fs.FS, path string, format int, document *T) error {
	file, err := folder.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return decode(file, format, document)
}
