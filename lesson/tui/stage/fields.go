package stage

import (
	"image"

	"lifelesson/lesson"
	"lifelesson/lesson/tui/field"
)

// arrangeFields puts a close-up beside its words, and crowds, which want the width, above theirs.
func arrangeFields(fields []lesson.Field, body image.Rectangle, words *prose) (l Layout) {
	area, beside := body, fields[0].Span > 0
	if beside {
		area.Max.X -= min(body.Dx()*2/5, widestText)
		l.text = image.Rect(area.Max.X+2, body.Min.Y+max(1, (body.Dy()-20)/2), body.Max.X-1, body.Max.Y)
	} else {
		area.Max.Y -= min(max(body.Dy()/4, 4), 7)
		width := min(body.Dx()-2, widestBelow)
		l.text = image.Rect(0, area.Max.Y, width, body.Max.Y).Add(image.Pt((body.Dx()-width)/2, 0))
	}
	if !beside && body.Dy() > 16 {
		area.Max.Y-- // a gap above the words
	}
	if !fields[0].Title.Empty() {
		area.Min.Y++
	}
	width := (area.Dx() + paneGap) / len(fields)
	for i, f := range fields {
		l.fields = append(l.fields, field.In(f, image.Rect(i*width, area.Min.Y, (i+1)*width-paneGap, area.Max.Y)))
	}
	l.lines, l.Fits = words.fit(l.text.Size(), !beside)
	return l
}
