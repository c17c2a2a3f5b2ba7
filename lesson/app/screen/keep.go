package screen

import (
	"strings"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/playback"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// KeepBoard keeps a design as one of the learner's creations, with the author and comments of a pattern.
func KeepBoard(host Host, origin learner.Origin, name phrase.Phrase, design playback.LifeDesign, about patterns.Pattern) {
	if design.World == nil {
		host.Withdraw(design.ID)
		return
	}
	host.Keep(learner.Creation{ID: design.ID, Origin: origin, Name: learner.Name(name)}, func() (string, error) {
		pattern := about
		pattern.World = design.World.World()
		return designText(pattern, format.Tightest(pattern.World))
	})
}

// RLE returns a pattern as the text of a design, which starts at generation 0. It takes over the pattern's world.
func RLE(pattern patterns.Pattern) (string, error) { return designText(pattern, format.RLE) }

func designText(pattern patterns.Pattern, f format.Format) (string, error) {
	pattern.World.SetGeneration(0)
	var text strings.Builder
	err := format.Write(&text, pattern, f)
	return text.String(), err
}
