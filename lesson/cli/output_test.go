package cli

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"
)

// writers holds a command for each kind of output, which lacks only the file's name.
var writers = map[string]string{
	".rle": "run glider -o ", ".cells": "run glider -o ", ".lif": "run glider -o ", ".txt": "run glider -o ",
	".svg": "run glider -o ", ".png": "run glider --theme dark -o ", ".gif": "run glider --cell 2 -o ",
	".html": "worksheet glider -o ",
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	return string(decodeFile(t, path, io.ReadAll))
}

func expectReplaced(t *testing.T, line, path string) {
	t.Helper()
	old := contentOf(t, path)
	if got := invoke(t, "", line); got.code != exitOK || contentOf(t, path) == old {
		t.Errorf("%s: not replaced: %+v", line, got)
	}
}

func expectKept(t *testing.T, line, path string) {
	t.Helper()
	old := contentOf(t, path)
	expectFailure(t, line, exitBadInput, "--force")
	if contentOf(t, path) != old {
		t.Errorf("%s: replaced", line)
	}
}

func TestAnEarlierResultIsReplaced(t *testing.T) {
	folder := t.TempDir()
	for extension, command := range writers {
		path := folder + "/a" + extension
		writeFile(t, path, contentOf(t, "testdata/released/block"+extension))
		expectReplaced(t, command+path, path)
		expectReplaced(t, strings.Replace(command, "glider", "blinker", 1)+path, path)
		writeFile(t, path, "")
		expectReplaced(t, command+path, path)
	}
}

func TestALongEarlierResultIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"a.cells", "a.lif", "a.txt"} {
		expectOutput(t, strings.Repeat("1100o$", 1100), "run - -o "+path, "1,210,000 cells")
		expectReplaced(t, "run glider -o "+path, path)
	}
}

func TestOtherFilesAreReplacedOnlyByForce(t *testing.T) {
	t.Chdir(t.TempDir())
	photo := image.NewPaletted(image.Rect(0, 0, 2, 2), color.Palette{color.White, color.Black})
	var asPNG, asGIF bytes.Buffer
	if png.Encode(&asPNG, photo) != nil || gif.Encode(&asGIF, photo, nil) != nil {
		t.Fatal("cannot encode the photo")
	}
	others := map[string]string{
		".rle": "#C Typed in.\nx = 3, y = 1\n3o!", ".cells": "!Plan\nOOO\nthen a glider", ".lif": "#Life 1.05\n#P 0 0\n***",
		".txt": "■ Homework\n■■■\n", ".svg": `<svg xmlns="http://www.w3.org/2000/svg"/>`, ".html": "<!DOCTYPE html>\n<p>Hi",
		".png": asPNG.String(), ".gif": asGIF.String(),
	}
	for extension, command := range writers {
		for _, content := range []string{"Buy milk.\n", others[extension]} {
			path := "a" + extension
			writeFile(t, path, content)
			expectKept(t, command+path, path)
			expectReplaced(t, command+path+" --force", path)
		}
	}
	expectFailure(t, "run glider --force", exitBadUsage, "-o")
}

func TestTheSourceIsReplacedOnlyByForce(t *testing.T) {
	t.Chdir(t.TempDir())
	expectOutput(t, "", "run glider -o src.rle", "5 cells")
	if err := os.Link("src.rle", "link.rle"); err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{"src.rle", "./src.rle", "link.rle"} {
		expectKept(t, "run "+source+" --steps 200 -o src.rle", "src.rle")
	}
	code := decodeFile(t, "src.rle", func(stdin io.Reader) (int, error) {
		return Main(t.Context(), moduleSource, strings.Fields("run - -o src.rle"), stdin, io.Discard, io.Discard), nil
	})
	if code != exitBadInput {
		t.Errorf("through stdin, exit %d", code)
	}
	expectReplaced(t, "run src.rle --steps 200 -o src.rle --force", "src.rle")
}
