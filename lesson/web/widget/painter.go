package widget

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/picture"
	"lifelesson/patterns/phrase"
)

// The IDs of elements that a page has at most one of.
const (
	FieldID = "field" // the app's text field
	mainID  = "main"
)

// Painter draws views.
type Painter struct {
	screenActions []action.Action // the last that were a screen's, which stay in view behind a dialog
	told          []string        // by the last page
	announced     string
	place         string
	phraseEnds    memo[[]int]
	code          memo[*dom.Node]
	memories      map[string]*picture.Memory
}

// Page is a drawn view.
type Page struct {
	Root     *dom.Node
	Pictures []*picture.Picture
	Zones    Zones
	Title    string
	Style    string // of the whole document: its colors and lengths
	Place    string // changes when the user has gone somewhere else
	Focus    string // the ID of the element that should have the keyboard
	Reveal   string // the ID of an element that should be scrolled into view
}

// frame is one page while it is being drawn.
type frame struct {
	Page

	painter *Painter
	view    *scene.View
	window  Window
	field   *scene.TextField // nil for none
	now     time.Time
	told    []string
}

// Paint draws a view, with the app's text field if it has one.
func (p *Painter) Paint(view *scene.View, window Window, field *scene.TextField, now time.Time) Page {
	waiting := len(view.Actions) == 1 // a job that can only be canceled, too short so far for a dialog
	if view.Dialog == nil && !waiting {
		p.screenActions = view.Actions
	}
	f := &frame{painter: p, view: view, window: window, field: field, now: now}
	f.Zones = Zones{}
	f.Title = f.in(text.ProductName)
	f.Style = window.style(view.Theme)
	f.Focus = mainID
	if view.Scene == nil {
		f.Root = f.blank()
		return f.Page
	}
	header := view.Scene.Header
	f.Title = f.in(phrase.Join(phrase.Plain(" · "), header.Title, text.ProductName))
	f.Place = fmt.Sprint(header.Chip.EN, header.Title.EN, header.Page)
	if f.Place != p.place { // another page's cells do not grow from these
		p.place = f.Place
		p.memories = map[string]*picture.Memory{}
	}
	f.Root = dom.Element("div", "app", f.header(header), f.main(view.Scene), f.footer(), f.notice(view.Dialog == nil), f.dialog())
	f.Root.Children = slices.Insert(f.Root.Children, 0, f.announcement())
	f.Root.Flag("data-wide", window.wide()).Flag("data-narrow", window.narrow()).Flag("data-touch", f.touch())
	return f.Page
}

func (f *frame) touch() bool { return f.view.Device == phrase.Touch }

// in returns some words as plain text, in the user's language.
func (f *frame) in(words phrase.Phrase) string {
	return plain(words.Rich().For(f.view.Language, f.view.Device))
}

func plain(spans []phrase.Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	var whole strings.Builder
	for _, span := range spans {
		whole.WriteString(span.Text)
	}
	return whole.String()
}

// say returns an element that holds some words, or nil if there are none.
func (f *frame) say(tag, class string, words phrase.Phrase) *dom.Node {
	if words.Empty() {
		return nil
	}
	return dom.Element(tag, class, dom.Text(f.in(words)))
}

// blank returns a black screen, which any press ends.
func (f *frame) blank() *dom.Node {
	button := dom.Element("button", "blank").Set("aria-label", f.in(text.EndBlank))
	return dom.Element("div", "app", dom.Element("main", "", f.zone(button, mainID, Zone{}))).Keyed("blank")
}

func (f *frame) main(s *scene.Scene) *dom.Node {
	l := f.window.arrange(s)
	var kind string
	var stage, side []*dom.Node
	switch {
	case s.Summary != nil:
		kind = "play"
		stage, side = f.freePlay(s, l)
	case s.Forces != nil:
		kind = "sandbox"
		stage, side = f.sandbox(s, l)
	case s.Catalog != nil:
		kind = "gallery"
		stage, side = f.gallery(s.Catalog, l)
	case s.Thumbnails != nil:
		kind = "collection"
		stage = []*dom.Node{f.thumbnails(s.Thumbnails)}
	case s.Editor != nil:
		kind = "editor"
		stage, side = f.editor(s, l)
	case f.window.crowds(s.Listing):
		kind = "page crowded"
		stage = []*dom.Node{f.listing(s.Listing)}
		side = append(f.words(s), f.pictures(l))
	default:
		kind = "page"
		stage = []*dom.Node{f.listing(s.Listing), f.pictures(l)}
		side = f.words(s)
	}
	words := dom.Element("section", "side", side...).Set("id", "side").Set("aria-label", f.in(text.WordsName))
	main := dom.Element("main", kind, dom.Element("div", "stage", stage...), words.Set("tabindex", "0"))
	return main.Set("id", mainID).Set("tabindex", "-1").Flag("data-beside", l.beside)
}

// notice returns the place for the app's message. It is always there, so that a screen reader hears what is put in it.
func (f *frame) notice(shown bool) *dom.Node {
	place := dom.Element("div", "notice").Set("role", "status")
	if shown && !f.view.Notice.Empty() {
		place.Add(dom.Element("p", "", f.spans(f.view.Notice.Rich(), "notice")...).Keyed(f.view.Notice.EN))
	}
	return place
}
