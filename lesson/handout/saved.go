//go:build !js

package handout

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// worksheetSignature is a line of worksheet.html that every release has written.
const worksheetSignature = "@page { margin: 11mm 12mm }"

// LooksSaved reports whether a file that starts with head looks like a picture or a worksheet that this package wrote
// to path. A photograph or a web page does not.
func LooksSaved(path string, head []byte) bool {
	switch {
	case IsWorksheet(path):
		return bytes.Contains(head, []byte(worksheetSignature))
	case extension(path) == ".svg":
		return bytes.HasPrefix(head, []byte(xml.Header+svgStart))
	case extension(path) == ".png":
		return startsWithPaper(head)
	case extension(path) == ".gif":
		return len(head) > gifHeaderSize && bytes.HasPrefix(head[gifHeaderSize:], []byte(gifLoop))
	}
	return false
}

// startsWithPaper reports whether a PNG has a palette that starts as a picture's does: with a theme's paper and ground.
func startsWithPaper(head []byte) bool {
	config, err := png.DecodeConfig(bytes.NewReader(head))
	colors, isPaletted := config.ColorModel.(color.Palette)
	if err != nil || !isPaletted || len(colors) < 2 {
		return false
	}
	return slices.ContainsFunc(scene.Themes, func(theme scene.Theme) bool {
		shades := theme.Palette()
		return sameColor(colors[0], shades[palette.Paper]) && sameColor(colors[1], shades[palette.Empty])
	})
}

func sameColor(a, b color.Color) bool {
	return color.RGBAModel.Convert(a) == color.RGBAModel.Convert(b)
}
