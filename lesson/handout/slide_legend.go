package handout

import (
	"image"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Lengths in a legend, in pixels.
const (
	legendRowHeight = 60
	swatchSide      = 48
	swatchGap       = 12
	entryGap        = 40
)

// legendEntry is one way that a square can look, and what that means.
type legendEntry struct {
	swatch func(s surface, tile image.Rectangle)
	words  phrase.Phrase
}

// legendOf returns an entry for each look that a board can have at some pixels to a square, alone or set
// against another.
func legendOf(board scene.Board, cell int, paired bool) []legendEntry {
	var entries []legendEntry
	if board.Counts < scene.LiveCounts {
		entries = append(entries, legendEntry{plainSwatch(palette.Live), text.LegendCell})
	}
	rule := board.World.Rule()
	hasRing := board.World.Space().Edge == engine.Dead
	for _, known := range explain.Legend(rule) {
		if board.Tells(known.Sample) {
			entries = append(entries, legendEntry{countSwatch(known.Sample), text.NamedAfter.With(known.Name, known.When).Plain()})
		}
		onRing := rule.Judge(known.Sample.Alive, known.Sample.Neighbors, true)
		if hasRing && onRing.Blocked() && board.Tells(onRing) {
			entries = append(entries, legendEntry{countSwatch(onRing), text.LegendBlocked})
		}
	}
	if hasRing {
		entries = append(entries, legendEntry{ringSwatch(cell), text.LegendRing})
	}
	if paired {
		entries = append(entries, legendEntry{differsSwatch, text.IsDifferent})
	}
	return entries
}

func plainSwatch(role palette.Color) func(surface, image.Rectangle) {
	return func(s surface, tile image.Rectangle) {
		drawFrame(s, tile, 1, palette.Faint)
		s.fill(tile, role)
	}
}

func countSwatch(cell engine.Cell) func(surface, image.Rectangle) {
	ink, fill := palette.OfCell(cell)
	return func(s surface, tile image.Rectangle) {
		plainSwatch(fill)(s, tile)
		s.write(tile, scene.BadgeOf(cell).String(), swatchSide*badgePercent/100, ink)
	}
}

func ringSwatch(cell int) func(surface, image.Rectangle) {
	if cell < minCellForStripes {
		return plainSwatch(palette.Faint)
	}
	return func(s surface, tile image.Rectangle) {
		plainSwatch(palette.Ring)(s, tile)
		s.hatch(tile, palette.Faint)
	}
}

func differsSwatch(s surface, tile image.Rectangle) {
	drawFrame(s, tile.Inset(frameWidth), frameWidth, palette.Differs)
	s.write(tile, "≠", swatchSide*differsPercent/100, palette.Differs)
}

// legendRow is the entries on one line.
type legendRow struct {
	entries  []legendEntry
	language phrase.Language
}

// legendRows breaks a legend into lines that fit a slide.
func legendRows(entries []legendEntry, language phrase.Language) []legendRow {
	var rows []legendRow
	for len(entries) > 0 {
		row := legendRow{entries: entries, language: language}
		for len(row.entries) > 1 && row.width() > slideText {
			row.entries = row.entries[:len(row.entries)-1]
		}
		rows = append(rows, row)
		entries = entries[len(row.entries):]
	}
	return rows
}

func (r legendRow) wordsWidth(entry legendEntry) int {
	return widthOf(entry.words.In(r.language), bodySize).Ceil()
}

func (r legendRow) width() int {
	width := -entryGap
	for _, entry := range r.entries {
		width += swatchSide + swatchGap + r.wordsWidth(entry) + entryGap
	}
	return width
}

// draw starts at the surface's origin.
func (r legendRow) draw(s surface) {
	left := 0
	for _, entry := range r.entries {
		entry.swatch(s, image.Rect(0, 0, swatchSide, swatchSide).Add(image.Pt(left, (legendRowHeight-swatchSide)/2)))
		left += swatchSide + swatchGap
		words := image.Rect(left, 0, left+r.wordsWidth(entry), legendRowHeight)
		s.write(words.Inset(-swatchGap), entry.words.In(r.language), bodySize, palette.Ink)
		left = words.Max.X + entryGap
	}
}
