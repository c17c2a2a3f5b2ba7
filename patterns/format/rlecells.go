package format

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// RLE's cells are a list of items. An item is an optional count and a tag: "3o" is three live cells.

// maxCount is the width of the infinite plane.
const maxCount = 2*engine.MaxCoordinate + 1

var (
	rleAdvice = phrase.New("RLE has b for dead, o for live, $ for the next row and ! for the end",
		"RLEでは、空きマスはb、生きたセルはo、次の行は$、終わりは!で書いてください")
	zeroCount = phrase.New("a count cannot be 0; remove the item, or correct its count", "個数に0は使えません。その部分を消すか、個数を直してください")
	cutShort  = phrase.New("the cells stop short here, so the text was probably cut short; fetch or copy it all, up to its !",
		"セルのデータが途中で切れています。最後の!までそろったものを使ってください")
)

func (f *rleFile) readCells(b *builder) error {
	r := itemReader{meta: f.meta, builder: b}
	last := f.header
	for l := range lines(f.text) {
		if l.number == f.header.number {
			l = f.headerCells
		} else if l.number < f.cellsStart {
			continue
		}
		if strings.HasPrefix(l.text, fence) {
			break
		}
		if l.text == "" || l.text[0] == '#' {
			continue
		}
		last = l
		if err := r.readLine(l); err != nil {
			return err
		}
		if r.ended {
			return nil
		}
	}
	// The ! is optional, but a count needs its tag, and a header that gives a size needs that many rows.
	headerAlone := last == f.header && f.size != engine.Point{}
	if r.hasCount || headerAlone || r.at.Y+1 < f.size.Y {
		return last.fault(cutShort.Err())
	}
	return nil
}

// itemReader reads items a line at a time. A line may end anywhere, even inside a count.
type itemReader struct {
	meta    *metadata
	builder *builder

	at       engine.Point // where the next item starts
	count    int          // the digits read so far of the next item
	hasCount bool
	ended    bool // it has read the !
}

func (r *itemReader) readLine(l line) error {
	for i := 0; i < len(l.text) && !r.ended; {
		if !r.hasCount {
			cells, width, size := scanStrip(l.text[i:])
			// If the cells do not fit, go on a character at a time, to find the one at fault.
			if size > 0 && r.addStrip(cells, width) {
				i += size
				continue
			}
		}
		size, err := r.readCharacter(l, i)
		if err != nil {
			return err
		}
		i += size
	}
	return nil
}

// addStrip adds some cells and moves past them, or else reports that they do not fit.
func (r *itemReader) addStrip(cells uint64, width int) bool {
	if err := r.builder.addStrip(engine.Strip{At: r.at, Bits: cells}); err != nil {
		return false
	}
	r.at.X += width
	return true
}

// readCharacter reads the character at l.text[i], and returns its size in bytes.
func (r *itemReader) readCharacter(l line, i int) (size int, err error) {
	c := l.text[i]
	switch {
	case isDigit(c):
		err = r.readDigit(c)
	case c == '!':
		r.ended = true
	case r.isTag(c):
		err = r.readTag(c)
	default:
		character, size := utf8.DecodeRuneInString(l.text[i:])
		if !strings.ContainsRune(spaces, character) {
			return 0, l.badMark(i, rleAdvice)
		}
		return size, nil
	}
	if err != nil {
		return 0, l.faultAt(i, err)
	}
	return 1, nil
}

func (r *itemReader) readDigit(digit byte) error {
	r.count = r.count*10 + int(digit-'0')
	r.hasCount = true
	if r.count > maxCount {
		return tooFar.Err()
	}
	return nil
}

// isTag reports whether c ends an item. The capitals are numbered states, and Life has only the first.
func (r *itemReader) isTag(c byte) bool {
	switch c {
	case '$', 'b', '.', 'o', 'x', 'y', 'z', 'A':
		return true
	}
	return r.meta.lastState > liveState && 'A' <= c && c <= 'X'
}

// readTag carries out an item.
func (r *itemReader) readTag(tag byte) error {
	if r.hasCount && r.count == 0 {
		return zeroCount.Err()
	}
	n := max(r.count, 1)
	r.count = 0
	r.hasCount = false
	if tag == '$' {
		r.at = engine.Pt(0, r.at.Y+n)
		return nil
	}
	start := r.at
	r.at.X += n
	alive, err := r.meta.isAlive(stateOf(tag))
	if !alive {
		return err
	}
	return r.builder.addRun(start, n)
}

// stateOf returns the numbered state that a cell's tag stands for.
func stateOf(tag byte) int {
	switch tag {
	case 'b', '.':
		return deadState
	case 'o', 'x', 'y', 'z':
		return liveState
	}
	return liveState + int(tag-'A')
}

// characterClass says what a character is to scanStrip.
type characterClass struct {
	value     uint8 // of a digit
	common    bool  // it is b, o or a digit other than 0
	tag, live int8  // masks: -1 for yes, and 0 for no
}

var characterClasses = classifyCharacters()

func classifyCharacters() [256]characterClass {
	const yes = -1
	var classes [256]characterClass
	for value, digit := range digits {
		classes[digit] = characterClass{value: uint8(value), common: value > 0}
	}
	classes['b'] = characterClass{common: true, tag: yes}
	classes['o'] = characterClass{common: true, tag: yes, live: yes}
	return classes
}

// scanStrip is the fast path. It reads whole b and o items from the start of text for as long as they fit one strip,
// and returns their cells, their width in squares and their size in bytes.
//
// In a soup, a branch on the kind of character could not be predicted. So every character runs the same code, and
// masks choose between the results: x&tag is x for a tag and 0 for a digit, and x&^tag is the reverse.
func scanStrip(text string) (cells uint64, width, size int) {
	const shiftMask = engine.TileSide - 1 // spares the compiler its check for a shift past the word
	count := uint(0)
	next := uint64(1) // the bit of the next square
	for ; size < len(text); size++ {
		class := characterClasses[text[size]]
		if !class.common && (text[size] != '0' || count == 0) {
			break
		}
		tag := uint(class.tag)
		after := next << (max(count, 1) & tag & shiftMask) // a tag takes up the count
		if after == 0 || count > shiftMask {
			break
		}
		count = (count*10 + uint(class.value)) &^ tag // a digit adds to the count, and a tag clears it
		cells |= (after - next) & uint64(class.live)
		next = after
	}
	for size > 0 && isDigit(text[size-1]) { // only a tag ends an item
		size--
	}
	return cells, bits.TrailingZeros64(next), size
}
