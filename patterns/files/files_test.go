package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFailedReplaceLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.rle")
	failure := errors.New("disk full")
	succeed(t, os.WriteFile(path, []byte("old"), 0o644))
	err := Disk{}.Replace(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<16))
		return errors.Join(err, failure)
	})
	content, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, failure) || string(content) != "old" || len(entries) != 1 {
		t.Errorf("error %v, content %.20q, files %v", err, content, entries)
	}
}

func TestDiskTakesPathsAsTyped(t *testing.T) {
	folder := t.TempDir()
	succeed(t, os.Mkdir(filepath.Join(folder, "inner"), 0o755))
	t.Chdir(filepath.Join(folder, "inner"))
	succeed(t, Disk{}.Replace("../a.txt", func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	}))
	absolute, err := Disk{}.Abs("../a.txt")
	succeed(t, err)
	for _, path := range []string{"../a.txt", absolute} {
		content, err := fs.ReadFile(Disk{}, path)
		succeed(t, err)
		info, err := fs.Stat(Disk{}, path)
		succeed(t, err)
		if string(content) != "new" || info.Size() != 3 {
			t.Errorf("%s holds %q, in %d bytes", path, content, info.Size())
		}
	}
	entries, err := fs.ReadDir(Disk{}, "..")
	if err != nil || len(entries) != 2 {
		t.Errorf("the folder holds %v, with the error %v", entries, err)
	}
	file, err := Disk{}.Open("missing")
	if file != nil || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v and %v", file, err)
	}
}

func TestAByteOrderMarkOutranksTheFallback(t *testing.T) {
	for name, saved := range map[string]string{
		"no mark":  "\x81\xa1",
		"UTF-8":    "\ufeff■",
		"UTF-16LE": "\xff\xfe\xa0\x25",
		"UTF-16BE": "\xfe\xff\x25\xa0",
	} {
		text, err := io.ReadAll(Decode(strings.NewReader(saved), japanese.ShiftJIS.NewDecoder()))
		if string(text) != "■" || err != nil {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
}

func TestNormalizeLineEnds(t *testing.T) {
	got := NormalizeLineEnds("a\nb\r\nc\rd\r\r\ne\r\rf\r\n\r\n")
	if want := "a\nb\nc\nd\ne\n\nf\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
