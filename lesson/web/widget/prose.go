package widget

import (
	"strconv"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/patterns/phrase"
)

var toneClasses = [...]string{
	scene.Telling:    "telling",
	scene.Asking:     "asking",
	scene.Right:      "right",
	scene.Wrong:      "wrong",
	scene.Surprise:   "surprise",
	scene.Aside:      "aside",
	scene.Inspected:  "inspected",
	scene.Suggesting: "suggesting",
	scene.Typed:      "",
}

// words returns all that a page says.
func (f *frame) words(s *scene.Scene) []*dom.Node {
	var typed *dom.Node
	if f.field != nil && f.view.Dialog == nil && s.Editor == nil {
		typed = f.screenField(*f.field, text.WriteNamePrompt)
	}
	prose, inspected := f.paragraphs(s)
	return []*dom.Node{
		dom.Element("div", "talk", prose, typed, f.options(s), inspected),
		dom.Element("div", "reference", f.ruleCard(s.RuleCard, "card"), f.table(s.Table), f.legend(s)),
	}
}

// paragraphs returns the prose, and apart from it what is said about the cursor, which changes as a mouse moves.
func (f *frame) paragraphs(s *scene.Scene) (prose, inspected *dom.Node) {
	prose = dom.Element("div", "prose")
	inspected = dom.Element("div", "inspection")
	for i, paragraph := range s.Prose {
		id := "paragraph-" + strconv.Itoa(i)
		p := dom.Element("p", toneClasses[paragraph.Tone], f.spans(paragraph.Words, id)...).Flag("data-joined", paragraph.Joined)
		said := f.spoken(paragraph.Words)
		switch paragraph.Tone {
		case scene.Typed: // the text field shows it
		case scene.Inspected:
			inspected.Add(p)
			if !f.moving() {
				f.tell(said)
			}
		case scene.Right, scene.Wrong, scene.Surprise:
			prose.Add(p.Set("id", id).Keyed(said))
			f.Reveal = id
			f.tellFirst(said)
		default:
			prose.Add(p)
			if s.Summary == nil && s.Forces == nil || !f.moving() {
				f.tell(said)
			}
		}
	}
	return prose, inspected
}

func (f *frame) options(s *scene.Scene) *dom.Node {
	if len(s.Options) == 0 {
		return nil
	}
	options := dom.Element("div", "options").Set("role", "group").Set("aria-label", f.in(text.AnswersName)).Set("id", "options")
	var labels []phrase.Phrase
	widest := 0
	for i, option := range s.Options {
		widest = max(widest, text.Width(f.in(option.Label)))
		var key *dom.Node
		if !option.Numeric && !f.touch() {
			key = dom.Element("kbd", "", dom.Text(strconv.Itoa(option.Number))).Set("aria-hidden", "true")
		}
		button := dom.Element("button", "option", key, f.say("span", "", option.Label))
		if option.Chosen {
			button.State("aria-pressed", true).Add(icon(checkIcon))
		}
		button.Flag("data-numeric", option.Numeric).Flag("data-highlight", i == s.Highlight && !f.touch())
		labels = append(labels, option.Label)
		options.Add(f.zone(button, "option-"+strconv.Itoa(i), Zone{Target: action.Option(i)}))
	}
	f.tell(f.in(text.Labeled.With(text.AnswersName, phrase.List(labels...)).Plain()))
	if s.Highlight >= 0 && s.Highlight < len(labels) && !f.touch() {
		f.tell(f.in(labels[s.Highlight]))
	}
	if !f.touch() && !s.Options[0].Numeric {
		widest += 4
	}
	if len(s.Options) > 3 { // two columns, even if a label wraps
		widest = min(widest, 12)
	}
	return options.Set("style", "--widest:"+strconv.Itoa(widest)) // all get one size, which favors none
}

func (f *frame) legend(s *scene.Scene) *dom.Node {
	if len(s.Legend) == 0 {
		return nil
	}
	legend := dom.Element("ul", "legend").Set("aria-label", f.in(text.LegendName)).Flag("data-card", s.Card)
	for _, c := range s.Legend {
		badge := dom.Element("b", "badge", dom.Text(scene.BadgeOf(c.Sample).String()))
		badge.Set("style", f.colored(palette.OfFate(c.Sample.Fate))).Set("aria-hidden", "true")
		legend.Add(dom.Element("li", "", badge, f.say("span", "", c.Name), f.say("span", "when", c.When)))
	}
	return legend
}

func (f *frame) table(t *scene.Table) *dom.Node {
	if t == nil {
		return nil
	}
	headings := dom.Element("tr", "")
	for _, name := range t.Inputs {
		headings.Add(f.say("th", "", name))
	}
	for _, name := range t.Outputs {
		headings.Add(f.say("th", "output", name))
	}
	body := dom.Element("tbody", "")
	for i, row := range t.Rows {
		cells := dom.Element("tr", "").State("aria-current", i == t.Current)
		for column := range t.Inputs {
			cells.Add(dom.Element("td", "", dom.Text(row.Inputs.Digit(column))))
		}
		for column := range t.Outputs {
			cells.Add(dom.Element("td", "output", dom.Text(row.Outputs.Digit(column))))
		}
		body.Add(cells)
	}
	return dom.Element("table", "truth", dom.Element("thead", "", headings), body)
}

// textField returns a text field. Its value travels apart from the page, since the browser edits it.
func (f *frame) textField(field scene.TextField, name phrase.Phrase) *dom.Node {
	tag := "input"
	if field.Multiline {
		tag = "textarea"
	}
	n := dom.Element(tag, "field").Set("aria-label", f.in(name)).Set("placeholder", f.in(field.Placeholder))
	return n.Set("autocomplete", "off").Set("autocapitalize", "off").Set("autocorrect", "off").Set("spellcheck", "false")
}

// screenField returns the text field of a screen, which a dialog's takes over from. On a touch screen it waits for a
// tap, since the keyboard would hide half the page.
func (f *frame) screenField(field scene.TextField, name phrase.Phrase) *dom.Node {
	n := f.textField(field, name).Flag("readonly", f.field == nil)
	if f.view.Dialog != nil {
		return n
	}
	if !f.touch() {
		f.Focus = FieldID
	}
	return n.Set("id", FieldID)
}
