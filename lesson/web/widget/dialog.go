package widget

import (
	"fmt"
	"strconv"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/patterns/phrase"
)

// longColumn is the most items in a column that is never folded in two.
const longColumn = 14

// dialog returns the open dialog, or nil.
func (f *frame) dialog() *dom.Node {
	d := f.view.Dialog
	if d == nil {
		return nil
	}
	f.Focus = "dialog-body"
	f.Reveal = ""
	body := dom.Element("div", "dialog-body").Set("id", "dialog-body").Set("tabindex", "-1")
	switch {
	case d.List != nil:
		body.Add(f.list(d.List)...)
	case d.Prompt != nil:
		body.Add(f.textField(d.Prompt.Field, d.Title).Set("id", FieldID))
		f.Focus = FieldID
		body.Add(dom.Element("p", "wrong", f.spans(d.Prompt.Fault.Rich(), "fault")...).Set("role", "alert"))
	case d.Rules != nil:
		note := dom.Element("p", "aside", f.spans(d.Rules.Note.Rich(), "note")...)
		body.Add(f.ruleCard(&d.Rules.Card, "dialog"), f.dialogColumn(d.Rules.Named, 0), note)
	case d.Link != nil:
		link := dom.Element("textarea", "field").Set("id", "link").Set("value", d.Link.Address).Flag("readonly", true)
		body.Add(f.say("p", "intro", d.Link.Note), link.Set("aria-labelledby", "dialog-title"))
	case d.Busy != nil:
		body.Add(dom.Element("progress", "").Set("aria-label", f.in(d.Title)))
	}
	var closer *dom.Node
	buttons := dom.Element("div", "dialog-buttons")
	for _, a := range f.view.Actions {
		switch {
		case a.ID == action.Cancel:
			closer = f.button(a, "icon-button", "dialog", iconOf(a)).Set("aria-label", f.in(a.Label.Capitalized()))
		case a.Rank == action.Primary && !a.AtCursor:
			buttons.Add(f.labeledButton(a, "action prominent", "dialog"))
		}
	}
	title := dom.Element("h2", "", f.spans(d.Title.Rich(), "title")...).Set("id", "dialog-title")
	box := dom.Element("div", "box", dom.Element("div", "dialog-heading", title, closer), body, buttons, f.notice(true))
	n := dom.Element("dialog", "", box.Set("data-zone", "none")).Set("aria-labelledby", "dialog-title")
	if d.List != nil && len(d.List.Columns) > 1 {
		n.Flag("data-columns", true).Flag("data-long", len(d.List.Columns[0].Items) > longColumn)
	}
	n.Flag("data-prompt", d.Prompt != nil)
	return f.zone(n, "dialog", Zone{Target: action.Outside{}}).Keyed(d.Title.EN)
}

func (f *frame) list(list *scene.List) []*dom.Node {
	var intro *dom.Node
	columns := dom.Element("div", "columns")
	note := list.Note
	for i, column := range list.Columns {
		columns.Add(f.dialogColumn(column, i))
		if column.Focused && len(column.Items) > 0 && column.Items[column.Selected].Note == list.Note {
			note = phrase.Phrase{} // it stands under its item
		}
	}
	if !note.Empty() {
		intro = dom.Element("p", "intro", f.spans(note.Rich(), "intro")...)
	}
	return []*dom.Node{intro, columns}
}

// dialogColumn returns a column whose selection has the keyboard.
func (f *frame) dialogColumn(column scene.Column, index int) *dom.Node {
	place := fmt.Sprint("item-", index)
	if column.Focused {
		f.Focus = place + "-" + strconv.Itoa(column.Selected)
		f.Reveal = f.Focus
	}
	return f.column(column, place, func(i int) action.Target { return action.Item{Column: index, Index: i} })
}

// column returns items to choose among. Its place is the start of their IDs.
func (f *frame) column(column scene.Column, place string, targetOf func(index int) action.Target) *dom.Node {
	n := dom.Element("div", "column").Flag("data-long", len(column.Items) > longColumn)
	for i, item := range column.Items {
		switch {
		case item.Heading && item.Label.Empty():
			n.Add(dom.Element("hr", ""))
		case item.Heading:
			n.Add(f.say("h3", "", item.Label))
		default:
			if i > 0 && column.Items[i-1].Note == item.Note {
				item.Note = phrase.Phrase{}
			}
			button := f.item(item).Flag("data-highlight", column.Focused && i == column.Selected)
			n.Add(f.zone(button, place+"-"+strconv.Itoa(i), Zone{Target: targetOf(i), Hovers: true}))
		}
	}
	return n
}

func (f *frame) item(item scene.Item) *dom.Node {
	var lead, key *dom.Node
	label := item.Label
	switch {
	case item.Number != 0:
		lead = dom.Element("span", "number", dom.Text(strconv.Itoa(item.Number)))
	case item.Action != action.None:
		lead = iconOf(action.Action{ID: item.Action, Label: item.Label})
		key = f.shortcut(item.Action)
		label = label.Capitalized()
	}
	words := dom.Element("span", "words", f.say("span", "lead", item.Lead), f.say("span", "", label), f.say("small", "", item.Note))
	button := dom.Element("button", "item", lead, words, f.say("span", "trailing", item.Trailing), f.tick(item.Check), key)
	return button.Flag("data-noted", !item.Note.Empty())
}

// tick returns the tick of something that is done, or nil.
func (f *frame) tick(check scene.Check) *dom.Node {
	if check != scene.Checked {
		return nil
	}
	return dom.Element("span", "tick", icon(checkIcon)).Set("role", "img").Set("aria-label", f.in(text.IsDone))
}
