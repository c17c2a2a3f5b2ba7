package format

import (
	"iter"
	"regexp"
	"strings"

	"lifelesson/engine/parallel"
	"lifelesson/patterns/phrase"
)

// A list of lists is turned into rows here, so that the rest of the reader need not know about brackets.

const (
	openers  = "[({"
	closers  = "])}"
	brackets = openers + closers
	listEnd  = "]" // the line of words that stands for the end of a list of rows
)

var (
	listCutShort = phrase.New("the list stops short of its closing bracket; copy the whole list",
		"リストが閉じかっこの前で切れています。リスト全体をコピーしてください")

	// listStart matches up to the first bracket of a list: at the start of a line, after "board =", or doubled.
	listStart    = regexp.MustCompile(`^\s*[\[({]|[=:：]\s*(?:new )?[\w.]*\s*[\[({]|[\[({]\s*[\[({]`)
	afterList    = regexp.MustCompile(`^[\s,;]*(?:$|#|//)`)
	quotedString = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	numpyScalar  = regexp.MustCompile(`\b(?:np|numpy)\.(?:u?int|float|str)\w*\(([^()]*)\)|\bnp\.(True|False)_`)
)

// rowsOf yields a row for each line of a text, except that a list gives one for each of its inner lists.
func rowsOf(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		finder := listFinder{text: text, exhausted: !hasOpener(text)}
		var last row
		for l := range lines(text) {
			list, inList := finder.listAt(l)
			if inList {
				if !yieldList(list, l.number, yield) {
					return
				}
				continue
			}
			if l.whole != last.whole {
				last = readRow(l)
			}
			last.line = l
			if !yield(last) {
				return
			}
		}
	}
}

// listFinder finds the lists of a text, when it is shown every line in turn.
type listFinder struct {
	text      string
	offset    int  // of the next line
	pastList  int  // the offset just past the last list
	exhausted bool // there is no use in looking further
}

// listAt reports whether a line is part of a list. It returns the whole list at its first line, and "" at the others.
func (f *listFinder) listAt(l line) (list string, inList bool) {
	start := f.offset
	f.offset += len(l.whole) + 1
	if start < f.pastList || f.exhausted {
		return "", start < f.pastList
	}
	at := findList(l)
	if at < 0 {
		return "", false
	}
	length, isList := measureList(f.text[start+at:])
	f.exhausted = length == 0 // or each bracket that never closes would scan the whole text
	if !isList {
		return "", false
	}
	f.pastList = start + at + length
	return f.text[start+at : f.pastList], true
}

// hasOpener is ContainsAny for the openers, but many times quicker on a large text.
func hasOpener(s string) bool {
	return strings.Contains(s, "[") || strings.Contains(s, "(") || strings.Contains(s, "{")
}

// findList returns where in a line a list may start, or -1.
func findList(l line) int {
	const reach = 200 // bytes; a list starts early in its line
	if !hasOpener(l.text) || l.isComment() {
		return -1
	}
	head := l.whole[:min(len(l.whole), reach)]
	match := listStart.FindStringIndex(head)
	if match == nil || bracketRow.MatchString(l.whole) || boxRow.MatchString(l.whole) {
		return -1
	}
	return match[0] + strings.IndexAny(head[match[0]:], openers)
}

// measureList returns the length of the list at the start of s, up to the end of a line, or 0 if it never closes.
// Brackets that have words after them are not a list.
func measureList(s string) (length int, isList bool) {
	var depth, deepest, lastClose int
	for whole := range strings.Lines(s) {
		parallel.Yield()
		for i := range len(whole) {
			switch whole[i] {
			case '[', '(', '{':
				depth++
				deepest = max(deepest, depth)
			case ']', ')', '}':
				depth--
				lastClose = length + i
			}
		}
		length += len(whole)
		if depth <= 0 {
			return length, deepest > 1 || afterList.MatchString(s[lastClose+1:length])
		}
	}
	return 0, false
}

// yieldList yields the rows of a list that starts on some line, with a line of words wherever a list of them ends.
func yieldList(list string, number int, yield func(row) bool) bool {
	if strings.Contains(list, "np.") {
		list = numpyScalar.ReplaceAllString(list, "$1$2")
	}
	depth := 0
	opener := byte(0) // the bracket before the rest of the list, if it opened
	for {
		i := strings.IndexAny(list, brackets)
		if i < 0 {
			return true
		}
		parallel.Yield()
		between := list[:i]
		closes := strings.IndexByte(closers, list[i]) >= 0
		more := true
		switch {
		case closes && opener != 0:
			more = yieldInner(between, opener, depth, number, yield)
		case closes, strings.Contains(between, "..."): // numpy leaves rows out of a large array
			more = yield(row{line: newLine(number, listEnd), words: true})
		}
		if !more {
			return false
		}
		number += strings.Count(between, "\n")
		if closes {
			depth--
			opener = 0
		} else {
			depth++
			opener = list[i]
		}
		list = list[i+1:]
	}
}

// yieldInner yields the rows of a list with no lists in it. It is one row, unless it holds whole rows as strings or lines.
func yieldInner(items string, opener byte, depth, number int, yield func(row) bool) bool {
	flat := strings.TrimSuffix(strings.TrimSpace(strings.ReplaceAll(items, "\n", " ")), ",")
	if flat == "" {
		return true
	}
	r := row{line: newLine(number, flat), separated: true, inList: true, inTuple: opener == '('}
	fields := strings.Split(simplify(flat), ",")
	if len(fields) == 1 {
		fields = splitItems(fields[0])
	}
	r.squares = joinFields(fields)
	r.marks, r.words = distinctMarks(r.squares)
	r.words = r.words || r.squares == notSquares

	var inner []string
	switch {
	case r.words && strings.ContainsAny(flat[:1], quotes) && !strings.Contains(flat, ":"):
		for _, quoted := range quotedString.FindAllString(flat, -1) {
			inner = append(inner, quoted[1:len(quoted)-1])
		}
	case depth == 1 && strings.Contains(strings.TrimSpace(items), "\n"):
		inner = strings.Split(strings.Trim(items, "\n"), "\n")
	default:
		return yield(r)
	}
	for _, s := range inner {
		r = readRow(newLine(number, s))
		r.inList = true
		if !yield(r) {
			return false
		}
	}
	return yield(row{line: newLine(number, listEnd), words: true})
}

// splitItems splits a list that has only space between its items, as numpy and Go print it.
func splitItems(s string) []string {
	if strings.ContainsAny(s, quotes) {
		return quotedString.FindAllString(s, -1)
	}
	return strings.Fields(s)
}

// checkListsClose fails if a list of lists never closes.
func checkListsClose(text string) error {
	if !strings.Contains(text, "[") {
		return nil
	}
	offset := 0
	for l := range lines(text) {
		if at := findList(l); at >= 0 {
			rest := text[offset+at:]
			length, _ := measureList(rest)
			if length == 0 && rest[0] == '[' && strings.ContainsAny(rest[1:], openers) {
				return l.fault(listCutShort.Err())
			}
			return nil
		}
		offset += len(l.whole) + 1
	}
	return nil
}
