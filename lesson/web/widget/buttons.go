package widget

import (
	"slices"
	"strconv"

	"lifelesson/lesson/action"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/patterns/phrase"
)

func find(actions []action.Action, id action.ID) (found action.Action, ok bool) {
	i := slices.IndexFunc(actions, func(a action.Action) bool { return a.ID == id })
	if i < 0 {
		return found, false
	}
	return actions[i], true
}

// button returns the button of an action. Its place keeps its ID apart from that of any other button for it.
func (f *frame) button(a action.Action, class, place string, children ...*dom.Node) *dom.Node {
	button := dom.Element("button", class, children...)
	return f.zone(button, place+"-action-"+strconv.Itoa(int(a.ID)), Zone{Button: a.ID})
}

func (f *frame) labeledButton(a action.Action, class, place string) *dom.Node {
	return f.button(a, class, place, iconOf(a), f.say("span", "label", a.Label.Capitalized()), f.shortcut(a.ID))
}

// iconButton returns a button with no words, or nil if the screen does not offer its action.
func (f *frame) iconButton(id action.ID, place string) *dom.Node {
	a, offered := find(f.painter.screenActions, id)
	if !offered {
		return nil
	}
	name := f.in(a.Label.Capitalized())
	return f.button(a, "icon-button", place, iconOf(a)).Set("aria-label", name).Set("title", name)
}

// shortcut returns an action's key, for someone who has keys and room.
func (f *frame) shortcut(id action.ID) *dom.Node {
	shortcut := keymap.Shortcuts[id]
	if f.touch() || f.window.narrow() || f.field != nil && shortcut.Typed || shortcut.Name.Empty() {
		return nil
	}
	if id == action.Submit && f.view.Scene.Editor != nil {
		shortcut.Name = phrase.Plain("Ctrl+Enter")
	}
	return f.say("kbd", "", shortcut.Name).Set("aria-hidden", "true")
}

var (
	// notInFooter lists the actions whose buttons are elsewhere, or that only the menu needs.
	notInFooter = []action.ID{action.Menu, action.Help, action.Language, action.ZoomIn, action.ZoomOut}
	// backward lists those that stand at the left, and always have room.
	backward = []action.ID{action.Cancel, action.Back, action.PageUp}
	// forward lists those that can stand at the right.
	forward = []action.ID{action.Next, action.Run, action.Confirm, action.Submit, action.PageDown}
	// telling lists the labels of a way on that gives something away. It is never the button that stands out.
	telling = []phrase.Phrase{text.Reveal, text.ShowMe, text.Hint}
)

const mostButtons = 7

// footer shows the few actions that matter most. The first stands out at the right, and the ways back are at the left.
func (f *frame) footer() *dom.Node {
	var back, others []action.Action
	for _, a := range f.painter.screenActions {
		onBoard := a.ID == action.Fit && f.view.Scene.Summary != nil
		switch {
		case a.Rank != action.Primary || a.AtCursor || onBoard || slices.Contains(notInFooter, a.ID):
		case slices.Contains(backward, a.ID):
			back = append(back, a)
		default:
			others = append(others, a)
		}
	}
	others = others[:f.fitting(back, others)]
	left := dom.Element("div", "back")
	middle := dom.Element("div", "others")
	var first *dom.Node
	for _, a := range back {
		left.Add(f.labeledButton(a, "action", "footer"))
	}
	for i, a := range others {
		switch {
		case i > 0 || !slices.Contains(forward, a.ID):
			middle.Add(f.labeledButton(a, "action", "footer"))
		case slices.Contains(telling, a.Label) || len(f.view.Scene.Options) > 0 && a.Label != text.Next:
			first = f.labeledButton(a, "action first", "footer")
		default:
			first = f.labeledButton(a, "action first prominent", "footer")
		}
	}
	return dom.Element("nav", "footer", left, f.classStatus(), middle, first).Set("aria-label", f.in(text.ActionsName))
}

// classStatus says what has become of a pupil's vote, or is nil. In the footer it is always in view, and moves nothing.
func (f *frame) classStatus() *dom.Node {
	for _, status := range f.view.Scene.Header.Status {
		if status.Kind == scene.ClassStatus {
			f.tell(f.in(status.Words))
			return f.say("p", "ballot", status.Words)
		}
	}
	return nil
}

// fitting returns how many of some buttons fit in the footer beside those that must.
func (f *frame) fitting(must, may []action.Action) int {
	room := f.window.body().x - 2
	for i, a := range slices.Concat(must, may) {
		room -= f.buttonWidth(a)
		if i > len(must) && (room < 0 || i >= mostButtons) {
			return i - len(must)
		}
	}
	return len(may)
}

// buttonWidth estimates a footer button's width in rems, on the wide side.
func (f *frame) buttonWidth(a action.Action) float64 {
	label := float64(text.Width(f.in(a.Label)))
	switch {
	case f.window.narrow(): // the label is small, and under the icon
		return max(0.39*label+1, 3.6)
	case f.touch():
		return 0.52*label + 4
	}
	return 0.52*label + 5.2 + 0.42*float64(text.Width(f.in(keymap.Shortcuts[a.ID].Name)))
}
