package course

import (
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Tool is a screen outside the course, which a page or the menu can open.
type Tool uint8

// The tools.
const (
	NoTool Tool = iota
	CompareTool
	GalleryTool
	ChallengesTool
	PlayTool
	ParticlesTool
)

// Tools lists every tool.
var Tools = []Tool{CompareTool, GalleryTool, ChallengesTool, PlayTool, ParticlesTool}

var tools = [...]struct {
	id    string
	title phrase.Phrase
}{
	CompareTool:    {"compare", text.CompareTitle},
	GalleryTool:    {"gallery", text.GalleryTitle},
	ChallengesTool: {"challenges", text.ChallengesTitle},
	PlayTool:       {"play", text.PlayTitle},
	ParticlesTool:  {"particles", text.ParticlesTitle},
}

func (t Tool) String() string { return tools[t].id }

// Title returns the tool's name on screen.
func (t Tool) Title() phrase.Phrase { return tools[t].title }

// UnmarshalText reads the name of a tool.
func (t *Tool) UnmarshalText(name []byte) (err error) {
	*t, err = phrase.Pick(string(name), Tools...)
	return err
}
