// Package store keeps progress and unsaved work in the user's config folder.
// Each run of the program writes files of its own, so no run can destroy another's drawing.
package store

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"lifelesson/patterns/files"
)

// keptBookmarks is how many files that hold only a place in the course are kept. No other file is ever removed.
const keptBookmarks = 30

// Store is the folder of saved work.
type Store struct {
	folder string
	fault  error // why there is no folder

	queueLock sync.Mutex
	queue     map[string]func() (Work, error) // the latest unwritten work for each file
	flushLock sync.Mutex                      // keeps writes in order
}

// Open returns the store in the user's config folder. It touches nothing until it is used.
func Open() *Store {
	config, err := os.UserConfigDir()
	return &Store{folder: filepath.Join(config, "lifelesson"), fault: err}
}

// In returns a store in a folder.
func In(folder string) *Store { return &Store{folder: folder} }

// NewName returns a name that no other work has.
func NewName() string {
	return time.Now().Format("2006-01-02-150405-") + strings.ToLower(rand.Text()[:8]) + ".json"
}

// save writes work under a name, whole or not at all.
func (s *Store) save(name string, work Work) error {
	if s.fault != nil {
		return s.fault
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	work.Format = Format
	return files.Disk{}.Replace(filepath.Join(s.folder, name), func(w io.Writer) error { return json.NewEncoder(w).Encode(work) })
}

// List returns the saved work, newest first, and how many damaged files it set aside. It removes old bookmarks.
func (s *Store) List() (works []Work, damaged int) {
	saved, damaged := s.readAll()
	slices.SortFunc(saved, func(a, b savedFile) int { return b.work.Saved.Compare(a.work.Saved) })
	bookmarks := 0
	for _, file := range saved {
		if file.work.isBookmark() {
			bookmarks++
		}
		if file.work.isBookmark() && bookmarks > keptBookmarks {
			_ = os.Remove(file.path) // one that stays is tried again at the next start
			continue
		}
		works = append(works, file.work)
	}
	return works, damaged
}

type savedFile struct {
	path string
	work Work
}

func (s *Store) readAll() (saved []savedFile, damaged int) {
	if s.fault != nil {
		return nil, 0
	}
	entries, _ := os.ReadDir(s.folder) // with no folder there is no work
	for _, entry := range entries {
		path := filepath.Join(s.folder, entry.Name())
		if filepath.Ext(path) != ".json" {
			continue
		}
		work, err := read(path)
		if err == nil {
			saved = append(saved, savedFile{path: path, work: work})
		}
		if errors.Is(err, errDamaged) {
			err = os.Rename(path, strings.TrimSuffix(path, "json")+rand.Text()[:4]+".damaged")
			if err == nil {
				damaged++
			}
		}
	}
	return saved, damaged
}

var errDamaged = errors.New("damaged")

func read(path string) (Work, error) {
	var work Work
	data, err := os.ReadFile(path)
	if err != nil {
		return work, err
	}
	err = json.Unmarshal(data, &work)
	if work.Format > Format {
		return work, errors.ErrUnsupported // a later version's; leave it be
	}
	if err != nil || work.Format != Format {
		return work, errDamaged
	}
	return work, nil
}
