// Package store keeps progress and unsaved work in the user's config folder.
// Each run of the program writes a file of its own, so no run can destroy another's drawing.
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
	"time"

	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/format"
)

// Format is the version of the files.
const Format = 1

// keptBookmarks is how many files that hold only a place in the course are kept. No other file is ever removed.
const keptBookmarks = 30

// Work is what one learner has done.
type Work struct {
	Format  int       `json:"format"`
	Saved   time.Time `json:"saved"`
	Chapter string    `json:"chapter"`
	Page    int       `json:"page"`
	Solved  []string  `json:"solved,omitempty"`  // challenges
	Found   []string  `json:"found,omitempty"`   // the field guide
	Drawing string    `json:"drawing,omitempty"` // RLE
	Cells   int       `json:"cells,omitempty"`   // in the drawing
}

// SetDrawing puts a board in the work.
func (w *Work) SetDrawing(p patterns.Pattern) error {
	var rle strings.Builder
	err := format.Write(&rle, p, format.RLE)
	w.Drawing, w.Cells = rle.String(), p.World.Population()
	return err
}

// Board returns the drawing.
func (w Work) Board() (patterns.Pattern, error) {
	return format.Read(strings.NewReader(w.Drawing), "")
}

// Store is the folder of saved work.
type Store struct {
	folder string
	fault  error // why there is no folder
	queue
}

// Open returns the store in the user's config folder. It touches nothing until it is used.
func Open() *Store {
	config, err := os.UserConfigDir()
	s := In(filepath.Join(config, "lifelesson"))
	s.fault = err
	return s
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

// List returns the saved work, newest first, and how many damaged files it set aside.
func (s *Store) List() (works []Work, damaged int) {
	if s.fault != nil {
		return nil, 0
	}
	paths := map[time.Time]string{}
	entries, _ := os.ReadDir(s.folder) // with no folder there is no work
	for _, entry := range entries {
		path := filepath.Join(s.folder, entry.Name())
		if filepath.Ext(path) != ".json" {
			continue
		}
		switch work, err := read(path); {
		case errors.Is(err, errDamaged):
			if os.Rename(path, strings.TrimSuffix(path, "json")+rand.Text()[:4]+".damaged") == nil {
				damaged++
			}
		case err == nil:
			works, paths[work.Saved] = append(works, work), path
		}
	}
	slices.SortFunc(works, func(a, b Work) int { return b.Saved.Compare(a.Saved) })
	plain := 0
	return slices.DeleteFunc(works, func(w Work) bool {
		if w.Drawing != "" || len(w.Solved)+len(w.Found) > 0 {
			return false
		}
		plain++
		return plain > keptBookmarks && os.Remove(paths[w.Saved]) == nil
	}), damaged
}

var errDamaged = errors.New("damaged")

func read(path string) (work Work, err error) {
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
