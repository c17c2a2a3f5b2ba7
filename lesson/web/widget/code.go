package widget

import (
	"strconv"
	"strings"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/patterns/phrase"
)

var (
	tokenClasses = [...]string{scene.KeywordToken: "keyword", scene.LiteralToken: "literal", scene.CommentToken: "comment"}
	lineClasses  = [...]string{
		scene.PlainLine:  "line",
		scene.LitLine:    "line lit",
		scene.CursorLine: "line cursor",
		scene.FaultyLine: "line faulty",
		scene.MendedLine: "line mended",
	}
	lineNames = map[scene.LineMark]phrase.Phrase{scene.FaultyLine: text.IsFaulty, scene.MendedLine: text.IsMended}
)

// listing returns a program under its language and its variables, or nil for none.
func (f *frame) listing(listing *scene.Listing) *dom.Node {
	if listing == nil {
		return nil
	}
	heading := dom.Element("div", "listing-heading", f.say("b", "", listing.Language.Title()))
	for _, variable := range listing.Watch {
		value := dom.Element("b", "", dom.Text(strconv.Itoa(variable.Value)))
		heading.Add(dom.Element("code", "variable", dom.Text(variable.Name+" = "), value))
	}
	columns := strconv.Itoa(int(listingSize(listing).x / characterSize))
	n := dom.Element("div", "listing", heading).Set("style", "--characters:"+columns)
	for _, line := range listing.Lines {
		n.Add(f.codeLine(listing, line))
	}
	return n
}

func (f *frame) codeLine(listing *scene.Listing, line scene.CodeLine) *dom.Node {
	statement := strings.TrimLeft(line.Text, " ")
	code := f.code(listing.Language, statement)
	number := strconv.Itoa(line.Number)
	indent := dom.Element("code", "", dom.Text(strings.TrimSuffix(line.Text, statement)))
	mark := f.say("span", "unseen", lineNames[line.Mark])
	parts := []*dom.Node{dom.Element("span", "number", dom.Text(number)), indent, code, mark}
	if line.Mark != scene.PlainLine {
		f.tell(number + " " + statement)
	}
	if !listing.Pickable {
		return dom.Element("div", lineClasses[line.Mark], parts...).State("aria-current", line.Mark == scene.LitLine)
	}
	return f.zone(dom.Element("button", lineClasses[line.Mark], parts...), "line-"+number, Zone{Target: action.Line(line.Number)})
}

// code returns one line of a program in its colors.
func (f *frame) code(language scene.CodeLanguage, line string) *dom.Node {
	return f.painter.code.get(string(language)+line, func() *dom.Node {
		code := dom.Element("code", "")
		for _, token := range language.Tokens(line) {
			n := dom.Text(token.Text)
			if token.Kind != scene.PlainToken {
				n = dom.Element("span", tokenClasses[token.Kind], n)
			}
			code.Add(n)
		}
		return code
	})
}

// editor returns the learner's program, and the verdict on it.
func (f *frame) editor(s *scene.Scene, l layout) (stage, side []*dom.Node) {
	// The text field is clear, and lies over the same lines with their numbers and colors.
	lines := dom.Element("div", "lines").Set("aria-hidden", "true")
	for i, line := range strings.Split(s.Editor.Source, "\n") {
		lines.Add(dom.Element("div", "", dom.Element("span", "number", dom.Text(strconv.Itoa(i+1))), f.code(scene.JavaScript, line)))
	}
	source := f.screenField(scene.TextField{Multiline: true}, s.Editor.Name).Flag("data-code", true)
	program := dom.Element("div", "program", dom.Element("div", "", lines, source))

	side = append(f.words(s), f.pictures(l))
	for _, quote := range s.Editor.Quotes {
		quoted := dom.Element("pre", "", dom.Text(strings.Join(quote.Lines, "\n")))
		side = append(side, dom.Element("div", "quote", f.say("b", "", quote.Title), quoted))
	}
	return []*dom.Node{program}, side
}
