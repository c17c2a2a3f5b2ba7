package app

import (
	"net/url"
	"strings"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/link"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// Link returns the fragment of where the learner is, for Resume or Follow. Where the app starts, it is empty.
func (a *App) Link() string {
	at := a.screen
	if at != a.tools[course.EditorTool] { // nothing else that is pushed has a link of its own
		at = a.base()
	}
	if at == a.lesson && a.lesson.AtStart() && a.homework.Empty() {
		return ""
	}
	place := a.placeOf(at)
	if maker, ok := at.(screen.Maker); ok {
		place.Work = a.store.Made(maker.Creation())
	}
	if at == a.freePlay && place.Work.IsZero() && a.received[a.freePlay.Board()] != "" {
		return a.received[a.freePlay.Board()]
	}
	return place.Fragment()
}

// placeOf returns where a screen is, with none of the learner's work.
func (a *App) placeOf(s screen.Screen) link.Place {
	switch s {
	case a.lesson:
		chapter, page := a.lesson.LinkNames()
		return link.Place{Chapter: chapter, Page: page, Short: a.lesson.Session().Short()}
	case a.challenges:
		_, page := a.challenges.LinkNames()
		return link.Place{Challenge: page}
	}
	for tool, open := range a.tools {
		if open == s {
			return link.Place{Tool: tool}
		}
	}
	return link.Place{}
}

// shareActions lists the way to a link for someone else, where there is one.
func (a *App) shareActions() []screen.Action {
	var share screen.Action
	switch {
	case a.platform.Address == "":
		return nil
	case a.screen == a.freePlay:
		share = screen.Do(action.Share, text.LinkToDrawing, func() { a.freePlay.ChooseDrawing(text.LinkToWhich, a.shareDrawing) })
	case a.screen == a.lesson, a.screen == a.challenges:
		share = screen.Do(action.Share, text.LinkToPage, a.sharePage)
	default:
		return nil
	}
	return []screen.Action{share.Ranked(action.MenuOnly)}
}

func (a *App) sharePage() { a.showLink(text.LinkToPage, a.placeOf(a.screen).Fragment(), text.SendLink) }

func (a *App) shareDrawing(drawing patterns.Pattern) {
	fragment, err := link.Drawing(drawing)
	if err != nil {
		screen.Report(a.host(), err)
		return
	}
	a.showLink(text.LinkToDrawing, fragment, text.SendDrawing)
}

func (a *App) showLink(title phrase.Phrase, fragment string, note phrase.Phrase) {
	if !opensElsewhere(a.platform.Address) {
		note = text.SendLocalLink
	}
	shown := scene.Link{Address: a.platform.Address + "#" + fragment, Note: note}
	dialog.ShowLink(a.host(), title.Capitalized(), shown, a.platform.Copy)
}

// opensElsewhere reports whether an address means the same page on another device.
func opensElsewhere(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return false
	}
	host := u.Hostname()
	return host != "localhost" && host != "::1" && !strings.HasPrefix(host, "127.")
}
