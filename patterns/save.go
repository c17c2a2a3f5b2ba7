package patterns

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

var (
	noSuchFormat = phrase.New("the name does not say which format to write; end it with .rle, .cells, .lif or .txt",
		"ファイル名から保存形式がわかりません。名前の最後を.rle、.cells、.lif、.txtのどれかにしてください")
	notAFile = phrase.New("this is a folder or a device; give the name of a file", "フォルダーやデバイスには保存できません。ファイル名を指定してください")
)

// Save writes p to path, in the format of its extension, as SaveAs does.
// If that format cannot hold the world's rule or edge, lost is a sentence that says so.
func Save(path string, p Pattern) (lost phrase.Phrase, err error) {
	format, ok := FormatFor(path)
	if !ok {
		return lost, phrase.About(phrase.Plain(path), noSuchFormat.Err())
	}
	if err := SaveAs(path, func(w io.Writer) error { return Write(w, p, format) }); err != nil {
		return lost, err
	}
	return format.loses(p.World), nil
}

// SaveAs puts what write writes at path. If anything fails, the old file stays whole, and the error names path.
func SaveAs(path string, write func(io.Writer) error) error {
	err := replace(path, write)
	if rename, ok := errors.AsType[*os.LinkError](err); ok {
		err = rename.Err // without the name of the temporary file
	}
	return phrase.About(phrase.Plain(path), err)
}

func replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case !old.Mode().IsRegular():
		return notAFile.Err()
	case old.Mode()&0o222 == 0:
		return fs.ErrPermission // a rename would get past the read-only mark
	}
	// os.CreateTemp, and so atomic.WriteFile, would leave a new file readable by its owner alone.
	name := filepath.Join(filepath.Dir(path), ".lifelesson-"+rand.Text())
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	defer file.Close()
	if old != nil {
		_ = file.Chmod(old.Mode()) // a USB stick has no permissions to keep
	}
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(name, path)
}
