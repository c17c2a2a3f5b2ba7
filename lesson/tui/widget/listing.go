package widget

import (
	"fmt"
	"slices"
	"strings"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
	"lifelesson/patterns/phrase"
)

// gutterWidth is the columns before a line of code: its sign, its number and a space.
const gutterWidth = 4

// lineLooks gives each mark a sign, so that it needs no color, and a pen for the whole line. Only a pen with no ink
// leaves the syntax its colors.
var lineLooks = [...]struct {
	sign string
	pen  term.Pen
}{
	scene.PlainLine:  {" ", term.Pen{Paper: palette.Panel}},
	scene.LitLine:    {"▶", selectedPen},
	scene.CursorLine: {"▶", selectedPen},
	scene.FaultyLine: {"✗", term.Pen{Ink: palette.Bad, Paper: palette.Panel}},
	scene.MendedLine: {"✓", term.Pen{Ink: palette.Good, Paper: palette.Panel, Bold: true}},
}

// listingWidth returns the columns that a listing needs.
func listingWidth(listing *scene.Listing) int {
	width := 0
	for _, code := range listing.Lines {
		width = max(width, gutterWidth+text.Width(code.Text))
	}
	return width
}

// setListing sets a listing as a panel of some width, under a row with its language and its variables.
func setListing(listing *scene.Listing, width int) []line {
	lines := []line{listingHeading(listing)}
	for _, code := range listing.Lines {
		look := lineLooks[code.Mark]
		l := line{{text: fmt.Sprintf("%s%2d ", look.sign, code.Number), pen: dimPen}}
		l = append(l, colorSyntax(code.Text, listing.Language)...)
		l = append(l, piece{text: spaces(width - l.width())})
		for i := range l {
			l[i].pen.Paper = look.pen.Paper
			if look.pen.Ink != palette.Paper {
				l[i].pen = look.pen
			}
			if listing.Pickable {
				l[i].target = action.Line(code.Number)
			}
		}
		lines = append(lines, l)
	}
	return lines
}

func listingHeading(listing *scene.Listing) line {
	title := line{{text: listing.Language.Title().In(phrase.English), pen: strongPen}}
	var watch line
	for _, variable := range listing.Watch {
		watch = append(watch, piece{text: "  " + variable.Name + "=", pen: dimPen})
		watch = append(watch, piece{text: fmt.Sprintf("%-2d", variable.Value), pen: accentPen})
	}
	const watchColumn = 12 // clear of the longest title, so that the variables keep their places as more appear
	return slices.Concat(title, line{{text: spaces(watchColumn - title.width())}}, watch)
}

var tokenPens = [...]term.Pen{
	scene.PlainToken:   plainPen,
	scene.KeywordToken: headingPen,
	scene.LiteralToken: {Ink: palette.Accent},
	scene.CommentToken: dimPen,
}

func colorSyntax(code string, language scene.CodeLanguage) line {
	var l line
	for _, token := range language.Tokens(code) {
		l = append(l, piece{text: token.Text, pen: tokenPens[token.Kind]})
	}
	return l
}

// unbreakable returns a stand-in for a span, of the same bytes and columns, in which a line will not be broken if it is code.
func unbreakable(span phrase.Span) string {
	if span.Style == phrase.Code && text.PlainASCII(span.Text) {
		return strings.Repeat("x", len(span.Text))
	}
	return span.Text
}
