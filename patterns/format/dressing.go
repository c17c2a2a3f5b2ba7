package format

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lifelesson/engine/parallel"
)

// This file takes away what people and programs put on the same lines as a pattern. Every line keeps its number.

// maxDressed is the longest text that is searched for dressing. A longer one was not typed or copied from a screen.
const maxDressed = 1 << 20

const fence = "```"

var (
	quoting    = regexp.MustCompile(`(?m)^ *(?:(?:>|&gt;) ?)+`)
	tagLine    = regexp.MustCompile(`(?im)^[ \t]*(?:` + codeTag + `|~~~\w+)+[ \t]*$`)
	inlineTag  = regexp.MustCompile(`(?i)` + codeTag + `|<br ?/?>`)
	escapeCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\x1bc`)
	colorCode  = regexp.MustCompile(`\x1b\[[0-9;]*[1-9][0-9;]*m`)
	rowLabel   = regexp.MustCompile(`^[\s|│\["]*(?i:row ?|[ry]=?|行)?(\d{1,4}|[A-Za-z])(?:行目?)?"?(?:\s*[:：|│)]|,?\]\s|\.\s|[,;\s])`)
	prompt     = regexp.MustCompile(`^.*[:：?？>=] ?`)
)

const codeTag = `\[/?code\]|</?(?:pre|code|nowiki)\b[^<>\n]*>`

// withoutMarkup takes away the quoting and the tags of a mail, a forum post or a wiki page.
func withoutMarkup(text string) string {
	if len(text) > maxDressed {
		return text
	}
	if strings.Contains(text, ">") || strings.Contains(text, "&gt;") {
		text = quoting.ReplaceAllString(text, "")
	}
	if !strings.ContainsAny(text, "<[~") {
		return text
	}
	all := strings.Split(text, "\n")
	for i, s := range all {
		parallel.Yield()
		if tagLine.MatchString(s) {
			all[i] = fence
		} else if !newLine(i, s).isComment() {
			all[i] = inlineTag.ReplaceAllString(s, "")
		}
	}
	return strings.Join(all, "\n")
}

// undress takes from a grid's text its escape codes, its frame, the labels of its rows and columns, and a prompt before its first
// row. If width is not 0, any row of that width may follow a prompt.
func undress(text string, width int) string {
	if len(text) > maxDressed {
		return text
	}
	parallel.Yield()
	all := strings.Split(escapeCode.ReplaceAllString(text, ""), "\n")
	for i := 0; i < len(all); i++ {
		parallel.Yield()
		removeFrame(all, i)
		i += removeLabels(all, i)
	}
	for i := range all {
		parallel.Yield()
		if width == 1 {
			all[i] = cmp.Or(wordMark(all[i]), all[i]) // 0.0 is not three marks
		}
		removePrompt(all, i, width)
	}
	return strings.Join(all, "\n")
}

// removeFrame takes away a frame whose top is all[top], and whose marks could be taken for squares: one of # or *, or
// one of - with | at its sides. Other frames are rules and bars, which the rows pass over.
func removeFrame(all []string, top int) {
	const minWidth = 5
	edge := strings.TrimSpace(all[top])
	if len(edge) < minWidth || !strings.ContainsAny(edge[:1], "#*-") || !within(edge, edge[:1]) {
		return
	}
	side := strings.Replace(edge[:1], "-", "|", 1)
	var inside []string
	for _, s := range all[top+1:] {
		s = strings.TrimSpace(s)
		if s == edge || len(s) < 2 || !strings.HasPrefix(s, side) || !strings.HasSuffix(s, side) {
			break
		}
		inside = append(inside, s[1:len(s)-1])
	}
	bottom := top + 1 + len(inside)
	if bottom == len(all) || strings.TrimSpace(all[bottom]) != edge {
		return
	}
	// A ring of live cells has only dead squares in it, or more of its own mark.
	squares := union("", strings.Join(inside, ""))
	if strings.Contains(squares, side) || utf8.RuneCountInString(squares) < 2 || within(squares, " .-") {
		return
	}
	for i, s := range inside {
		all[top+1+i] = "|" + s + "|"
	}
	all[top] = fence
	all[bottom] = fence
}

// removeLabels takes the labels off the rows that count up from all[first], and returns how many lines it went on by.
func removeLabels(all []string, first int) int {
	start, _, ok := cutLabel(all[first])
	if !ok || start > 1 && start != 'A' && start != 'a' {
		return 0
	}
	rests := map[int]string{}
	last := first
	for i := first; i < len(all); i++ {
		parallel.Yield()
		label, rest, ok := cutLabel(all[i])
		if ok && label == start+len(rests) {
			rests[i] = rest
			last = i
		} else if !newLine(i, all[i]).isRule() {
			break
		}
	}
	heading := first - 1
	if heading > 0 && newLine(heading, all[heading]).isRule() {
		heading--
	}
	columns := 0
	if heading >= 0 {
		columns = countsUp(all[heading])
	}
	width := readRow(newLine(first, rests[first])).width()
	// Labels of 0 and 1 alone could be squares, unless the columns have labels too.
	sure := len(rests) > 2 || len(rests) == 2 && (start > 0 || !readRow(newLine(first, all[first])).couldBeRow())
	if !sure && (columns != width || columns < 3) {
		return 0
	}
	for i, rest := range rests {
		all[i] = rest
	}
	if columns > 0 && columns >= width {
		all[heading] = fence
	}
	return last - first
}

// cutLabel splits a line into a number or a letter, and the row after it.
func cutLabel(s string) (label int, rest string, ok bool) {
	match := rowLabel.FindStringSubmatch(s)
	if match == nil {
		return 0, "", false
	}
	rest = s[len(match[0]):]
	if _, isPair := parseInt(strings.Trim(rest, spaces+closers+",")); isPair && len(strings.TrimSpace(rest)) < 3 {
		return 0, "", false
	}
	r := readRow(newLine(0, rest))
	return ordinal(match[1]), rest, r.couldBeRow() || r.isBlank() && r.squares != "" || strings.Contains(rest, "[")
}

// ordinal returns the value of a number such as 2 or col2, or else the code of a label's last character.
func ordinal(label string) int {
	if n, err := strconv.Atoi(strings.TrimLeftFunc(label, unicode.IsLetter)); err == nil {
		return n
	}
	last, _ := utf8.DecodeLastRuneInString(label)
	return int(last)
}

// countsUp returns how many labels of columns a line ends with, such as 0 1 2, ABC or 8 9 0 1. One word may come first.
func countsUp(s string) int {
	labels := fieldsOf(simplify(s))
	if len(labels) == 1 {
		labels = strings.Split(labels[0], "")
	}
	n := min(len(labels), 1)
	for ; n < len(labels); n++ {
		before := ordinal(labels[len(labels)-n-1])
		after := ordinal(labels[len(labels)-n])
		if after != before+1 && (before != 9 || after != 0) {
			break
		}
	}
	if n < len(labels)-1 {
		return 0
	}
	return n
}

// removePrompt takes away words such as "Next board:" that a program printed with no line end before a row.
func removePrompt(all []string, i, width int) {
	const minWidth = 3 // "Generation: 10" does not end with a row
	if !strings.ContainsAny(all[i], ":：?？>=") || newLine(i, all[i]).isComment() {
		return
	}
	rest := readRow(newLine(i, all[i][len(prompt.FindString(all[i])):]))
	isDeadRow := rest.isBlank() && len(rest.squares) > 1
	followsRow := i > 0 && readRow(newLine(i, all[i-1])).couldBeRow()
	if followsRow || !rest.couldBeRow() && !isDeadRow {
		return
	}
	length := utf8.RuneCountInString(rest.squares)
	fits := width > 0 && (rest.width() == width || length == width)
	if i+1 < len(all) && length >= minWidth && rest.couldBeRow() {
		next := readRow(newLine(i, all[i+1]))
		alike := next.couldBeRow() && utf8.RuneCountInString(union(rest.marks, next.marks)) <= 2
		fits = fits || alike && utf8.RuneCountInString(next.squares) == length && (width > 0 || !isNumber(rest.text))
	}
	if fits {
		all[i] = rest.whole
	}
}

// isNumber reports whether s is a whole number as people write one, with no 0 in front.
func isNumber(s string) bool { return s != "" && within(s, digits) && (s == "0" || s[0] != '0') }
