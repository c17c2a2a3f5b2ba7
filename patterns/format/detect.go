package format

import (
	"strings"
	"unicode/utf8"

	"lifelesson/patterns/phrase"
)

// Example ends the message for a text with no pattern. No other message has more than one line.
const Example = "\n.O.\n..O\nOOO"

var (
	noPattern = phrase.New(
		"found no pattern; use RLE or another Life format, or write a grid with O for live and . for dead, like this:\n.O.\n..O\nOOO",
		"パターンが見つかりません。RLEなどのライフゲームの形式を使うか、生きたセルをO、空きマスを.として、次のように書いてください。\n.O.\n..O\nOOO")
	noMCell = phrase.New("MCell files are not supported; open this one in Golly and save it as RLE",
		"MCell形式には対応していません。Gollyで開いて、RLEで保存し直してください")
)

// ErrNoPattern is the error for a text with nothing like a pattern in it.
var ErrNoPattern = noPattern.Err()

// detect tells the format from the first line that only one format could have. With no such line, it is a grid.
func detect(text string) (parser, error) {
	var first line  // the first that is not empty or a comment
	var header line // an RLE header that has no cells yet
	var sawHeader bool
	var sawLabel bool // a #Life line
	var sawBlock bool // a #P line
	for l := range lines(text) {
		switch {
		case strings.HasPrefix(l.text, macrocellLabel):
			return parseMacrocell, nil
		case strings.HasPrefix(l.text, "#MCell"):
			return nil, l.fault(noMCell.Err())
		case isLifeLabel(l):
			sawLabel = true
		case startsBlock(l):
			sawBlock = true
		case !l.hasCells():
			continue
		case isRLECells(l), header.exists() && mayFollowHeader(l):
			return parseRLE, nil
		case isRLEHeader(l) && hasRuleOrCells(l), sawHeader && hasRowEnd(l):
			return parseRLE, nil
		case isRLEHeader(l):
			header = l
			sawHeader = true
		case sawLabel && startsLikePair(l): // the cells outrank the version in the label
			return parseLife106, nil
		case sawLabel, sawBlock && only(l.text, plainMarks):
			return parseLife105, nil
		default:
			header = line{} // it was a size above a grid
			if !first.exists() {
				first = l
			}
		}
	}
	switch {
	case header.exists(), looksLikeRLE(first):
		return parseRLE, nil
	case sawLabel:
		return parseLife105, nil
	case strings.ContainsRune(text, 0), strings.TrimSpace(text) == "[]":
		return nil, ErrNoPattern
	}
	return parseGrid, nil
}

// hasRuleOrCells reports whether a header is more than an x and a y, which a grid may have above it too.
func hasRuleOrCells(header line) bool {
	return strings.Count(header.text, "=") > 2 || strings.ContainsAny(header.text, "$!")
}

// hasRowEnd reports whether a line has RLE's $ in it, and is not a shell's prompt.
func hasRowEnd(l line) bool { return strings.Index(l.text, "$") > 0 && !strings.Contains(l.text, " ") }

// mayFollowHeader reports whether the line after an x = is RLE's cells, perhaps mistyped, and not a grid or a program.
func mayFollowHeader(l line) bool {
	hasItems := strings.ContainsAny(l.text, "boA") && mostly(l.text, rleMarks+".ABCDE") && !strings.Contains(l.text, "=")
	return hasItems || strings.ContainsAny(l.text, "$!")
}

// looksLikeRLE reports whether a first line is RLE with no header, no end or a slip in it. The parser can then say where.
func looksLikeRLE(l line) bool {
	if l.text == "$" || strings.ContainsAny(l.text, spaces+separators) || !mostly(l.text, rleMarks) {
		return false
	}
	uncounted := within(l.text, "bo") && strings.Contains(l.text, "b")
	return uncounted || rleItem.MatchString(l.text) || strings.ContainsAny(l.text, "$!") && !hasWord(l.text)
}

// nothingFound returns the error for a text with no grid. It points at a row that just misses, if there is one.
func nothingFound(text string) error {
	const enough = 1000
	for l := range lines(text[:min(len(text), maxDressed)]) {
		// It may be ■ text in another encoding.
		if i := strings.IndexRune(l.text, utf8.RuneError); i >= 0 && l.hasCells() {
			return l.faultAt(i, badBytes.Err())
		}
		for _, marks := range []string{plainMarks, bitMarks, squareMarks} {
			i := strings.IndexFunc(l.text, func(r rune) bool { return !strings.ContainsRune(marks+spaces+separators+brackets, r) })
			seen := strings.Map(dropSeparators, l.text)
			isNearRow := len(seen) > 2 && mostly(seen, marks+brackets) && !hasWord(l.text) && !sizeLine.MatchString(l.text)
			if i >= 0 && l.hasCells() && isNearRow {
				return l.badMark(i, gridAdvice)
			}
		}
		if l.number == enough {
			break
		}
	}
	return ErrNoPattern
}
