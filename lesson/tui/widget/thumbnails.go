package widget

import (
	"image"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/tui/term"
	"lifelesson/lesson/tui/widget/board"
	"lifelesson/lesson/tui/widget/field"
)

// leastThumbnail is the room that a picture and its words need, with the gaps after them.
var leastThumbnail = image.Pt(39, 6)

// thumbnailsArea returns the room for all the thumbnails, with the gaps after the last ones.
func (w Window) thumbnailsArea() image.Rectangle {
	area := w.body()
	area.Min = area.Min.Add(image.Pt(1, 1))
	return area
}

// Thumbnails returns how many columns and rows of them fit. A large window makes them larger, as well as more.
func (w Window) Thumbnails() image.Point {
	room := w.thumbnailsArea().Size()
	columns := max(min(room.X/leastThumbnail.X, 2), room.X/50, 1)
	rows := max(min(room.Y/leastThumbnail.Y, 3), room.Y/8, 1)
	return image.Pt(columns, rows)
}

func (f *frame) drawThumbnails(thumbnails *scene.Thumbnails) {
	area := f.window.thumbnailsArea()
	if len(thumbnails.Items) == 0 {
		words := image.Rect(0, area.Dy()/3, min(area.Dx()-1, widestBeside), area.Max.Y)
		f.paragraph(words.Add(image.Pt((f.window.X-words.Dx())/2, 0)), thumbnails.Empty, plainPen)
		return
	}
	f.zones = append(f.zones, targetZone(area, action.MoreItems{Index: -1})) // for the wheel; it names no item
	grid := f.window.Thumbnails()
	pitch := image.Pt(area.Dx()/grid.X, area.Dy()/grid.Y)
	for i, item := range thumbnails.Items {
		corner := area.Min.Add(image.Pt(i%grid.X*pitch.X, i/grid.X*pitch.Y))
		box := image.Rectangle{Min: corner, Max: corner.Add(pitch).Sub(image.Pt(1, 1))}
		index := thumbnails.First + i
		f.drawThumbnail(box, item, index == thumbnails.Selected)
		f.zones = append(f.zones, targetZone(box, action.Item{Index: index}))
	}
}

// drawThumbnail draws a picture, and beside it the title, the words and the facts.
func (f *frame) drawThumbnail(box image.Rectangle, item scene.Thumbnail, selected bool) {
	picture := box
	picture.Max.X = box.Min.X + min(box.Dy()*3, box.Dx()*2/5)
	f.drawPicture(picture, item)

	words := box
	words.Min.X = picture.Max.X + 1
	titlePen := strongPen
	wordsPen := plainPen
	title := f.style.line(item.Title)
	switch item.Check {
	case scene.Checked:
		title = "✓ " + title
	case scene.Unchecked:
		titlePen = plainPen
		wordsPen = dimPen
	case scene.NoCheck:
	}
	if selected {
		titlePen = selectedPen
		title = "▶ " + title
	}
	f.Text(words.Min, words.Max.X, fit(title, words.Dx()), titlePen)
	words.Min.Y++
	if !item.Facts.Empty() {
		words.Max.Y--
		f.Text(image.Pt(words.Min.X, words.Max.Y), words.Max.X, truncate(f.style.line(item.Facts), words.Dx()), dimPen)
	}
	f.drawCut(words, f.style.wrap(item.Words, words.Dx()), wordsPen)
}

// drawCut writes as many lines as fit in a block, and an ellipsis if there are more.
func (f *frame) drawCut(block image.Rectangle, lines []string, pen term.Pen) {
	for y, line := range lines[:min(len(lines), block.Dy())] {
		if y == block.Dy()-1 && y < len(lines)-1 {
			line = truncate(line+"…", block.Dx())
		}
		f.Text(block.Min.Add(image.Pt(0, y)), block.Max.X, line, pen)
	}
}

func (f *frame) drawPicture(area image.Rectangle, item scene.Thumbnail) {
	f.Fill(area, palette.EmptyAlt)
	switch {
	case item.Field != nil:
		field.Fitted(*item.Field, area).Draw(f.Canvas)
	case item.Board != nil:
		board.DrawThumbnail(f.Canvas, *item.Board, area)
	}
}
