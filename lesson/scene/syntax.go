package scene

import (
	"regexp"
	"slices"
	"strings"
)

// Token is a piece of a line of code.
type Token struct {
	Text string
	Kind TokenKind
}

// TokenKind decides a token's color.
type TokenKind uint8

// The kinds of token.
const (
	PlainToken TokenKind = iota
	KeywordToken
	LiteralToken
	CommentToken
)

// tokenSyntax splits a line into strings, words and numbers, the two ways to start a comment, and single characters.
var tokenSyntax = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|//|[^\x00-\x7f]+|.`)

var (
	keywords = strings.Fields(`and break class const continue def elif else for from function if import in let not of or
		return var while`)
	commentStarts = map[CodeLanguage]string{Python: "#", JavaScript: "//"}
)

// Tokens splits one line of code into keywords, literals, a comment, and the runs between them.
func (l CodeLanguage) Tokens(code string) []Token {
	var tokens []Token
	for _, at := range tokenSyntax.FindAllStringIndex(code, -1) {
		token := Token{Text: code[at[0]:at[1]]}
		last := len(tokens) - 1
		switch {
		case token.Text == commentStarts[l]:
			return append(tokens, Token{Text: code[at[0]:], Kind: CommentToken})
		case slices.Contains(keywords, token.Text):
			token.Kind = KeywordToken
		case strings.ContainsAny(token.Text[:1], `0123456789"'`):
			token.Kind = LiteralToken
		case last >= 0 && tokens[last].Kind == PlainToken:
			tokens[last].Text += token.Text
			continue
		}
		tokens = append(tokens, token)
	}
	return tokens
}
