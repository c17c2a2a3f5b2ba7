package format

import (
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
	p := parsed(t, "x = 3, y = 1, rule = B36/S23:T9,8\n3o!")
	folder := t.TempDir()
	lost, err := Save(files.Disk{}, filepath.Join(folder, "a.cells"), p)
	succeed(t, err)
	want := "A .cells file does not keep the rule (B36/S23) or the edge and size (wrap, 9x8). Save as .rle to keep everything."
	if lost.EN != want {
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

func TestSaveErrorsNameThePath(t *testing.T) {
	folder := t.TempDir()
	succeed(t, os.Mkdir(filepath.Join(folder, "folder.rle"), 0o755))
	succeed(t, os.WriteFile(filepath.Join(folder, "locked.rle"), nil, 0o444))
	for name, cause := range map[string]string{
		"missing/a.rle": "no such file or folder",
		"folder.rle":    "this is a folder",
		"locked.rle":    "permission denied",
		"a.doc":         "the name does not say",
	} {
		path := filepath.Join(folder, name)
		_, err := Save(files.Disk{}, path, patterns.Pattern{World: patterns.MustSketch("O")})
		if err == nil || !strings.HasPrefix(err.Error(), path+": "+cause) {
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
