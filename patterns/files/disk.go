package files

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"lifelesson/patterns/phrase"
)

// Disk is the operating system's file system. A relative path starts at the working directory.
type Disk struct{}

var (
	_ FS           = Disk{}
	_ fs.StatFS    = Disk{}
	_ fs.ReadDirFS = Disk{}
)

// Permission bits.
const (
	anyoneMayWrite = 0o222
	newFileMode    = 0o666 // before the umask
)

var notAFile = phrase.New("this is a folder or a device; give the name of a file", "フォルダーやデバイスには保存できません。ファイル名を指定してください")

// Open opens a file for reading.
func (Disk) Open(path string) (fs.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err // a nil *os.File would not be a nil fs.File
	}
	return file, nil
}

// Stat describes a file. Without it [fs.Stat] would open the file, which blocks on a named pipe.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadDir lists a folder, sorted by name.
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// Abs returns the absolute form of path.
func (Disk) Abs(path string) (string, error) { return filepath.Abs(path) }

// Replace puts what write writes at path. If anything fails, the old file stays whole, and the error names path.
// It follows a symbolic link, and keeps the old file's permissions.
func (Disk) Replace(path string, write func(io.Writer) error) error {
	err := replace(path, write)
	if rename, ok := errors.AsType[*os.LinkError](err); ok {
		err = rename.Err // without the name of the temporary file
	}
	return phrase.About(phrase.Plain(path), err)
}

// replace writes a temporary file beside path, and then renames it.
func replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return notAFile.Err()
	}
	if exists && old.Mode()&anyoneMayWrite == 0 {
		return fs.ErrPermission // a rename would get past the read-only mark
	}

	// os.CreateTemp, and so atomic.WriteFile, would leave a new file readable by its owner alone.
	temporary := filepath.Join(filepath.Dir(path), ".lifelesson-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newFileMode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer file.Close()
	if exists {
		_ = file.Chmod(old.Mode()) // a USB stick has no permissions to keep
	}

	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(temporary, path)
}
