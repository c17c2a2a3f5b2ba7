package tui

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/tui/widget"
)

var (
	randomKeys = strings.Fields(`space space space pgdown pgup backspace enter enter enter esc esc tab
		up down left right up down left right delete shift+up shift+left f2 f3 f4 f5 ? . + - [ ] ] 0 1 2 5
		a c d e f g i m n p r t u v w x y z ctrl+r ctrl+v あ ｃ`)
	randomPastes = []string{
		"3o!", "o?!", "x = 2, y = 2, rule = B2/S:P6,4\n2o$o!", "\x1b[31m", "#N \x1b]0;x\a名前\nbo$2bo$3o!", "200o!", "",
	}
)

// doAtRandom does one thing that a user might.
func (d *driver) doAtRandom(random *rand.Rand) {
	place := func() image.Point { return image.Pt(random.IntN(d.model.window.X+2), random.IntN(d.model.window.Y+2)) }
	dialog := d.view().Dialog
	switch n := random.IntN(100); {
	case dialog != nil && dialog.Files != nil:
		d.press("esc") // it could reach files outside the test's folder
	case n < 2:
		d.resize(widget.Window{X: random.IntN(130), Y: random.IntN(45)})
	case n < 4:
		d.resize([]widget.Window{widget.Smallest, widget.Projector, widget.Standard}[random.IntN(3)])
	case n < 6:
		d.paste(randomPastes[random.IntN(len(randomPastes))])
	case n < 14:
		d.drag(place(), place())
	case n < 17:
		d.mouse(tea.MouseActionPress, []tea.MouseButton{tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}[n%2], place())
	case n < 22:
		d.tick(2)
	default:
		d.press(randomKeys[random.IntN(len(randomKeys))])
	}
}

// useAtRandom starts at each tool and at some chapters, and calls check after each thing that it does there.
func useAtRandom(t *testing.T, steps int, check func(*driver)) {
	t.Chdir(t.TempDir())
	for seed := range len(course.Tools) + 4 {
		options := app.Options{Chapter: seed}
		if seed < len(course.Tools) {
			options.Tool = course.Tools[seed]
		}
		d := drive(t, setup{Options: options, ascii: seed%3 == 0})
		random := rand.New(rand.NewPCG(uint64(seed), uint64(steps)))
		for range steps {
			d.doAtRandom(random)
			check(d)
		}
	}
}

func TestRandomUseNeverPanicsOrOverflows(t *testing.T) {
	useAtRandom(t, 1500, (*driver).expectFit)
}

// A painter that has seen nothing, and a view that is asked for again, must give the picture that is on screen.
func TestDrawingChangesNothing(t *testing.T) {
	useAtRandom(t, 300, func(d *driver) {
		m := d.model
		other := widget.Window{X: 100, Y: 30}
		new(widget.Painter).Paint(d.view(), other, m.theme, m.input)
		again := new(widget.Painter).Paint(d.view(), m.window, m.theme, m.input)
		if again.Text != m.View() {
			t.Fatalf("the screen was\n%s\nand drawn again it is\n%s", m.View(), again.Text)
		}
	})
}

func TestNoKeyMeansTwoThingsAtOnce(t *testing.T) {
	useAtRandom(t, 200, func(d *driver) {
		taken := map[string]action.Action{}
		for _, a := range d.view().Actions {
			keys := keymap.Shortcuts[a.ID].Keys
			if (len(keys) == 0) != (a.Rank == action.MenuOnly) {
				t.Fatalf("%q has the rank %v and the keys %q", a.Label.EN, a.Rank, keys)
			}
			for _, key := range keys {
				if other, clash := taken[key]; clash && a.ID != action.Menu { // Esc cancels first
					t.Fatalf("%q is both %q and %q", key, other.Label.EN, a.Label.EN)
				}
				taken[key] = a
			}
		}
	})
}
