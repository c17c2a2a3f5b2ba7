package app

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// welcome greets a learner who has been here before. On the lesson's first page it offers their work, and anywhere
// else it says where that is. With homework, everyone starts at its list.
func (a *App) welcome() {
	if !a.homework.Empty() {
		a.openHomework()
		return
	}
	if !a.record.HasWork() && a.record.Name == "" {
		return
	}
	greeting := text.WelcomeBack
	if a.record.Name != "" {
		greeting = text.WelcomeBackTo.With(a.record.Name)
	}
	session := a.lesson.Session()
	kind := session.Attempt().Page().Kind()
	controls := session.Attempt().Controls()
	busy := controls.Touch && kind != course.Poke{} || len(controls.Options) > 0 // the page needs Enter for itself
	if a.screen != a.lesson || session.Place() != (guide.Place{}) || busy {
		a.Notify(phrase.Sentences(greeting, text.WorkIsSaved))
		return
	}
	var offers []dialog.Item
	for _, item := range a.continueItems() {
		offers = append(offers, dialog.Item{Label: text.ContinueAt.With(item.Trailing), Do: item.Do})
	}
	if a.record.HasWork() {
		offers = append(offers, dialog.Item{Label: text.SeeMyWork, Do: a.openHome})
	} else {
		offers = append(offers, dialog.Item{Label: text.StartLesson, Do: func() { a.goTo(a.lesson) }})
	}
	if a.record.Name != "" {
		offers = append(offers, dialog.Item{Label: text.NotMe.With(a.record.Name), Do: a.offerLearners})
	}
	a.goTo(&welcomePage{Screen: a.lesson, greeting: greeting, offers: offers, leave: func() { a.goTo(a.lesson) }})
}

// welcomePage is the lesson's first page, with some offers under it. Whatever turns the page still does, so a clicker
// starts from the beginning.
type welcomePage struct {
	*guide.Screen

	greeting  phrase.Phrase
	offers    []dialog.Item
	highlight int
	leave     func()
}

func (w *welcomePage) Show(view *scene.View) {
	w.Screen.Show(view)
	s := view.Scene
	if w.pokes() { // its question asks for a key that the offers have taken
		s.Prose = slices.DeleteFunc(s.Prose, func(p scene.Paragraph) bool { return p.Tone == scene.Asking })
		s.Boards[0].Cursor = nil
	}
	s.Say(scene.Right, w.greeting)
	for i, offer := range w.offers {
		s.Options = append(s.Options, scene.Option{Label: offer.Label, Number: i + 1})
	}
	s.Highlight = w.highlight
}

func (w *welcomePage) pokes() bool { return w.Session().Attempt().Controls().Touch }

func (w *welcomePage) Actions() []screen.Action {
	own := []screen.Action{
		screen.Do(action.Confirm, text.Choose, func() { w.choose(w.highlight) }).AtTheCursor(),
		{ID: action.Next, Label: text.FromTheStart, Do: w.next},
		{ID: action.Move, Label: text.Move, Do: w.move},
		{ID: action.Number, Label: text.Choose, Rank: action.Unlisted, Do: func(r action.Request) { w.choose(r.Number - 1) }},
	}
	skips := func(a screen.Action) bool { return a.ID == action.SlideShow } // that would turn the page under the offers
	return slices.Concat(own, slices.DeleteFunc(w.Screen.Actions(), skips))
}

func (w *welcomePage) next(r action.Request) {
	next, _ := findAction(w.Screen.Actions(), action.Next)
	w.leave()
	if !w.pokes() {
		next.Do(r)
	}
}

// move goes up and down the offers. Right goes on, since some clickers send that.
func (w *welcomePage) move(r action.Request) {
	w.highlight = (w.highlight + r.Direction.Y + len(w.offers)) % len(w.offers)
	if r.Direction.X > 0 {
		w.next(r)
	}
}

func (w *welcomePage) choose(index int) {
	if index >= 0 && index < len(w.offers) {
		w.highlight = index
		w.offers[index].Do()
	}
}

func (w *welcomePage) Point(p action.Pointer) {
	if _, onBoard := p.Target.(action.Square); onBoard && p.Gesture == action.Press && w.pokes() {
		w.leave()
		w.Screen.Point(p)
	}
	option, ok := p.Target.(action.Option)
	if !ok || option < 0 || int(option) >= len(w.offers) {
		return
	}
	w.highlight = int(option)
	if p.Gesture == action.Press {
		w.choose(w.highlight)
	}
}
