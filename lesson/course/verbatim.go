package course

import (
	"cmp"
	"reflect"
	"regexp"
	"strings"

	"lifelesson/patterns/phrase"
)

// In a text, `code` between backticks is shown as it is written, and a doubled brace or backtick stands for a single one.
// Each is masked while the claims and the rest of the markup are read.

const mask = "\uFFFC" // the object replacement character

// verbatimSyntax matches claims too, so that the end of one is never taken for half of a doubled brace.
var verbatimSyntax = regexp.MustCompile("``|\\{\\{|\\}\\}|`[^`\n]+`|" + mask + "|" + braces.String())

// maskVerbatim returns a text with a mask in place of each verbatim piece, and those pieces in order.
func maskVerbatim(source string) (masked string, pieces []phrase.Span) {
	masked = verbatimSyntax.ReplaceAllStringFunc(source, func(match string) string {
		switch {
		case match == "``" || match == "{{" || match == "}}":
			pieces = append(pieces, phrase.Span{Text: match[:1]})
		case match == mask:
			pieces = append(pieces, phrase.Span{Text: mask})
		case match[0] == '`':
			pieces = append(pieces, phrase.Span{Text: phrase.Clean(strings.Trim(match, "`")), Style: phrase.Code})
		default:
			return strings.ReplaceAll(match, mask, "")
		}
		return mask
	})
	return masked, pieces
}

// withoutVerbatim returns the part of a text that can hold claims.
func withoutVerbatim(source string) string {
	masked, _ := maskVerbatim(source)
	return masked
}

// unmask puts the pieces back among some spans. One with no style of its own takes that of the span around it.
func unmask(spans, pieces []phrase.Span) []phrase.Span {
	var whole []phrase.Span
	add := func(span phrase.Span) {
		if span.Text != "" {
			whole = append(whole, span)
		}
	}
	for _, span := range spans {
		for i, between := range strings.Split(span.Text, mask) {
			if i > 0 {
				piece := pieces[0]
				pieces = pieces[1:]
				piece.Style = cmp.Or(piece.Style, span.Style)
				add(piece)
			}
			span.Text = between
			add(span)
		}
	}
	return whole
}

// literalSyntax matches what format 1 showed as it was, and the claims to leave alone.
var literalSyntax = regexp.MustCompile(braces.String() + "|[`{}]")

// escapeVerbatim rewrites a text of format 1, which had no verbatim pieces, so that it reads as it did.
func escapeVerbatim(source string) string {
	return literalSyntax.ReplaceAllStringFunc(source, func(match string) string {
		if len(match) == 1 {
			return match + match
		}
		return match
	})
}

// mapTexts changes every text of a page.
func (p *Page) mapTexts(change func(string) string) { mapPhrases(reflect.ValueOf(p).Elem(), change) }

// mapPhrases changes every phrase in the exported fields of a value.
func mapPhrases(v reflect.Value, change func(string) string) {
	switch {
	case v.Type() == reflect.TypeFor[phrase.Phrase]():
		words, _ := reflect.TypeAssert[*phrase.Phrase](v.Addr())
		*words = words.Map(change)
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			mapPhrases(v.Index(i), change)
		}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() || field.Anonymous {
				mapPhrases(value, change)
			}
		}
	}
}

// keepLiteral makes a page of format 1 read as it did. Its title is never markup.
func (p *Page) keepLiteral() {
	title := p.Title
	p.mapTexts(escapeVerbatim)
	p.Title = title
}
