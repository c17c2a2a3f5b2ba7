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
	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/theme"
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

func render(c *canvas.Canvas, v View, t *theme.Theme) string {
	c.Reset(v.Size(), t)
	v.Draw(c)
	return c.String()
}

func TestEverySquareCanBeClicked(t *testing.T) {
	pane := lesson.NewPane(soup(t, engine.Pt(7, 5)))
	pane.Ghosts = true
	for _, scale := range Between(Largest, Tiles) {
		v := View{Pane: pane, Scale: scale, At: image.Pt(3, 2)}
		for square := range engine.Squares(pane.Region.Inset(-1)) {
			if got, want := v.SquareAt(v.cornerOf(square)), square.Mod(pane.Region); got != want {
				t.Fatalf("scale %d: %v, want %v", scale, got, want)
			}
		}
	}
}

func TestFatesUseThePalette(t *testing.T) {
	pane := lesson.NewPane(soup(t, engine.Pt(10, 10)))
	pane.Counts = lesson.FateCounts
	dark := theme.New(trueColor(), theme.Dark, false)
	screen := render(&canvas.Canvas{}, View{Pane: pane, Scale: Spaced}, dark)
	for color, badge := range map[palette.Color]string{palette.OnSurvives: "(2)", palette.OnDies: "x4x", palette.OnBorn: "+3"} {
		if !strings.Contains(screen, dark.Ink[color]+badge) {
			t.Errorf("%s is not in its color", badge)
		}
	}
}

func TestADotIsLitIfAnyOfItsCellsIs(t *testing.T) {
	w := engine.Plane(engine.Life)
	cells := []engine.Point{engine.Pt(-70, -3), engine.Pt(-69, -3), engine.Pt(-1, 0), engine.Pt(0, 0), engine.Pt(5, 0), engine.Pt(130, 40)}
	for _, p := range cells {
		if err := w.Set(p, true); err != nil {
			t.Fatal(err)
		}
	}
	for _, scale := range Between(Halves, -8) {
		v := View{Pane: lesson.NewPane(w), Scale: scale}
		d, want := v.dots(image.Pt(v.Size().X, 3*v.Size().Y)), map[int]bool{}
		for _, p := range cells {
			dot := p.Sub(v.Region.Min).Div(scale.Shrink())
			want[dot.Y*d.width+dot.X] = true
		}
		for i, color := range d.colors {
			if (color == palette.Live) != want[i] {
				t.Fatalf("scale %d: dot %d is %v", scale, i, color)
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
			c, dark := &canvas.Canvas{}, theme.New(renderer, theme.Dark, false)
			for b.Loop() {
				render(c, View{Pane: lesson.NewPane(w), Scale: scale}, dark)
			}
			b.ReportMetric(float64(plain)*float64(b.N)/float64(b.Elapsed()), "x-lipgloss")
		})
	}
}
