package app

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// homeworkPage lies under the homework's list, so that closing the list does not lead into what was not set.
type homeworkPage struct {
	app       *App
	picture   scene.Board // a front end needs one to lay a page out
	highlight int
}

func newHomeworkPage(a *App) *homeworkPage {
	return &homeworkPage{app: a, picture: scene.NewBoard(patternOr(nil, "glider").World)}
}

func (h *homeworkPage) offers() []dialog.Item {
	return []dialog.Item{{Label: text.SeeHomework, Do: h.app.openHomework}, {Label: text.HandIn, Do: h.app.handIn}}
}

func (h *homeworkPage) Show(view *scene.View) {
	s := &scene.Scene{Header: scene.Header{Chip: h.app.homeworkTitle(), Title: h.app.homeworkDone()}, Highlight: h.highlight}
	s.Boards = []scene.Board{h.picture}
	view.Scene = s
	if h.app.dialog != nil { // the list says the same
		return
	}
	s.Say(scene.Telling, h.app.homeworkAdvice())
	for i, offer := range h.offers() {
		s.Options = append(s.Options, scene.Option{Label: offer.Label, Number: i + 1})
	}
}

func (h *homeworkPage) Actions() []screen.Action {
	return []screen.Action{
		screen.Do(action.Confirm, text.Choose, func() { h.choose(h.highlight) }).AtTheCursor(),
		{ID: action.Move, Label: text.Move, Do: h.move},
		{ID: action.Number, Label: text.Choose, Rank: action.Unlisted, Do: func(r action.Request) { h.choose(r.Number - 1) }},
		{ID: action.Next, Label: text.Next, Rank: action.Unlisted, Do: h.next},
	}
}

// next opens the first thing that is left to do. A held key stays at the list, as it never turns a page.
func (h *homeworkPage) next(r action.Request) {
	left := h.app.unfinished()
	if len(left) == 0 || r.Repeat != action.Fresh {
		h.app.openHomework()
		return
	}
	left[0].Do()
}

func (h *homeworkPage) move(r action.Request) {
	offers := len(h.offers())
	h.highlight = (h.highlight + r.Forward() + offers) % offers
}

func (h *homeworkPage) choose(index int) {
	if offers := h.offers(); index >= 0 && index < len(offers) {
		offers[index].Do()
	}
}

func (h *homeworkPage) Point(p action.Pointer) {
	option, ok := p.Target.(action.Option)
	if !ok || option < 0 || int(option) >= len(h.offers()) {
		return
	}
	h.highlight = int(option)
	if p.Gesture == action.Press {
		h.choose(h.highlight)
	}
}
