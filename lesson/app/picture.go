package app

import (
	"context"

	"lifelesson/engine"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// A picture of a large world is made from just the cells that could come into view. These are in squares.
const (
	widestOfLarge  = 2048
	animationReach = 400 // an animation has fewer generations than this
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
	if board.World.Large() {
		if engine.Distance(board.Region.Size()) > widestOfLarge {
			a.Notify(text.TooFarToPicture)
			return
		}
		board.World = board.World.Part(board.Region.Inset(-animationReach))
	}
	if board.Against != nil {
		board.Against = board.Against.Clone()
	}
	title := board.Title.In(a.language)
	theme := a.theme
	dialog.SaveFile(a.host(), "board.png", func(ctx context.Context, path string) (phrase.Phrase, error) {
		return phrase.Phrase{}, a.platform.Pictures(ctx, a.platform.Files, path, board, title, theme)
	})
}
