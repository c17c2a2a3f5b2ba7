package journal

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// folder is where one class is kept. Only whoever holds its lock writes there. The system frees the lock at a kill.
type folder struct {
	root, id string
	lock     *flock.Flock
}

func newFolder(root, id string) folder {
	lock := flock.New(filepath.Join(classFolder(root, id), lockFile), flock.SetPermissions(0o600))
	return folder{root: root, id: id, lock: lock}
}

// openFolder takes the lock of a class that is kept. An ID is looked up, so that it cannot be a path.
func openFolder(root, id string) (folder, error) {
	ids, err := IDs(root)
	if err != nil {
		return folder{}, err
	}
	if !slices.Contains(ids, id) {
		return folder{}, text.NoSuchClass.With(phrase.Clean(id)).Err()
	}
	f := newFolder(root, id)
	return f, f.claim()
}

func (f folder) path(name string) string { return filepath.Join(classFolder(f.root, f.id), name) }

// claim makes the folder and takes its lock, unless that has been done.
func (f folder) claim() error {
	if err := os.MkdirAll(f.path("."), 0o700); err != nil {
		return err
	}
	locked, err := f.lock.TryLock()
	if err == nil && !locked {
		return text.ClassIsRunning.With(phrase.Clean(f.id)).Err()
	}
	return err
}

// extend adds lines to the journal, and syncs them.
func (f folder) extend(lines [][]byte) error {
	return writeLines(f.path(journalFile), os.O_APPEND, lines)
}

// replace writes the journal anew, whole or not at all.
func (f folder) replace(lines [][]byte) error {
	if err := f.claim(); err != nil {
		return err
	}
	temporary := f.path(journalFile + ".new")
	defer os.Remove(temporary)
	if err := writeLines(temporary, os.O_CREATE|os.O_TRUNC, lines); err != nil {
		return err
	}
	if err := os.Rename(temporary, f.path(journalFile)); err != nil {
		return err
	}
	for _, parent := range []string{f.path("."), f.path(".."), f.root} {
		syncFolder(parent)
	}
	return nil
}

// touch notes that the class is still running.
func (f folder) touch() {
	_ = os.Chtimes(f.path(journalFile), time.Time{}, time.Now()) // there is no file until someone joins
}

func writeLines(path string, flags int, lines [][]byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o600)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(file, 64<<10)
	for _, line := range lines {
		_, _ = out.Write(line) // Flush reports a failure
	}
	return errors.Join(out.Flush(), file.Sync(), file.Close())
}

// syncFolder makes the names in a folder outlast a power cut.
func syncFolder(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync() // Windows and some network disks cannot
		dir.Close()
	}
}

// Delete removes a class for good, even a damaged one, but not one that is running.
func Delete(root, id string) error {
	f, err := openFolder(root, id)
	if err != nil {
		return err
	}
	// Windows cannot remove the lock's file while it is held.
	if err := errors.Join(os.RemoveAll(f.path(journalFile)), f.lock.Unlock()); err != nil {
		return err
	}
	return os.RemoveAll(f.path("."))
}
