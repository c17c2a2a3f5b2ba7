package handout

import (
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"strings"
	"unicode"

	"lifelesson/lesson/scene/palette"
)

const svgStart = `<svg xmlns="http://www.w3.org/2000/svg" role="img" `

func encodeSVG(_ context.Context, out io.Writer, p Picture) error {
	_, err := io.WriteString(out, xml.Header+svgOf(p.drawing(), p.Title)+"\n")
	return err
}

// svgOf returns a drawing as an element that can stand alone or inside HTML. It escapes the title.
func svgOf(d drawing, title string) string {
	const start = svgStart + `width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" ` +
		`font-family="Arial, Helvetica, sans-serif" font-weight="bold" text-anchor="middle">`
	var out strings.Builder
	fmt.Fprintf(&out, start, d.extent().X, d.extent().Y)
	if title != "" {
		fmt.Fprintf(&out, "<title>%s</title>", escape(title))
	}
	d.draw(svgSurface{out: &out, colors: d.layouts()[0].colors})
	out.WriteString("</svg>")
	return out.String()
}

func escape(words string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(words)) // a Builder never fails
	return escaped.String()
}

// svgSurface is a surface of SVG elements.
type svgSurface struct {
	out    *strings.Builder
	colors *palette.Palette
}

func (s svgSurface) fill(r image.Rectangle, role palette.Color) {
	const element = `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`
	fmt.Fprintf(s.out, element, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), s.colors[role].Hex())
}

func (s svgSurface) hatch(r image.Rectangle, role palette.Color) {
	const (
		element = `<path d="M%d %dm0 %[3]gl%[3]g -%[3]gm%[3]g 0l-%[4]g %[4]gm%[3]g 0l%[3]g -%[3]g" ` +
			`stroke="%[5]s" stroke-width="%.1[6]f"/>`
		linesPerSide = 32
	)
	side := float64(r.Dx())
	fmt.Fprintf(s.out, element, r.Min.X, r.Min.Y, side/2, side, s.colors[role].Hex(), side/linesPerSide)
}

func (s svgSurface) check(r image.Rectangle, role palette.Color) {
	const element = `<polyline points="%d,%d %d,%d %d,%d" fill="none" stroke="%s" stroke-width="%d"/>`
	at, width := checkMark(r)
	fmt.Fprintf(s.out, element, at[0].X, at[0].Y, at[1].X, at[1].Y, at[2].X, at[2].Y, s.colors[role].Hex(), width)
}

func (s svgSurface) write(r image.Rectangle, words string, size int, role palette.Color) {
	const (
		element = `<text x="%d" y="%d" font-size="%d" fill="%s"%s>%s</text>`
		// Without these, a viewer may give kanji their Chinese forms.
		japanese = ` xml:lang="ja" font-family="Arial, Hiragino Sans, Yu Gothic, Meiryo, Noto Sans CJK JP, sans-serif"`
	)
	script := ""
	if strings.ContainsFunc(words, isJapanese) {
		script = japanese
	}
	at := baseline(r, size)
	fmt.Fprintf(s.out, element, at.X, at.Y, size, s.colors[role].Hex(), script, escape(strings.TrimSpace(words)))
}

func isJapanese(letter rune) bool {
	return unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
