package tui

import (
	"context"

	"lifelesson/lesson"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/board"
	"lifelesson/lesson/tui/dialog"
	"lifelesson/lesson/tui/theme"
	"lifelesson/lesson/tui/ui"
)

// offerPicture saves the board on screen as a picture, after asking which one if there are several.
func (a *app) offerPicture() {
	var items []dialog.Item
	for _, view := range a.frame.Boards {
		items = append(items, dialog.Item{Label: view.Title, Do: func() { a.savePicture(view) }})
	}
	if len(items) == 1 {
		items[0].Do()
	} else {
		a.Open(dialog.NewList(a, text.SavePicture, items))
	}
}

func (a *app) savePicture(view *board.View) {
	picture := handout.Picture{Pane: view.Pane, Palette: a.theme.Palette(), Title: view.Title.In(a.language)}
	if picture.Pane.World = view.World.Clone(); view.Scale < board.Tiles {
		picture.Pane.Counts = lesson.NoCounts // as on screen
	}
	if a.theme.Mode == theme.Mono {
		picture.Palette = &handout.Mono
	}
	dialog.SaveFile(a, "board.png", func(ctx context.Context, path string) (ui.Phrase, error) {
		if handout.IsAnimation(path) {
			picture.Steps = handout.StoryLength(picture.Pane.World)
		}
		return ui.Phrase{}, handout.SavePicture(ctx, path, picture)
	})
}
