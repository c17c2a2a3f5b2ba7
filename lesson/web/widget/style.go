package widget

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// colorNames lists the roles that the style sheet knows by name.
var colorNames = []struct {
	role palette.Color
	name string
}{
	{palette.Paper, "paper"}, {palette.Panel, "panel"}, {palette.Ink, "ink"}, {palette.Dim, "dim"}, {palette.Faint, "faint"},
	{palette.Accent, "accent"}, {palette.OnAccent, "on-accent"}, {palette.Brand, "brand"}, {palette.Good, "good"},
	{palette.Bad, "bad"}, {palette.Lit, "lit"}, {palette.Cursor, "cursor"}, {palette.Differs, "differs"},
	{palette.EmptyAlt, "ground"}, {palette.Survives, "survives"}, {palette.OnSurvives, "on-survives"},
	{palette.Dies, "dies"}, {palette.OnDies, "on-dies"},
}

// style returns the declarations that the whole style sheet depends on.
func (w Window) style(theme scene.Theme) string {
	header, footer := w.bars()
	var style strings.Builder
	fmt.Fprintf(&style, "font-size:%vpx;color-scheme:%v;", w.rem(), theme)
	fmt.Fprintf(&style, "--header:%vrem;--footer:%vrem;--side:%vrem;--panel-width:%vrem;", header, footer, w.side(), panelWidth)
	for _, color := range colorNames {
		style.WriteString("--" + color.name + ":" + theme.Palette()[color.role].Hex() + ";")
	}
	return style.String()
}

func (f *frame) color(role palette.Color) string { return f.view.Theme.Palette()[role].Hex() }

// colored returns the style of some ink on some fill.
func (f *frame) colored(ink, fill palette.Color) string {
	return "color:" + f.color(ink) + ";background:" + f.color(fill)
}

// length returns some of the screen's pixels as CSS.
func (f *frame) length(pixels int) string {
	return strconv.FormatFloat(float64(pixels)/f.window.Ratio, 'f', 3, 64) + "px"
}

func (f *frame) sized(size image.Point) string {
	return "width:" + f.length(size.X) + ";height:" + f.length(size.Y) + ";"
}

func (f *frame) placed(r image.Rectangle) string {
	return "left:" + f.length(r.Min.X) + ";top:" + f.length(r.Min.Y) + ";" + f.sized(r.Size())
}
