package app

import (
	"context"

	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// offerPicture saves a board as the display shows it, after asking which one if there are several.
func (a *App) offerPicture() {
	var view scene.View
	a.screen.Show(&view)
	var items []dialog.Item
	for _, board := range a.display.Boards(view.Scene, a.language) {
		items = append(items, dialog.Item{Label: board.Title, Do: func() { a.savePicture(board) }})
	}
	switch len(items) {
	case 0: // the display has room only for the words
	case 1:
		items[0].Do()
	default:
		dialog.OpenList(a.host(), text.SavePicture.Capitalized(), items)
	}
}

func (a *App) savePicture(board scene.Board) {
	// After a cancel the job may still be reading, while the screen's worlds move on.
	board.World = board.World.Clone()
	if board.Against != nil {
		board.Against = board.Against.Clone()
	}
	title := board.Title.In(a.language)
	theme := a.theme
	dialog.SaveFile(a.host(), "board.png", func(ctx context.Context, path string) (phrase.Phrase, error) {
		return phrase.Phrase{}, a.platform.Pictures(ctx, a.platform.Files, path, board, title, theme)
	})
}
