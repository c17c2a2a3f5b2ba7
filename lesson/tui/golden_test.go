package tui

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lifelesson/patterns/phrase"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

var trailingSpaces = regexp.MustCompile(`(?m) +$`)

// golden compares the screen, at three sizes and in both languages, with a file.
func (d *driver) golden(name string) {
	d.t.Helper()
	var screens strings.Builder
	for _, size := range []image.Point{Projector, Standard, {X: 160, Y: 45}} {
		for _, d.language = range phrase.Languages {
			d.resize(size)
			fmt.Fprintf(&screens, "== %dx%d %v\n%s\n", size.X, size.Y, d.language, trailingSpaces.ReplaceAllString(d.text(), ""))
		}
	}
	path := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(screens.String()), 0o644); err != nil {
			d.t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != screens.String() {
		d.t.Errorf("%s differs (%v); look at it after go test ./lesson/tui -update:\n%s", path, err, screens.String())
	}
}

func TestGoldenLessonScreens(t *testing.T) {
	for name, way := range map[string]struct {
		chapter int
		keys    string
	}{
		"first-question": {0, "space"},
		"wrong-fate":     {2, "down enter"},
		"births":         {3, "space space space space space space"},
		"diagnosis":      {5, "up enter down down enter space"},
		"menu":           {3, "esc"},
	} {
		d := drive(t, Standard, Options{Chapter: way.chapter})
		d.press(way.keys)
		d.golden(name)
	}
}
