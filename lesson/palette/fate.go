package palette

import "lifelesson/engine"

// OfFate returns the colors of a count and of the tile under it.
func OfFate(fate engine.Fate) (ink, tile Color) {
	pair := [...][2]Color{
		engine.StaysEmpty: {Dim, Empty},
		engine.Survives:   {OnSurvives, Survives},
		engine.Dies:       {OnDies, Dies},
		engine.Born:       {OnBorn, Born},
	}[fate]
	return pair[0], pair[1]
}

// OfCell is OfFate for a square of a board, where a birth may be blocked.
func OfCell(cell engine.Cell) (ink, tile Color) {
	if cell.Blocked() {
		return Bad, Ring
	}
	return OfFate(cell.Fate)
}
