package board

import (
	"image"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/term"
)

func trueColor() *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.TrueColor)
	return renderer
}

func soup(t testing.TB, size engine.Point) *engine.World {
	w, err := engine.New(engine.Space{Edge: engine.Wrap, Size: size}, engine.Life)
	random := rand.New(rand.NewPCG(1, 2))
	for p := range engine.Squares(engine.Rect{Max: size}) {
		if err != nil {
			t.Fatal(err)
		}
		err = w.Set(p, random.IntN(3) == 0)
	}
	return w
}

func render(c *term.Canvas, v View, t *term.Theme) string {
	c.Reset(v.Size(), t)
	v.Draw(c)
	return c.String()
}

func TestEverySquareCanBeClicked(t *testing.T) {
	board := scene.NewBoard(soup(t, engine.Pt(7, 5)))
	board.Ghosts = true
	for _, scale := range Between(Largest, Tiles) {
		v := View{Board: board, Scale: scale, At: image.Pt(3, 2)}
		for square := range engine.Squares(board.Region.Inset(-1)) {
			if got, want := v.SquareAt(v.cornerOf(square)).At, square.Mod(board.Region); got != want {
				t.Fatalf("scale %d: %v, want %v", scale, got, want)
			}
		}
	}
}

func TestFatesUseThePalette(t *testing.T) {
	board := scene.NewBoard(soup(t, engine.Pt(10, 10)))
	board.Counts = scene.FateCounts
	dark := term.NewTheme(trueColor(), scene.Dark, term.Charset{})
	screen := render(&term.Canvas{}, View{Board: board, Scale: Spaced}, dark)
	for color, badge := range map[palette.Color]string{palette.OnSurvives: "(2)", palette.OnDies: "x4x", palette.OnBorn: "+3"} {
		ink, _, _ := strings.Cut(dark.Style(term.Pen{Ink: color}).Render("|"), "|")
		if !strings.Contains(screen, ink+badge) {
			t.Errorf("%s is not in its color", badge)
		}
	}
}

func TestADotIsLitIfAnyOfItsCellsIs(t *testing.T) {
	w := engine.Plane(engine.Life)
	cells := []engine.Point{{X: -70, Y: -3}, {X: -69, Y: -3}, {X: -1}, {}, {X: 5}, {X: 130, Y: 40}}
	for _, p := range cells {
		if err := w.Set(p, true); err != nil {
			t.Fatal(err)
		}
	}
	for _, scale := range Between(Halves, -8) {
		v := View{Board: scene.NewBoard(w), Scale: scale}
		size := image.Pt(v.Size().X, 3*v.Size().Y)
		dots := v.Board.Bitmap(scale.squaresPerDot(), size)
		want := map[image.Point]bool{}
		for _, p := range cells {
			want[p.Sub(v.Board.Region.Min).Div(scale.squaresPerDot())] = true
		}
		for dot := range engine.Squares(image.Rectangle{Max: size}) {
			if color := dots.Row(dot.Y)[dot.X]; (color == palette.Live) != want[dot] {
				t.Fatalf("scale %d: dot %v is %v", scale, dot, color)
			}
		}
	}
}

// BenchmarkFrame builds a 200x60 board, and reports how many times faster that is than one Render a cell.
func BenchmarkFrame(b *testing.B) {
	renderer, w := trueColor(), soup(b, engine.Pt(200, 60))
	styles := map[bool]lipgloss.Style{
		true:  renderer.NewStyle().Background(lipgloss.Color("#aaff88")),
		false: renderer.NewStyle().Background(lipgloss.Color("#1c1c1c")),
	}
	const rounds = 10
	began := time.Now()
	for range rounds {
		var frame strings.Builder
		for p := range engine.Squares(w.Space().Rect()) {
			frame.WriteString(styles[w.Alive(p)].Render("  "))
		}
	}
	plain := time.Since(began) / rounds
	for name, scale := range map[string]Scale{"halves": Halves, "tiles": Tiles} {
		b.Run(name, func(b *testing.B) {
			c, dark := &term.Canvas{}, term.NewTheme(renderer, scene.Dark, term.Charset{})
			for b.Loop() {
				render(c, View{Board: scene.NewBoard(w), Scale: scale}, dark)
			}
			b.ReportMetric(float64(plain)*float64(b.N)/float64(b.Elapsed()), "x-lipgloss")
		})
	}
}
