package format

import (
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// A Life 1.06 file has the x and y of one cell on each line.
const numberMarks = "+-" + digits

var pairAdvice = phrase.New("write the x and y of one cell on each line, like -1 2", "-1 2 のように、1行に1つずつセルのxとyを書いてください")

// startsLikePair reports whether a line that is not empty starts with a number. The parser finds any fault in the rest.
func startsLikePair(l line) bool { return strings.ContainsAny(l.text[:1], numberMarks) }

func parseLife106(m *metadata, text string) (cellReader, error) {
	if err := m.readComments(text); err != nil {
		return nil, err
	}
	return func(b *builder) error { return readLife106Cells(b, text) }, nil
}

func readLife106Cells(b *builder, text string) error {
	for l := range lines(text) {
		// Programs disagree on whether a #P moves the pairs after it, so it is refused, and not passed over.
		if !l.hasCells() && !startsBlock(l) {
			continue
		}
		numbers, _, _ := strings.Cut(l.text, "#")
		at, ok := parsePair(numbers)
		if !ok {
			return badPair(l)
		}
		if err := b.addRun(at, 1); err != nil {
			return l.fault(err)
		}
	}
	return nil
}

// badPair returns the error for a line that is not a pair. It points at the first mark that no number has, if any.
func badPair(l line) error {
	if rest := strings.TrimLeft(l.text, numberMarks+spaces); rest != "" {
		return l.badMark(len(l.text)-len(rest), pairAdvice)
	}
	return l.fault(notACell.With(excerpt(l.text), pairAdvice).Err())
}

// writeLife106 writes no comments, which the format's stricter readers refuse.
func writeLife106(out *output, w *engine.World) {
	out.write("#Life 1.06\n")
	// Give up at once if even the shortest lines would not fit.
	if w.Population()*len("0 0\n") > maxText {
		out.full = true
	}
	for p := range w.Cells() {
		if out.full {
			return
		}
		out.write(strconv.Itoa(p.X) + " " + strconv.Itoa(p.Y) + "\n")
	}
}
