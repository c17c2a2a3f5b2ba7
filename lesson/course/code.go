package course

import (
	"cmp"
	"slices"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Limits that keep a listing quick to lay out. A window holds far less.
const (
	maxCodeLines = 99
	maxCodeBytes = 4000
)

const tabWidth = 4

// codeKeys are the keys of a page that shows a program. docs/code.md describes them.
type codeKeys struct {
	Code    Code             `toml:"code"`
	Lines   *Lines           `toml:"lines"`
	Focus   *Square          `toml:"focus"`
	Mistake *explain.Mistake `toml:"mistake"` // what the program does wrong

	moments []moment // of the run that Lines describes
}

// Code is some source code: one text, or one for each programming language. It is never markup.
type Code struct {
	Python     string `toml:"python"`
	JavaScript string `toml:"javascript"`

	unnamed string // in a language that the lesson does not name
}

// UnmarshalText reads code that is written just once.
func (c *Code) UnmarshalText(source []byte) error {
	*c = Code{unnamed: string(source)}
	return nil
}

// Empty reports whether there is no code.
func (c Code) Empty() bool { return c == Code{} }

// Switchable reports whether the code is written in both languages.
func (c Code) Switchable() bool { return c.Python != "" && c.JavaScript != "" }

// In returns the source in the wanted language or, failing that, in the one that there is, and says which that is.
func (c Code) In(wanted scene.CodeLanguage) (source string, language scene.CodeLanguage) {
	switch {
	case c.JavaScript != "" && (wanted == scene.JavaScript || c.Python == ""):
		return c.JavaScript, scene.JavaScript
	case c.Python != "":
		return c.Python, scene.Python
	}
	return c.unnamed, ""
}

// lines returns the source's lines as they are written, without any empty ones at its end.
func (c Code) lines(wanted scene.CodeLanguage) []string {
	source, _ := c.In(wanted)
	return strings.Split(strings.TrimRight(source, " \t\r\n"), "\n")
}

// listing returns the code as a scene shows it.
func (c Code) listing(wanted scene.CodeLanguage) *scene.Listing {
	_, language := c.In(wanted)
	listing := &scene.Listing{Language: language}
	for i, line := range c.lines(wanted) {
		listing.Lines = append(listing.Lines, scene.CodeLine{Number: i + 1, Text: printable(line)})
	}
	return listing
}

// printable turns a line's tabs into spaces, and drops whatever could steer a terminal.
func printable(line string) string {
	var shown strings.Builder
	for part := range strings.SplitSeq(line, "\t") {
		part = phrase.Clean(part)
		shown.WriteString(text.Pad(part, (text.Width(part)/tabWidth+1)*tabWidth))
	}
	return strings.TrimRight(shown.String(), " ")
}

// checkSize returns an error if the code is past the limits in some language.
func (c Code) checkSize() error {
	for _, language := range scene.CodeLanguages {
		source, _ := c.In(language)
		if len(source) > maxCodeBytes || len(c.lines(language)) > maxCodeLines {
			return text.CodeTooLong.With(maxCodeLines, phrase.Number(maxCodeBytes)).Err()
		}
	}
	return nil
}

// checkLine returns an error unless the code has a line of that number in every language.
func (c Code) checkLine(number int) error {
	shortest := maxCodeLines
	for _, language := range scene.CodeLanguages {
		shortest = min(shortest, len(c.lines(language)))
	}
	if number < 1 || number > shortest {
		return text.NoSuchLine.With(shortest).Err()
	}
	return nil
}

// prepareCode checks the keys that any page with a program can have, and works out its run.
func (p *Page) prepareCode(budget *budget) error {
	if err := p.Code.checkSize(); err != nil {
		return atKey("code", err)
	}
	switch {
	case p.Lines != nil && p.kind != (Trace{}) && p.kind != (Choose{}):
		return p.unusable("lines")
	case p.Lines != nil:
		return p.prepareRun(budget)
	case p.Focus != nil:
		return p.unusable("focus")
	case p.Mistake != nil && p.kind != (Debug{}):
		return p.unusable("mistake")
	}
	return nil
}

// codeLanguages returns the languages that make a difference to the page's scenes.
func (p *Page) codeLanguages() []scene.CodeLanguage {
	if p.Code.Switchable() {
		return scene.CodeLanguages
	}
	return scene.CodeLanguages[:1]
}

// ShowsBoards reports whether the page shows Life. A listing with only an empty board to read beside it stands alone.
func (p *Page) ShowsBoards() bool {
	onlyRead := p.kind == (Tell{}) || p.kind == (Choose{})
	alone := !p.Code.Empty() && p.Lines == nil && onlyRead && cmp.Or(p.Board.Cells, p.Board.Pattern) == ""
	return p.Particles == nil && !alone
}

// readingIn is an observer that only has a programming language.
type readingIn struct {
	unobserved

	language scene.CodeLanguage
}

func (r readingIn) CodeLanguage() scene.CodeLanguage { return r.language }

// SwitchCodeLanguage shows listings in the other language, on this page and on all others.
func (a *Attempt) SwitchCodeLanguage() { a.observer.ChoseCodeLanguage(a.CodeLanguage().Other()) }

// CodeLanguage returns the language that the learner reads listings in.
func (a *Attempt) CodeLanguage() scene.CodeLanguage {
	if chosen := a.observer.CodeLanguage(); slices.Contains(scene.CodeLanguages, chosen) {
		return chosen
	}
	return scene.CodeLanguages[0]
}

// listing returns the page's code with nothing marked, or nil if it has none.
func (a *Attempt) listing() *scene.Listing {
	if a.page.Code.Empty() {
		return nil
	}
	return a.page.Code.listing(a.CodeLanguage())
}

// showCode finishes a scene that has a listing. Its boards are labeled from 0, as the code counts.
func (a *Attempt) showCode(s *scene.Scene) {
	if a.playhead != nil {
		a.showRun(s)
	}
	if !a.page.ShowsBoards() {
		s.Boards = nil
	}
	for i := range s.Boards {
		IndexFromZero(&s.Boards[i])
		if a.Controls().Asking { // the code is there to say which squares are neighbors
			s.Boards[i].LightsNeighbors = false
		}
	}
}

// IndexFromZero labels a board's rows and columns as a list of lists has them. It has no place for a ghost ring.
func IndexFromZero(board *scene.Board) {
	board.Names = engine.Space{}
	board.Numbered = true
	board.Ghosts = false
}

// inlineCode returns a piece of code, styled for a sentence.
func inlineCode(source phrase.Phrase) phrase.Rich { return source.Styled(phrase.Code) }
