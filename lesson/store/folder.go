package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"path"

	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
)

// Folder is where saved work is kept. Its paths are those of an fs.FS. Other copies of the program may be using it.
type Folder interface {
	fs.FS

	// Write makes a file whole or not at all, with any folders that it needs.
	Write(path string, data []byte) error
	Remove(path string) error
}

// namedFile is a file that is named after its content. Such a file never changes, so whoever has read it can remove it
// without destroying something newer.
type namedFile struct {
	path string
	data []byte
}

// contentPath returns the path of a namedFile, from the SHA-256 of its content.
func contentPath(folder, extension string, sum []byte) string {
	return path.Join(folder, hex.EncodeToString(sum[:8])+extension)
}

// nameFile names a file that may be large. It calls parallel.Yield.
func nameFile(folder, extension string, data []byte) namedFile {
	hash := sha256.New()
	_ = files.WriteYielding(hash, data) // a hash takes every write
	return namedFile{path: contentPath(folder, extension, hash.Sum(nil)), data: data}
}

// add writes a small namedFile, and returns its path.
func (s *Store) add(folder, extension string, data []byte) (string, error) {
	sum := sha256.Sum256(data)
	file := contentPath(folder, extension, sum[:])
	return file, s.folder.Write(file, data)
}

// list returns the paths of the files in a folder that have an extension.
func (s *Store) list(folder, extension string) []string {
	entries, err := fs.ReadDir(s.folder, folder)
	s.noteUnreadable(err)
	var paths []string
	for _, entry := range entries {
		if path.Ext(entry.Name()) == extension && !entry.IsDir() {
			paths = append(paths, path.Join(folder, entry.Name()))
		}
	}
	return paths
}

// move gives a file another path.
func (s *Store) move(from, to string) error {
	data, err := fs.ReadFile(s.folder, from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // another copy of the program has moved it
	}
	if err != nil {
		return err
	}
	if err := s.folder.Write(to, data); err != nil {
		return err
	}
	return s.folder.Remove(from)
}

// errDamaged marks a file that no version of the program wrote as it stands.
var errDamaged = text.FileIsDamaged.Err()

// readEach reads the files in a folder, and sets the damaged ones aside. It lists them again if one has gone
// meanwhile, since another copy of the program has then put a newer one in its place.
func (s *Store) readEach(folder, extension string, read func(path string) error) {
	seen := map[string]bool{}
	for again := true; again; {
		again = false
		for _, file := range s.list(folder, extension) {
			if seen[file] {
				continue
			}
			seen[file] = true
			err := read(file)
			again = again || errors.Is(err, fs.ErrNotExist)
			if errors.Is(err, errDamaged) && s.move(file, file+".damaged") == nil {
				s.noteTrouble(text.SetAside.Err())
			} else {
				s.noteUnreadable(err)
			}
		}
	}
}
