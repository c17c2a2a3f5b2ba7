package widget

import (
	"image"
	"strconv"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/picture"
	"lifelesson/patterns/phrase"
)

// gallery returns the preview with its words, and the list.
func (f *frame) gallery(catalog *scene.Catalog, l layout) (stage, side []*dom.Node) {
	room := f.window.pixels(f.window.spaces(f.view.Scene)[0].size)
	preview := dom.Element("div", "surface").Set("style", f.sized(room))
	for _, board := range l.boards {
		board.Pitch = min(board.Pitch, room.Y/7)
		p := board.Draw()
		f.painter.memory("preview").Animate(board, p, f.now)
		preview.Add(f.canvas("preview", p, p.CenteredIn(room)))
	}
	about := dom.Element("div", "about",
		f.say("h2", "", catalog.Name),
		dom.Element("p", "", f.spans(catalog.Notice.Rich(), "about")...),
		f.say("p", "aside", catalog.Facts),
	)
	f.tell(f.in(phrase.Sentences(catalog.Name, catalog.Notice)))
	filter := f.screenField(catalog.Filter, text.FilterHint)
	// A finger cannot hover, so its first tap only previews.
	list := f.column(catalog.List, "entry", func(index int) action.Target {
		if f.touch() && index != catalog.List.Selected {
			return action.MoreItems{Index: index}
		}
		return action.Item{Index: index}
	})
	f.Reveal = "entry-" + strconv.Itoa(catalog.List.Selected)
	prose, _ := f.paragraphs(f.view.Scene)
	return []*dom.Node{preview, about}, []*dom.Node{dom.Element("div", "talk", prose, filter, list)}
}

// thumbnails returns one page of a collection.
func (f *frame) thumbnails(t *scene.Thumbnails) *dom.Node {
	if len(t.Items) == 0 {
		return dom.Element("p", "empty", f.spans(t.Empty.Rich(), "empty")...)
	}
	grid := f.window.Thumbnails()
	side := min(f.window.body().y/float64(grid.Y)-1.8, 7.5)
	room := f.window.pixels(size{side, side})
	n := dom.Element("div", "thumbnails").Set("style", "--columns:"+strconv.Itoa(grid.X))
	for i, item := range t.Items {
		index := t.First + i
		id := "thumbnail-" + strconv.Itoa(index)
		words := dom.Element("span", "words",
			dom.Element("b", "", f.tick(item.Check), dom.Text(f.in(item.Title))),
			f.say("span", "story", item.Words),
			f.say("span", "aside", item.Facts),
		)
		button := dom.Element("button", "thumbnail", f.thumbnail(id, item, room), words)
		button.Flag("data-highlight", index == t.Selected).Flag("data-missing", item.Check == scene.Unchecked)
		n.Add(f.zone(button, id, Zone{Target: action.Item{Index: index}}))
	}
	f.Focus = "thumbnail-" + strconv.Itoa(t.Selected)
	return n
}

func (f *frame) thumbnail(id string, item scene.Thumbnail, room image.Point) *dom.Node {
	n := dom.Element("span", "surface").Set("style", f.sized(room))
	var p *picture.Picture
	switch {
	case item.Field != nil:
		p = picture.FittedField(*item.Field, room).Draw()
	case item.Board != nil:
		board := picture.Fitted(*item.Board, room.Mul(9).Div(10), f.window.Ratio)
		board.Pitch = min(board.Pitch, room.X/6)
		p = board.Draw()
	default:
		return n
	}
	return n.Add(f.canvas(id, p, p.CenteredIn(room)))
}
