package handout

import (
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"strings"

	"lifelesson/lesson/scene/palette"
)

// vector is a surface of SVG elements.
type vector struct {
	strings.Builder
	colors *palette.Palette
}

func encodeSVG(_ context.Context, out io.Writer, p Picture) error {
	_, err := io.WriteString(out, xml.Header+p.layout().svg(p.Title)+"\n")
	return err
}

// svg returns the board as an element that can stand alone or inside HTML.
func (l layout) svg(title string) string {
	v, size := &vector{colors: l.colors}, l.size()
	fmt.Fprintf(v, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Arial, Helvetica, sans-serif" font-weight="bold" text-anchor="middle">`, size.X, size.Y)
	if title != "" {
		fmt.Fprintf(v, "<title>%s</title>", escape(title))
	}
	l.draw(v)
	return v.String() + "</svg>"
}

func escape(words string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(words)) // a Builder never fails
	return escaped.String()
}

func (v *vector) fill(r image.Rectangle, color palette.Color) {
	fmt.Fprintf(v, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), v.colors[color].Hex())
}

func (v *vector) hatch(r image.Rectangle, color palette.Color) {
	side := float64(r.Dx())
	fmt.Fprintf(v, `<path d="M%d %dm0 %[3]gl%[3]g -%[3]gm%[3]g 0l-%[4]g %[4]gm%[3]g 0l%[3]g -%[3]g" stroke="%[5]s" stroke-width="%.1[6]f"/>`,
		r.Min.X, r.Min.Y, side/2, side, v.colors[color].Hex(), side/32)
}

func (v *vector) write(r image.Rectangle, words string, size int, color palette.Color) {
	at := baseline(r, size)
	fmt.Fprintf(v, `<text x="%d" y="%d" font-size="%d" fill="%s">%s</text>`, at.X, at.Y, size, v.colors[color].Hex(), escape(strings.TrimSpace(words)))
}

// baseline returns the middle of the line that centers digits in r. Slide programs ignore SVG's own way to center them.
func baseline(r image.Rectangle, size int) image.Point {
	return r.Min.Add(r.Max).Div(2).Add(image.Pt(0, size*36/100))
}
