package tui

import (
	"image"
	"io"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/theme"
)

// driver uses the app as a person would, on a clock that it controls.
type driver struct {
	*app
	t    testing.TB
	time time.Time
}

func colorRenderer() *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.TrueColor)
	return renderer
}

// drive starts the app in mono, where the text alone shows everything.
func drive(t testing.TB, size image.Point, options Options) *driver {
	t.Helper()
	if options.Course == nil {
		options.Course = builtIn(t)
	}
	if options.Theme == theme.Auto {
		options.Theme = theme.Mono
	}
	app, err := newApp(colorRenderer(), options)
	if err != nil {
		t.Fatal(err)
	}
	d := &driver{app: app, t: t, time: time.Unix(1e9, 0)}
	d.now = func() time.Time { return d.time }
	d.after = func(time.Duration, func(time.Time) tea.Msg) tea.Cmd { return nil } // ticks come from d.tick
	d.resize(size)
	d.finish(d.Init())
	return d
}

// Update passes a message on, and then sees through any background work that it starts.
func (d *driver) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, cmd := d.app.Update(msg)
	return d.app, d.finish(cmd)
}

// finish runs the jobs among some commands, and returns any other command.
func (d *driver) finish(cmd tea.Cmd) (other tea.Cmd) {
	if cmd == nil {
		return nil
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			if rest := d.finish(cmd); rest != nil {
				other = rest
			}
		}
	case finished:
		_, other = d.Update(msg)
	case nil:
	default:
		other = func() tea.Msg { return msg }
	}
	return other
}

func (d *driver) resize(size image.Point) { d.Update(tea.WindowSizeMsg{Width: size.X, Height: size.Y}) }

var keyTypes = func() map[string]tea.KeyType {
	types := map[string]tea.KeyType{"space": tea.KeySpace}
	for keyType := tea.KeyF20; keyType <= tea.KeyBackspace; keyType++ {
		types[keyType.String()] = keyType
	}
	return types
}()

func keyMsg(name string) tea.KeyMsg {
	if keyType, ok := keyTypes[name]; ok {
		return tea.KeyMsg{Type: keyType}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// press sends keys, named with spaces between, at a person's pace.
func (d *driver) press(keys string) {
	for name := range strings.FieldsSeq(keys) {
		d.pressAfter(time.Second, name)
	}
}

func (d *driver) pressAfter(gap time.Duration, name string) tea.Cmd {
	d.time = d.time.Add(gap)
	_, cmd := d.Update(keyMsg(name))
	return cmd
}

func (d *driver) mouse(action tea.MouseAction, button tea.MouseButton, at image.Point) {
	d.Update(tea.MouseMsg{X: at.X, Y: at.Y, Action: action, Button: button})
}

// drag presses at the first place, and moves through the rest. With one place it is a click.
func (d *driver) drag(path ...image.Point) {
	d.mouse(tea.MouseActionPress, tea.MouseButtonLeft, path[0])
	for _, at := range path[1:] {
		d.mouse(tea.MouseActionMotion, tea.MouseButtonLeft, at)
	}
	d.mouse(tea.MouseActionRelease, tea.MouseButtonLeft, path[len(path)-1])
}

func (d *driver) clickOn(words string) {
	d.t.Helper()
	for y, line := range strings.Split(d.text(), "\n") {
		if before, _, found := strings.Cut(line, words); found {
			d.drag(image.Pt(text.Width(before), y))
			return
		}
	}
	d.t.Fatalf("no %q to click on:\n%s", words, d.text())
}

// tick lets up to n ticks of the clock pass.
func (d *driver) tick(n int) {
	for ; n > 0 && d.clock.waiting; n-- {
		d.Update(tick{d.clock.tag})
	}
}

func (d *driver) text() string { return ansi.Strip(d.View()) }

func (d *driver) expect(words ...string) {
	d.t.Helper()
	for _, want := range words {
		if !strings.Contains(d.text(), want) {
			d.t.Fatalf("no %q on the screen:\n%s", want, d.text())
		}
	}
}

func (d *driver) expectFit() {
	d.t.Helper()
	lines := strings.Split(d.View(), "\n")
	for _, line := range lines {
		if len(lines) > max(d.size.Y, 1) || text.Width(ansi.Strip(line)) > d.size.X {
			d.t.Fatalf("the view does not fit %v:\n%s", d.size, d.text())
		}
	}
}
