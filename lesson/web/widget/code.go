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
	code := dom.Element("code", "")
	statement := strings.TrimLeft(line.Text, " ")
	for _, token := range listing.Language.Tokens(statement) {
		n := dom.Text(token.Text)
		if token.Kind != scene.PlainToken {
			n = dom.Element("span", tokenClasses[token.Kind], n)
		}
		code.Add(n)
	}
	number := strconv.Itoa(line.Number)
	indent := dom.Element("code", "", dom.Text(strings.TrimSuffix(line.Text, statement)))
	parts := []*dom.Node{dom.Element("span", "number", dom.Text(number)), indent, code, f.say("span", "unseen", lineNames[line.Mark])}
	if !listing.Pickable {
		return dom.Element("div", lineClasses[line.Mark], parts...).State("aria-current", line.Mark == scene.LitLine)
	}
	return f.zone(dom.Element("button", lineClasses[line.Mark], parts...), "line-"+number, Zone{Target: action.Line(line.Number)})
}

// editor returns the learner's program, and the verdict on it.
func (f *frame) editor(s *scene.Scene, l layout) (stage, side []*dom.Node) {
	var numbers strings.Builder
	lines := strings.Count(s.Editor.Source, "\n") + 1
	for i := range lines {
		numbers.WriteString(strconv.Itoa(i+1) + "\n")
	}
	source := f.screenField(scene.TextField{Multiline: true}, s.Editor.Name).Set("wrap", "off").Flag("data-code", true)
	margin := dom.Element("pre", "numbers", dom.Text(numbers.String())).Set("aria-hidden", "true")
	program := dom.Element("div", "program", margin, source).Set("style", "--lines:"+strconv.Itoa(lines))

	side = append(f.words(s), f.pictures(l))
	for _, quote := range s.Editor.Quotes {
		lines := dom.Element("pre", "", dom.Text(strings.Join(quote.Lines, "\n")))
		side = append(side, dom.Element("div", "quote", f.say("b", "", quote.Title), lines))
	}
	return []*dom.Node{program}, side
}
