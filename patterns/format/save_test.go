package format

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"lifelesson/patterns"
	"lifelesson/patterns/files"
)

func TestSaveSaysWhatIsLost(t *testing.T) {
	p, folder := parsed(t, "x = 3, y = 1, rule = B36/S23:T9,8\n3o!"), t.TempDir()
	lost, err := Save(files.Disk{}, filepath.Join(folder, "a.cells"), p)
	succeed(t, err)
	if want := "A .cells file does not keep the rule (B36/S23) or the edge and size (wrap, 9x8). Save as .rle to keep everything."; lost.EN != want {
		t.Errorf("got %q", lost.EN)
	}
	lost, err = Save(files.Disk{}, filepath.Join(folder, "a.rle"), p)
	succeed(t, err)
	back, err := OpenFile(files.Disk{}, filepath.Join(folder, "a.rle"), "")
	succeed(t, err)
	if !lost.Empty() || !identical(p.World, back.World) {
		t.Errorf("RLE lost something: %q", lost.EN)
	}
}

func TestAFailedSaveLeavesTheOldFileAndNothingElse(t *testing.T) {
	path, failure := filepath.Join(t.TempDir(), "a.rle"), errors.New("disk full")
	succeed(t, os.WriteFile(path, []byte("old"), 0o644))
	err := files.Disk{}.Replace(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<16))
		return errors.Join(err, failure)
	})
	content, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, failure) || string(content) != "old" || len(entries) != 1 {
		t.Errorf("error %v, content %.20q, files %v", err, content, entries)
	}
}

func TestSaveErrorsNameThePath(t *testing.T) {
	folder := t.TempDir()
	succeed(t, os.Mkdir(filepath.Join(folder, "folder.rle"), 0o755))
	succeed(t, os.WriteFile(filepath.Join(folder, "locked.rle"), nil, 0o444))
	for name, cause := range map[string]string{
		"missing/a.rle": "no such file or folder", "folder.rle": "this is a folder", "locked.rle": "permission denied", "a.doc": "the name does not say",
	} {
		path := filepath.Join(folder, name)
		if _, err := Save(files.Disk{}, path, patterns.Pattern{World: patterns.MustSketch("O")}); err == nil || !strings.HasPrefix(err.Error(), path+": "+cause) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSaveKeepsPermissionsAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix permissions")
	}
	t.Chdir(t.TempDir())
	succeed(t, os.WriteFile("ordinary", nil, 0o666))
	succeed(t, os.WriteFile("private.rle", nil, 0o600))
	succeed(t, os.Symlink("private.rle", "link.rle"))
	for _, name := range []string{"new.rle", "link.rle"} {
		_, err := Save(files.Disk{}, name, patterns.Pattern{World: patterns.MustSketch("O")})
		succeed(t, err)
	}
	stat := func(name string) fs.FileInfo {
		info, err := os.Lstat(name)
		succeed(t, err)
		return info
	}
	if got, want := stat("new.rle").Mode(), stat("ordinary").Mode(); got != want {
		t.Errorf("a new file has mode %v, want %v", got, want)
	}
	if target := stat("private.rle"); target.Mode() != 0o600 || target.Size() == 0 {
		t.Errorf("the link's target has mode %v and %d bytes", target.Mode(), target.Size())
	}
}
