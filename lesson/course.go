// Package lesson is the course with no terminal in it: chapters, pages, tasks and diagnosis.
package lesson

import (
	"io/fs"
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/content"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Course is chapters in order.
type Course []*Chapter

// BuiltIn returns the course that comes with the program.
func BuiltIn() (course Course, err error) {
	names, err := fs.Glob(content.Files, "[0-9]*.toml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		chapter, err := Load(content.Files, name)
		if err != nil {
			return nil, err
		}
		course = append(course, chapter)
	}
	return course, nil
}

// Find returns the index of the chapter with this number or ID.
func (c Course) Find(name string) (int, error) {
	var ids []string
	for i, chapter := range c {
		if strings.EqualFold(name, chapter.ID) || name == strconv.Itoa(i+1) {
			return i, nil
		}
		ids = append(ids, chapter.ID)
	}
	return 0, text.NoSuchChapter.With(name, len(c), strings.Join(ids, ", ")).Err()
}

// Chapter is one lesson file.
type Chapter struct {
	Format    int     `toml:"format"`
	ID        string  `toml:"id"`
	Title     Phrase  `toml:"title"`
	Projector bool    `toml:"projector"` // every page must fit a 53x15 window
	Board     Board   `toml:"board"`     // for pages that name no cells of their own
	Pages     []*Page `toml:"page"`

	source source
}

// Kind is what a page has the learner do.
type Kind uint8

// The kinds of page.
const (
	Tell   Kind = iota // read
	Choose             // choose an answer
	Pick               // find some squares
	Draw               // draw the next generation, or a board that meets a goal
	Step               // step through generations
)

func (k Kind) String() string { return [...]string{"tell", "choose", "pick", "draw", "step"}[k] }

// UnmarshalText reads the name of a kind.
func (k *Kind) UnmarshalText(name []byte) (err error) {
	*k, err = phrase.Pick(string(name), Tell, Choose, Pick, Draw, Step)
	return err
}

// Page is one idea and one action. docs/lessons.md describes each field.
type Page struct {
	ID     string `toml:"id"`
	Kind   Kind   `toml:"kind"`
	Title  Phrase `toml:"title"`
	Say    Phrase `toml:"say"`
	Ask    Phrase `toml:"ask"`
	Reveal Phrase `toml:"reveal"`
	Card   bool   `toml:"card"`

	Board      Board      `toml:"board"`
	Particles  *Particles `toml:"particles"`
	Beside     *Mistake   `toml:"beside"`
	Counts     Counts     `toml:"counts"`
	CountsThen *Counts    `toml:"counts_then"`
	Marked     []Square   `toml:"marked"`
	Cursor     *Square    `toml:"cursor"`
	Outline    bool       `toml:"outline"`
	Trace      bool       `toml:"trace"`
	Opens      []Tool     `toml:"opens"`

	Steps   int            `toml:"steps"`
	Speed   playback.Speed `toml:"speed"`
	Running bool           `toml:"running"`
	Leap    bool           `toml:"leap"`
	Edit    bool           `toml:"edit"`
	Notes   []Note         `toml:"note"`

	Fact     *Fact    `toml:"fact"`
	Choices  []Choice `toml:"choice"`
	Remember string   `toml:"remember"`
	Recall   string   `toml:"recall"`

	Find *Fact `toml:"find"`

	Goal     *Goal    `toml:"goal"`
	Hints    []Phrase `toml:"hint"`
	Solution *Change  `toml:"solution"`

	worlds   []*engine.World // one for each edge; never changed
	start    *engine.World   // the cells as drawn, before any generation has passed
	solution *engine.World
}

// Choice is one answer to a question.
type Choice struct {
	Label Phrase `toml:"label"`
	Is    Value  `toml:"is"` // the value of the page's fact that this answer stands for
	Right bool   `toml:"right"`
	Reply Phrase `toml:"reply"`
}

// Value is the value of a fact. A lesson file may write a number with or without quotes.
type Value string

// UnmarshalText reads a value.
func (v *Value) UnmarshalText(value []byte) error {
	*v = Value(value)
	return nil
}

// Note is what a step page says from one generation on.
type Note struct {
	Generation int     `toml:"generation"`
	Say        Phrase  `toml:"say"`
	Cursor     *Square `toml:"cursor"`
}

// World returns the page's first board. Callers must not change it.
func (p *Page) World() *engine.World { return p.worlds[0] }

// frame returns the board as drawn. On the plane, it is the part that is shown.
func (p *Page) frame() engine.Space { return p.start.Space() }
