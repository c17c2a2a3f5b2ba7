// Package theme turns the palette into terminal escapes, once, so that drawing a frame only copies them.
package theme

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"lifelesson/lesson/palette"
)

// Mode is a choice of colors.
type Mode uint8

// The modes. Auto is dark or light, after the terminal's background.
const (
	Auto Mode = iota
	Dark
	Light
	Mono
)

// Modes lists every mode.
var Modes = []Mode{Auto, Dark, Light, Mono}

func (m Mode) String() string { return [...]string{"auto", "dark", "light", "mono"}[m] }

// Theme holds the escapes for each color. Without color they are all empty.
type Theme struct {
	Mode  Mode // never Auto
	ASCII bool // use no character that a terminal might draw two columns wide
	Color bool

	Ink, Paper           [palette.Count]string
	Bold, Reverse, Reset string

	renderer *lipgloss.Renderer
}

// New returns the theme for a terminal.
func New(renderer *lipgloss.Renderer, mode Mode, ascii bool) *Theme {
	if mode == Auto {
		if mode = Light; renderer.HasDarkBackground() {
			mode = Dark
		}
	}
	t := &Theme{Mode: mode, ASCII: ascii, renderer: renderer}
	style := renderer.NewStyle()
	t.Bold, t.Reset = escapes(style.Bold(true))
	t.Reverse, _ = escapes(style.Reverse(true))
	if mode == Mono {
		return t
	}
	for role, shade := range t.Palette() {
		color := lipgloss.CompleteColor{
			TrueColor: shade.Hex(), ANSI256: strconv.Itoa(int(shade.ANSI256)), ANSI: strconv.Itoa(int(shade.ANSI)),
		}
		t.Ink[role], _ = escapes(style.Foreground(color))
		t.Paper[role], _ = escapes(style.Background(color))
	}
	t.Color = t.Ink[palette.Ink] != ""
	return t
}

// Palette returns the theme's shades.
func (t *Theme) Palette() *palette.Palette {
	if t.Mode == Dark {
		return &palette.Dark
	}
	return &palette.Light
}

// Next returns the theme after t, when the user cycles through them.
func (t *Theme) Next() *Theme { return New(t.renderer, t.Mode%Mono+1, t.ASCII) }

// Border returns the characters to draw a box with.
func (t *Theme) Border() lipgloss.Border {
	if t.ASCII {
		return lipgloss.ASCIIBorder()
	}
	return lipgloss.RoundedBorder()
}

func escapes(style lipgloss.Style) (before, after string) {
	before, after, _ = strings.Cut(style.Render("x"), "x")
	return before, after
}
