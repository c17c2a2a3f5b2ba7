package lesson

import (
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Tool is a screen outside the course, which a page or the menu can open.
type Tool uint8

// The tools.
const (
	CompareTool Tool = iota
	GalleryTool
	ChallengesTool
	PlayTool
	ParticlesTool
)

// Tools lists every tool.
var Tools = []Tool{CompareTool, GalleryTool, ChallengesTool, PlayTool, ParticlesTool}

func (t Tool) String() string {
	return [...]string{"compare", "gallery", "challenges", "play", "particles"}[t]
}

// Title returns the tool's name on screen.
func (t Tool) Title() Phrase {
	return [...]Phrase{text.CompareTitle, text.GalleryTitle, text.ChallengesTitle, text.PlayTitle, text.ParticlesTitle}[t]
}

// UnmarshalText reads the name of a tool.
func (t *Tool) UnmarshalText(name []byte) (err error) {
	*t, err = phrase.Pick(string(name), Tools...)
	return err
}
