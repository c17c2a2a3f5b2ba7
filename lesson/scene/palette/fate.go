package palette

import "lifelesson/engine"

// OfFate returns the colors of a count and of the square under it.
func OfFate(fate engine.Fate) (ink, fill Color) {
	switch fate {
	case engine.Survives:
		return OnSurvives, Survives
	case engine.Dies:
		return OnDies, Dies
	case engine.Born:
		return OnBorn, Born
	default:
		return Dim, Empty
	}
}

// OfCell is OfFate for a square of a board, where a birth may be blocked.
func OfCell(cell engine.Cell) (ink, fill Color) {
	if cell.Blocked() {
		return Bad, Ring
	}
	return OfFate(cell.Fate)
}

// OfStress returns the color of a stressed word, which may name a fate.
func OfStress(fate engine.Fate) Color {
	switch fate {
	case engine.Survives:
		return Good
	case engine.Dies:
		return Bad
	case engine.Born:
		return Brand
	default:
		return Accent
	}
}
