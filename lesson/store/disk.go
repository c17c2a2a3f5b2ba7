package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// Disk is a Folder of the operating system. It is not made until something is written.
type Disk struct {
	root  string
	fault error // why there is no root
	sweep sync.Once
}

// UserFolder returns the folder of saved work in the user's config folder.
func UserFolder() *Disk {
	config, err := os.UserConfigDir()
	return &Disk{root: filepath.Join(config, "lifelesson"), fault: err}
}

// FolderAt returns the folder at a path.
func FolderAt(root string) *Disk { return &Disk{root: root} }

// Root returns the folder's path, whether or not it has been made.
func (d *Disk) Root() (string, error) { return d.root, d.fault }

// Open opens a file or a folder for reading.
func (d *Disk) Open(path string) (fs.File, error) {
	if d.fault != nil {
		return nil, d.fault
	}
	d.sweep.Do(d.removeLeftovers)
	return os.DirFS(d.root).Open(path)
}

// temporaryPrefix starts the name of a file that is being written. All are in the root, where they are quick to find.
const temporaryPrefix = ".lifelesson-"

// Write writes a temporary file, and then renames it.
func (d *Disk) Write(path string, data []byte) error {
	if d.fault != nil {
		return d.fault
	}
	path = filepath.Join(d.root, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(d.root, temporaryPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// Remove removes a file, if it is there.
func (d *Disk) Remove(path string) error {
	err := os.Remove(filepath.Join(d.root, path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// removeLeftovers removes the temporary files of runs that were killed. A young one may be that of a running copy.
func (d *Disk) removeLeftovers() {
	const longestWrite = time.Minute
	entries, _ := os.ReadDir(d.root) // with no folder there are none
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), temporaryPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > longestWrite {
			_ = d.Remove(entry.Name()) // one that stays is tried again at the next start
		}
	}
}
