// Package editor is the screen on which a learner writes Life's step in JavaScript, and has it checked.
package editor

import (
	"crypto/rand"
	"strings"
	"unicode/utf8"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/grader"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// mostCharacters bounds a program, since the record that holds it is rewritten as the learner types.
const mostCharacters = 10_000

// Screen is the editor. It is pushed, and pops itself.
type Screen struct {
	host    screen.Host
	scripts grader.ScriptRunner

	work
	replaced *work // what Undo brings back, until the next edit
}

// work is the program in the editor. It enters the record at its first edit, so only looking at one displaces nothing.
type work struct {
	typed   string
	draft   string   // its ID in the record; empty until it is edited
	verdict *verdict // of its last check, or nil
}

// New opens the learner's latest program, or the starter.
func New(host screen.Host, scripts grader.ScriptRunner) *Screen {
	e := &Screen{host: host, scripts: scripts}
	e.typed = e.starter()
	if programs := host.Record().Programs; len(programs) > 0 {
		e.typed = programs[0].Source
	}
	return e
}

func (e *Screen) starter() string { return grader.ScriptStarter(e.host.Language()) }

func isStarter(source string) bool {
	return source == grader.ScriptStarter(phrase.English) || source == grader.ScriptStarter(phrase.Japanese)
}

// source returns the program. The comments of an untouched starter follow the language.
func (e *Screen) source() string {
	if isStarter(e.typed) {
		return e.starter()
	}
	return e.typed
}

// TextField returns the program.
func (e *Screen) TextField() scene.TextField {
	return scene.TextField{Value: e.source(), Multiline: true}
}

// SetText changes the program and saves it, unless that would make it too long.
func (e *Screen) SetText(source string) {
	source = plainQuotes.Replace(source)
	if source == e.source() {
		return
	}
	if utf8.RuneCountInString(source) > mostCharacters {
		e.host.Notify(text.EditorTooLong.With(phrase.Number(mostCharacters)))
		return
	}
	if e.draft == "" {
		e.draft = rand.Text()
	}
	e.typed = source
	e.replaced = nil
	e.host.Note(learner.Record{Programs: e.host.Record().Programs.Written(e.draft, source, e.host.Now())})
}

// Actions lists the check, the ways to another program, and the way out.
func (e *Screen) Actions() []screen.Action {
	actions := []screen.Action{screen.Do(action.Submit, text.Check, e.check)}
	if e.replaced != nil {
		actions = append(actions, screen.Do(action.Undo, text.Undo, e.undo))
	}
	if !isStarter(e.typed) {
		actions = append(actions, screen.Do(action.Reset, text.Reset, e.reset))
	}
	if len(e.earlier()) > 0 {
		actions = append(actions, screen.Do(action.Open, text.EditorEarlier, e.offerEarlier).Ranked(action.Secondary))
	}
	return append(actions, screen.Do(action.Cancel, text.Close, e.host.Pop))
}

// Point does nothing: the boards are only evidence.
func (e *Screen) Point(action.Pointer) {}

// replace puts another program in the editor. Edits to it make a new draft.
func (e *Screen) replace(source string) {
	e.replaced = new(e.work)
	e.work = work{typed: source}
}

func (e *Screen) reset() {
	e.replace(e.starter())
	e.host.Notify(text.EditorWasNew.With(text.Undo))
}

func (e *Screen) undo() {
	e.work = *e.replaced
	e.replaced = nil
}

// earlier lists the saved programs other than the one that is showing.
func (e *Screen) earlier() []dialog.Item {
	var items []dialog.Item
	for _, program := range e.host.Record().Programs {
		if program.Source != e.typed {
			items = append(items, dialog.Item{
				Label:    phrase.Plain(program.Edited.Local().Format("2006-01-02 15:04")),
				Trailing: text.EditorLines.Of(strings.Count(strings.TrimSpace(program.Source), "\n") + 1),
				Do:       func() { e.replace(program.Source) },
			})
		}
	}
	return items
}

func (e *Screen) offerEarlier() {
	dialog.OpenList(e.host, text.EditorEarlier.Capitalized(), e.earlier())
}

// Show sets the view's scene.
func (e *Screen) Show(view *scene.View) {
	s := &scene.Scene{
		Header:    scene.Header{Title: text.EditorTitle, Detail: scene.JavaScript.Title()},
		Editor:    &scene.Editor{Name: text.EditorName, Source: e.source()},
		Highlight: scene.NoHighlight,
	}
	view.Scene = s
	if e.verdict == nil {
		s.Say(scene.Asking, text.EditorTask)
		s.Say(scene.Telling, text.EditorHow.With(text.Check))
		s.Say(scene.Suggesting, text.EditorLogTip)
		return
	}
	e.verdict.show(s)
	if e.verdict.source != e.typed {
		s.Say(scene.Aside, text.EditorChanged)
	}
}

// plainQuotes undoes what a tablet's keyboard does to the quotes that a learner types.
var plainQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")
