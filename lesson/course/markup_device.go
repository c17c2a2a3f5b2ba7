package course

import (
	"regexp"
	"strings"

	"lifelesson/lesson/keymap"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// A text names a key as {key Tab}, and words a part for each device as {keyboard}Click{touch}Tap{end}. No braces nest, so
// a wording can hold claims and keys. Both become the marks of package phrase.
var (
	keySyntax      = regexp.MustCompile(`[{｛]key(?:[ 　]+([^{}｛｝=＝]*?))?[ 　]*[}｝]`)
	wordingsSyntax = regexp.MustCompile(`[{｛](keyboard|touch|end)[}｝]`)
	wordingsOrder  = regexp.MustCompile(`^(?:keyboard (?:touch )?end )*$`)

	wordingMarks = map[string]string{"keyboard": phrase.KeyboardWording, "touch": phrase.TouchWording, "end": phrase.WordingsEnd}
)

// markDevices turns a text's keys and wordings into marks. Its verbatim pieces must be masked.
func markDevices(source string) string {
	source = keySyntax.ReplaceAllString(source, phrase.KeyStart+"${1}"+phrase.KeyEnd)
	return wordingsSyntax.ReplaceAllStringFunc(source, func(tag string) string { return wordingMarks[strings.Trim(tag, "{}｛｝")] })
}

// checkDevices reports the first fault in a text's keys and wordings. Its verbatim pieces must be masked.
func checkDevices(source string) error {
	for _, key := range keySyntax.FindAllStringSubmatch(source, -1) {
		if _, known := keymap.Named(key[1]); !known {
			return text.NoSuchKey.With(key[0]).Err()
		}
	}
	var order strings.Builder
	for _, tag := range wordingsSyntax.FindAllStringSubmatch(source, -1) {
		order.WriteString(tag[1] + " ")
	}
	if !wordingsOrder.MatchString(order.String()) {
		return text.BadWordings.Err()
	}
	return nil
}

// A key that a text names with no markup, and what shows that it is one: "press Space", "the Tab key", "Spaceで".
var (
	mentionSyntax = regexp.MustCompile(`(\b[Tt]he )?\b(Space|Tab|Backspace|Esc)\b( key\b| bar\b| ?キー)?`)
	pressBefore   = regexp.MustCompile(`(?i)\bpress(?:es|ing)? $`)
	pressAfter    = regexp.MustCompile(`^ ?(?:を押|をお[さしすせそ]|で(?:[^すしあは]|$))`) // not です, でした, である or では
	longerBefore  = regexp.MustCompile(`(?:[+＋]|[A-Z]\w* )$`)                // Shift+Tab, Outer Spaceで
	longerAfter   = regexp.MustCompile(`^(?:[-+＋]\w| [A-Z]| ships?\b)`)
)

// markMentions marks the keys that a text names in plain words. On touch the button stands alone, with no "the" or "key".
func markMentions(source string) string {
	var marked strings.Builder
	done := 0
	for _, match := range mentionSyntax.FindAllStringSubmatchIndex(source, -1) {
		article := source[match[0]:match[4]]
		noun := source[match[5]:match[1]]
		if !meansKey(nearEnd(source[:match[0]]), article, noun, source[match[1]:]) {
			continue
		}
		marked.WriteString(source[done:match[0]])
		marked.WriteString(keyboardOnly(article) + phrase.KeyStart + source[match[4]:match[5]] + phrase.KeyEnd + keyboardOnly(noun))
		done = match[1]
	}
	return marked.String() + source[done:]
}

// meansKey reports whether a word such as Space is meant as a key, by the words around it. In doubt it is not.
func meansKey(before, article, noun, after string) bool {
	switch {
	case longerAfter.MatchString(after):
		return false
	case article != "":
		return noun != ""
	case pressBefore.MatchString(before):
		return true
	}
	return !longerBefore.MatchString(before) && (noun != "" || pressAfter.MatchString(after))
}

func keyboardOnly(words string) string {
	if words == "" {
		return ""
	}
	return phrase.KeyboardWording + words + phrase.WordingsEnd
}
