package cli

import (
	"encoding/xml"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"

	"lifelesson/lesson/scene/palette"
)

// expectSlide fails unless a command writes a.svg with some pieces of text.
func expectSlide(t *testing.T, stdin, line string, pieces ...string) {
	t.Helper()
	expectOutput(t, stdin, line+" -o a.svg")
	var svg struct {
		Text []string `xml:"text"`
	}
	if err := xml.Unmarshal(decodeFile(t, "a.svg", io.ReadAll), &svg); err != nil {
		t.Fatal(line, err)
	}
	words := strings.Join(svg.Text, "|")
	for _, piece := range pieces {
		if !strings.Contains(words, piece) {
			t.Errorf("%s: no %q in %q", line, piece, words)
		}
	}
}

func TestASlideSaysWhereTwoEdgesPart(t *testing.T) {
	t.Chdir(t.TempDir())
	expectSlide(t, "", "compare", "Generation 8", "Dead edge · Alive 10", "Wrap · Alive 11",
		"live cell", "differs", "blocked a birth on E1")
	expectSlide(t, "", "compare --steps 7 --counts", "Generation 7", "!3", "survives (2 or 3)", "birth blocked",
		"same until generation 8")
	expectSlide(t, "", "compare --steps 18", "Dead edge · Alive 0", "Dead edge: Dies out at gen 18")
	expectSlide(t, "", "compare --edge bounded --lang ja", "第11世代", "かべの端", "つながる端", "ちがうマス")
	expectSlide(t, "", "compare block", "Generation 0", "the edge changes nothing")
	expectSlide(t, "#N <b>&%v\nx = 3, y = 1\n3o!", "compare - --caption </text>&%v", "<b>&%v", "</text>&%v")
}

func TestAPictureCanHaveALegendAndACaption(t *testing.T) {
	t.Chdir(t.TempDir())
	expectSlide(t, "", "run glider --rule B36/S23 --counts --legend", "B36/S23", "born (3 or 6)")
	expectSlide(t, "", "run tutorial --steps 3 --caption auto", "Generation 3", "18 generations")
	expectSlide(t, "", "run glider --caption 한글", "한글")
}

func TestSlidesInPixels(t *testing.T) {
	t.Chdir(t.TempDir())
	// Each replaces the one before, as an earlier result.
	ink := map[int]bool{}
	for _, caption := range []string{"一", "日", "鬱"} {
		expectOutput(t, "", "compare --lang ja -o a.png --caption "+caption, "E1")
		slide := decodeFile(t, "a.png", png.Decode)
		if size := slide.Bounds().Size(); size != image.Pt(1920, 1080) {
			t.Errorf("the slide is %v", size)
		}
		ink[len(pixelsOf(slide, palette.Light[palette.Ink]))] = true
	}
	if len(ink) != 3 {
		t.Error("different kanji are drawn alike")
	}
	expectOutput(t, "", "compare --steps 8 -o a.gif", "E1")
	frames := decodeFile(t, "a.gif", gif.DecodeAll).Image
	marked := func(frame int) int { return len(pixelsOf(frames[frame], palette.Light[palette.Differs])) }
	if len(frames) != 9 || marked(7) != marked(0) || marked(8) <= marked(7) {
		t.Errorf("%d frames, or the difference is not in the last alone", len(frames))
	}
}

func TestRefusedSlidesLeaveNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	expectFailure(t, "compare --caption 한 -o a.png", exitBadInput, ".svg")
	expectFailure(t, "run glider --caption 한 -o a.gif", exitBadInput, ".svg")
	expectFailure(t, "compare --size 9000x9000 -o a.png", exitBadInput, "8,192")
	expectFailure(t, "compare --steps 10001 -o a.gif", exitBadInput, "limit")
	for line, cause := range map[string]string{
		"compare --steps 3": "-o", "compare --force": "-o", "compare -o a.rle": ".svg", "compare --speed 2 -o a.png": ".gif",
		"run glider --legend": "-o", "run glider --caption x -o a.rle": "-o",
		"compare -o a.svg --caption " + strings.Repeat("x", 301): "300",
	} {
		expectFailure(t, line, exitBadUsage, cause)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
