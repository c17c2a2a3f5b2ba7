package explain

import (
	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

var symbolNames = map[scene.Symbol]phrase.Phrase{
	scene.StripesSymbol:  text.EdgeNames[engine.Dead],
	scene.CheckSymbol:    text.IsFound,
	scene.OriginalSymbol: text.IsOriginal,
	scene.EchoSymbol:     text.IsCircled,
}

// LookWords says what a square's look shows, for someone who cannot see it. It tells no more than the look does.
func LookWords(look scene.Look) phrase.Phrase {
	parts := []phrase.Phrase{text.SquareIsEmpty, symbolNames[look.Symbol]}
	if look.Alive {
		parts[0] = text.SquareIsAlive
	}
	if look.Symbol == scene.CountSymbol {
		fate := text.FateNames[look.Badge.Fate]
		if look.Badge.Blocked {
			fate = text.BriefBlocked
		}
		parts = append(parts, text.SquareCount.Of(look.Badge.Count), fate)
	}
	if look.Differs {
		parts = append(parts, text.IsDifferent)
	}
	if look.Selected || look.Boxed {
		parts = append(parts, text.IsInBox)
	}
	return phrase.List(parts...)
}
