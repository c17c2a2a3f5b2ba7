package widget

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
)

var statusClasses = [...]string{
	scene.TimeStatus:       "time",
	scene.PopulationStatus: "population",
	scene.RunningStatus:    "running",
	scene.StoppedStatus:    "stopped",
	scene.WarningStatus:    "warning",
	scene.NameStatus:       "name",
}

func (f *frame) header(h scene.Header) *dom.Node {
	statuses := dom.Element("div", "statuses")
	for _, status := range h.Status {
		if status.Kind == scene.ClassStatus { // the footer has it
			continue
		}
		words := status.Words
		if f.window.narrow() && !status.Brief.Empty() {
			words = status.Brief
		}
		if !f.moving() || status.Kind != scene.TimeStatus && status.Kind != scene.PopulationStatus {
			f.tell(f.in(status.Words))
		}
		statuses.Add(f.say("span", "status "+statusClasses[status.Kind], words))
	}
	detail := f.say("span", "detail", h.Detail)
	if h.Pages > 0 {
		detail = f.pageDots(h.Page, h.Pages)
	}
	return dom.Element("header", "",
		f.iconButton(action.Menu, "header"),
		dom.Element("h1", "", f.say("span", "chip", h.Chip), dom.Text(" "), f.say("span", "title", h.Title)),
		dom.Element("div", "facts", detail, statuses),
		dom.Element("div", "settings", f.languageButton(), f.iconButton(action.Theme, "header")),
	)
}

func (f *frame) pageDots(page, pages int) *dom.Node {
	dots := dom.Element("span", "dots").Set("role", "img").Set("aria-label", f.in(text.PageOfPages.With(page, pages)))
	for i := range pages {
		dots.Add(dom.Element("i", "").Flag("data-reached", i < page))
	}
	return dots
}

// languageButton is labeled in the language that it leads to.
func (f *frame) languageButton() *dom.Node {
	button := f.say("button", "language", text.Language).Set("lang", f.view.Language.Other().String())
	return f.zone(button, "header-language", Zone{Button: action.Language})
}
