package format

import (
	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

var tooManyTiles = phrase.New("the pattern needs more than the limit of %v of board; use a smaller pattern",
	"このパターンには上限の%vをこえる盤が必要です。もっと小さいパターンを使ってください")

func tooManyTilesError() error {
	return tooManyTiles.With(phrase.MemorySize(engine.MemoryLimit())).Err()
}

// tileSet counts the tiles that a world would need for some cells, in far less memory than the world would take.
type tileSet struct {
	keys map[engine.Point]struct{}
	last engine.Rect // the keys added last, which the next cells are likely to share
}

// add records the tiles that a block of cells lies in, and fails if they pass the limit.
func (s *tileSet) add(cells engine.Rect) error {
	keys := engine.TileKeys(cells)
	if keys.In(s.last) {
		return nil
	}
	if s.keys == nil {
		s.keys = map[engine.Point]struct{}{}
	}
	for key := range engine.Squares(keys) {
		s.keys[key] = struct{}{}
		if len(s.keys) > engine.TileLimit() {
			return tooManyTilesError()
		}
	}
	// Rows are read one after another, and most run through the same tiles as the row before.
	if keys.Min.Y == s.last.Min.Y && keys.Max.Y == s.last.Max.Y && keys.Inset(-1).Overlaps(s.last) {
		keys = keys.Union(s.last)
	}
	s.last = keys
	return nil
}

// checkTiles fails if the cells of w, moved by shift, need too many tiles. Moved cells can need more than w has.
func checkTiles(w *engine.World, shift engine.Point) error {
	var tiles tileSet
	for strip := range w.Strips() {
		if err := tiles.add(strip.Rect().Add(shift)); err != nil {
			return err
		}
	}
	return nil
}
