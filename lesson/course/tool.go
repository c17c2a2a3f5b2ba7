package course

import (
	"slices"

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
	ChaptersTool // the menu, for a page to offer
	EditorTool   // only where scripts can run
)

// Tools lists those that the menu always offers.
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
	ChaptersTool:   {"chapters", text.MoreChapters},
	EditorTool:     {"editor", text.EditorTitle},
}

func (t Tool) String() string { return tools[t].id }

// Title returns the tool's name on screen.
func (t Tool) Title() phrase.Phrase { return tools[t].title }

// UnmarshalText reads the name of a tool.
func (t *Tool) UnmarshalText(name []byte) (err error) {
	*t, err = phrase.Pick(string(name), append(slices.Clip(Tools), ChaptersTool)...)
	return err
}

func optionsFor(tools []Tool) []Option {
	var options []Option
	for _, tool := range tools {
		options = append(options, Option{Label: tool.Title(), Opens: tool})
	}
	return options
}

// WithEditor returns the course as it reads where the editor can be opened. A page with words for that says them in place
// of its own words and listing, and offers the editor. The course itself is not changed.
func (c Course) WithEditor() Course {
	var changed Course
	for _, original := range c {
		chapter := *original
		chapter.Pages = slices.Clone(original.Pages)
		for i, page := range chapter.Pages {
			if !page.Editor.Empty() {
				chapter.Pages[i] = page.withEditor()
			}
		}
		changed = append(changed, &chapter)
	}
	return changed
}

func (p *Page) withEditor() *Page {
	page := *p
	page.Say = p.Editor
	page.Code = Code{}
	page.Opens = append([]Tool{EditorTool}, p.Opens...)
	return &page
}
