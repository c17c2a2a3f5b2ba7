package cli

import (
	"encoding/xml"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"lifelesson/lesson/scene/palette"
)

func decodeFile[T any](t *testing.T, path string, decode func(io.Reader) (T, error)) T {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoded, err := decode(file)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return decoded
}

// pixelsOf returns where a picture has a shade, in reading order.
func pixelsOf(picture image.Image, shade palette.Shade) (found []image.Point) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == color.RGBAModel.Convert(shade) {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func TestAGIFShowsEachGenerationInAFixedFrame(t *testing.T) {
	t.Chdir(t.TempDir())
	expectOutput(t, "", "run tutorial --cell 1 --speed 5 -o life.gif", "Generation 18")
	animation := decodeFile(t, "life.gif", gif.DecodeAll)
	var populations []int
	for _, frame := range animation.Image {
		populations = append(populations, len(pixelsOf(frame.SubImage(image.Rect(0, 0, 10, 10)), palette.Light[palette.Live])))
	}
	if want := []int{6, 7, 9, 8, 9, 12, 11, 18, 10, 10, 8, 12, 7, 6, 5, 5, 3, 2, 0}; !slices.Equal(populations, want) {
		t.Errorf("populations %v, want %v", populations, want)
	}
	if animation.LoopCount != 0 || animation.Delay[0] != 20 || animation.Delay[18] <= 20 {
		t.Errorf("loop count %d, delays %v", animation.LoopCount, animation.Delay)
	}

	expectOutput(t, "", "run glider --steps 8 --cell 1 -o glider.gif", "Generation 8")
	frames := decodeFile(t, "glider.gif", gif.DecodeAll).Image
	glider := []image.Point{image.Pt(1, 0), image.Pt(2, 1), image.Pt(0, 2), image.Pt(1, 2), image.Pt(2, 2)}
	for i, at := range map[int]int{0: 2, 4: 3, 8: 4} {
		var want []image.Point
		for _, cell := range glider {
			want = append(want, cell.Add(image.Pt(at, at)))
		}
		if got := pixelsOf(frames[i].SubImage(image.Rect(0, 0, 9, 9)), palette.Light[palette.Live]); !slices.Equal(got, want) {
			t.Errorf("frame %d has cells %v, want %v", i, got, want)
		}
	}
}

func TestAGIFPicksItsOwnLength(t *testing.T) {
	t.Chdir(t.TempDir())
	for source, frames := range map[string]int{
		"block": 1, "pulsar": 3, "glider": 25, "glider --edge wrap": 40, "gosper-gun": 61, "tutorial --edge wrap --until-settled": 108,
	} {
		expectOutput(t, "", "run "+source+" --cell 2 -o a.gif", "Generation")
		if got := len(decodeFile(t, "a.gif", gif.DecodeAll).Image); got != frames {
			t.Errorf("%s: %d frames, want %d", source, got, frames)
		}
	}
}

func TestAPNGShowsTheLastGenerationInTheTheme(t *testing.T) {
	t.Chdir(t.TempDir())
	expectOutput(t, "", "run tutorial --steps 7 --cell 1 --theme dark -o a.PNG", "18 cells")
	if got := len(pixelsOf(decodeFile(t, "a.PNG", png.Decode), palette.Dark[palette.Live])); got != 18 {
		t.Errorf("%d live pixels, want 18", got)
	}
}

func TestAPatternsNameStaysText(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = `<script>]]></title>&"`
	rle := "#N " + name + "\nx = 3, y = 1\n3o!"
	expectOutput(t, rle, "run - --counts -o a.svg", "3 cells")
	var svg struct {
		Title string   `xml:"title"`
		Text  []string `xml:"text"`
	}
	if err := xml.Unmarshal(decodeFile(t, "a.svg", io.ReadAll), &svg); err != nil || svg.Title != name {
		t.Errorf("title %q, %v", svg.Title, err)
	}
	if got := strings.Join(svg.Text, " "); got != "+3 x1x (2) x1x +3" {
		t.Errorf("counts %q", got)
	}
	html := invoke(t, rle, "worksheet -").stdout
	if strings.Contains(html, "<script") || !strings.Contains(html, "&lt;script&gt;]]&gt;") {
		t.Error("the name is not text in the worksheet")
	}
}

func TestRefusedHandoutsLeaveNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, cause := range map[string]string{
		"run glider --size 16000x16000 --edge wrap --steps 1000000000000 -o a.png": "8,192",
		"run gosper-gun --steps 1000000000000 --cell 100 -o a.png":                 "8,192",
		"run glider --steps 10001 --cell 1 -o a.gif":                               "10,000",
		"run tutorial --counts --cell 5 -o a.svg":                                  "24 pixels",
		"worksheet blinker --size 60x60 --edge wrap --at 5,0 -o a.html":            "limit of 40",
		"worksheet --variants 2 --size 60x60 --edge wrap -o a.html":                "smaller --size",
		"worksheet --variants 2 --size 3x3 -o a.html":                              "larger board",
	} {
		expectFailure(t, line, exitBadInput, cause)
	}
	for line, cause := range map[string]string{
		"run glider --counts": "-o", "run glider --speed 5 -o a.png": ".gif", "run glider --speed 51 -o a.gif": "1 to 50",
		"worksheet -o a.pdf": ".html", "worksheet --seed 3": "--variants", "worksheet --variants 0": "1 to 100",
	} {
		expectFailure(t, line, exitBadUsage, cause)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestWorksheet(t *testing.T) {
	expectOutput(t, "", "worksheet tutorial", "<b>survives</b> D4, E4, D6, E6", "<b>dies: crowded</b> D5", "<b>born</b> E3, C5, F5",
		"Generation 2: 9 cells")
	expectOutput(t, "", "worksheet", "<b>survives</b> G5, E6", "Generation 1: 6 cells",
		"Generation 1: 1 cell<", "Generation 1: 3 cells", "One last board")
	expectOutput(t, "", "worksheet glider --lang ja", `lang="ja"`, "グライダー", "解答")
	class := func(seed string) string { return invoke(t, "", "worksheet --variants 3 --seed "+seed).stdout }
	if first := class("7"); first != class("7") || strings.Count(first, "<article>") != 4 {
		t.Error("a seed does not give the same three sheets and one key")
	}
}
