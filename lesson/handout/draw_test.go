package handout

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
)

// Squares of the tutorial's board.
var (
	liveSquare  = engine.Pt(3, 3)
	emptySquare = engine.Pt(7, 7)
)

// saved returns the file that SaveBoard writes.
func saved(t *testing.T, name string, board scene.Board, theme scene.Theme) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := SaveBoard(t.Context(), files.Disk{}, path, board, "", theme); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// savedTile saves a board as a PNG, and returns how many pixels of one square have each color.
func savedTile(t *testing.T, board scene.Board, theme scene.Theme, square engine.Point) map[color.Color]int {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(saved(t, "a.png", board, theme)))
	if err != nil {
		t.Fatal(err)
	}
	pixels := map[color.Color]int{}
	for at := range engine.Squares(Picture{Board: board, Palette: theme.Palette()}.layout().tile(square)) {
		pixels[color.RGBAModel.Convert(picture.At(at.X, at.Y))]++
	}
	return pixels
}

func TestAPictureLeavesOutWhatOnlyTheScreenNeeds(t *testing.T) {
	for _, counts := range []scene.Counts{scene.NoCounts, scene.CursorCount, scene.AllCounts} {
		plain := scene.NewBoard(tutorial())
		plain.Counts = counts
		plain.Mark(scene.Shadow, engine.Pt(1, 1)) // so that every square's look is asked for

		inUse := plain
		inUse.Cursor = &emptySquare
		inUse.LightsNeighbors = true
		inUse.Selection = image.Rect(0, 0, 5, 5)
		inUse.Preview = patterns.MustSketch("OOO")
		inUse.PreviewAt = engine.Pt(3, 5)
		inUse.Running = true
		for _, name := range []string{"a.svg", "a.png", "a.gif"} {
			if !bytes.Equal(saved(t, name, inUse, scene.Dark), saved(t, name, plain, scene.Dark)) {
				t.Errorf("%s with counts %v shows the cursor, the selection, the preview or the run", name, counts)
			}
		}
	}
}

func TestAPictureShowsMarks(t *testing.T) {
	for name, c := range map[string]struct {
		theme     scene.Theme
		mark      scene.Mark
		square    engine.Point
		fill, ink palette.Color
		inSVG     string
	}{
		"picked":   {scene.Light, scene.Picked, emptySquare, palette.Frame, palette.Ink, "<polyline"},
		"original": {scene.Light, scene.Original, liveSquare, palette.Original, palette.OnLive, ">@<"},
		"echo":     {scene.Light, scene.Shadow, emptySquare, palette.Empty, palette.Dim, ">○<"},
		"told":     {scene.Light, scene.Told, liveSquare, palette.Survives, palette.OnSurvives, ">(2)<"},

		// In black and white, a mark must not make a square look alive or dead.
		"mono picked":      {scene.Mono, scene.Picked, emptySquare, palette.Empty, palette.Ink, "<polyline"},
		"mono picked cell": {scene.Mono, scene.Picked, liveSquare, palette.Live, palette.OnLive, "<polyline"},
		"mono original":    {scene.Mono, scene.Original, liveSquare, palette.Live, palette.OnLive, ">@<"},
	} {
		board := scene.NewBoard(tutorial())
		board.Mark(c.mark, c.square)
		pixels := savedTile(t, board, c.theme, c.square)
		fill := pixels[color.RGBAModel.Convert(c.theme.Palette()[c.fill])]
		ink := pixels[color.RGBAModel.Convert(c.theme.Palette()[c.ink])]
		if ink == 0 || fill <= ink {
			t.Errorf("%s: %d pixels of ink, and %d of fill", name, ink, fill)
		}
		if got := strings.Count(string(saved(t, "a.svg", board, c.theme)), c.inSVG); got != 1 {
			t.Errorf("%s: the SVG has %q %d times", name, c.inSVG, got)
		}
	}
}

func TestSquaresTooSmallForSymbolsKeepTheColorOfAMark(t *testing.T) {
	w, err := patterns.Placement{Size: new(engine.Pt(100, 100)), At: &liveSquare}.Apply(patterns.MustSketch("O"))
	if err != nil {
		t.Fatal(err)
	}
	board := scene.NewBoard(w)
	board.Region = image.Rect(0, 0, 100, 100)
	board.Mark(scene.Original, liveSquare)
	pixels := savedTile(t, board, scene.Light, liveSquare)
	if len(pixels) != 1 || pixels[color.RGBAModel.Convert(palette.Light[palette.Original])] == 0 {
		t.Errorf("the square has the colors %v", pixels)
	}
}

func TestTheTypefaceHasEverySymbol(t *testing.T) {
	for _, symbol := range "≠@○" {
		if glyph, err := typeface().GlyphIndex(nil, symbol); glyph == 0 || err != nil {
			t.Errorf("no %c: %v", symbol, err)
		}
	}
}
