package format

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

const (
	itemMarks = digits + "boxyz$!"
	maxRun    = 2*engine.MaxCoordinate + 1
)

var (
	rleAdvice = phrase.New("RLE has b for dead, o for live, $ for the next row and ! for the end",
		"RLEでは、空きマスはb、生きたセルはo、次の行は$、終わりは!で書いてください")
	badHeader = phrase.New("cannot read the header; write it on a line of its own, like x = 3, y = 3, rule = B3/S23",
		"ヘッダーが読めません。x = 3, y = 3, rule = B3/S23 のように、ヘッダーだけで1行にしてください")
	badExtension = phrase.New("cannot read %q; write the line like #CXRLE Pos=-1,-1 Gen=0",
		"%qが読めません。この行は #CXRLE Pos=-1,-1 Gen=0 のように書いてください")
	zeroCount = phrase.New("a count cannot be 0; remove the item, or correct its count", "個数に0は使えません。その部分を消すか、個数を直してください")
	cutShort  = phrase.New("the cells stop short here; fetch or copy the whole pattern, up to its !",
		"セルのデータが途中で切れています。最後の!までそろったものを使ってください")

	headerStart  = regexp.MustCompile(`^[xX]\s*=`)
	headerField  = regexp.MustCompile(`[\s,]*([A-Za-z]+)\s*=\s*`)
	extensionKey = regexp.MustCompile(`(\w+)\s*=\s*([^\s,]*(?:\s*,\s*\S*)?)`)
)

func isHeader(l line) bool { return headerStart.MatchString(l.text) }

// isItems reports whether the line can only be RLE's cells.
func isItems(l line) bool {
	items, _, ended := strings.Cut(l.text, "!")
	return only(items, itemMarks) && (ended && items != "" || strings.Contains(items, "$"))
}

// rle is the layout of an RLE file.
type rle struct {
	*draft
	text        string
	header      line // number 0 if there is none
	start       int  // the number of the first line of cells; words above it are comments
	size        engine.Point
	position    *engine.Point // of the text's top left, in Golly's coordinates
	narrowBoard *engine.Point // the size of a dead-edge board that is all ring, which :P cannot give
}

func readRLE(d *draft, text string) (drawing, error) {
	r := rle{draft: d, text: text}
	for l := range lines(text) {
		if isHeader(l) {
			r.header, r.start = l, l.number+1
			break
		}
		if r.start == 0 && l.hasCells() {
			r.start = l.number
		}
		if isItems(l) {
			break
		}
	}
	if err := r.readWords(); err != nil {
		return nil, err
	}
	return r.draw, r.place()
}

// readWords reads everything up to the ! that is not cells.
func (r *rle) readWords() (err error) {
	for l := range lines(r.text) {
		switch {
		case l.number == r.header.number:
			err = l.fault(r.readHeader())
		case strings.HasPrefix(l.text, "#CXRLE"):
			err = l.fault(r.readExtension(l.text))
		case l.number < r.start || strings.HasPrefix(l.text, "#"):
			err = r.note(l)
		case strings.Contains(l.text, "!"):
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readHeader passes over fields other than x, y and rule, where some programs keep their view or speed.
func (r *rle) readHeader() error {
	text := strings.TrimRight(r.header.text, ", ")
	fields, values := map[string]string{}, headerField.Split(text, 16)[1:]
	for i, match := range headerField.FindAllStringSubmatch(text, len(values)) {
		key := strings.ToLower(match[1])
		if _, named := fields["rule"]; !named && key[0] == 'r' {
			key = "rule" // to pass over "r" or "rules" would run the cells under Life
		}
		fields[key] = values[i]
	}
	var ok bool
	if r.size, ok = point(fields["x"], fields["y"]); !ok || strings.ContainsAny(text, "$!") {
		return badHeader.Err()
	}
	if rule, ok := fields["rule"]; ok {
		return r.setRule(rule)
	}
	return nil
}

func (r *rle) readExtension(text string) error {
	for _, match := range extensionKey.FindAllStringSubmatch(text, 16) {
		x, y, _ := strings.Cut(match[2], ",")
		pair, ok := point(strings.TrimSpace(x), strings.TrimSpace(y))
		switch strings.ToLower(match[1]) {
		case "pos":
			r.position = &pair
		case "board":
			r.narrowBoard = &pair
		case "gen":
			if err := r.setGeneration(match[2]); err != nil {
				return err
			}
			continue
		default:
			continue
		}
		if !ok {
			return badExtension.With(excerpt(match[0])).Err()
		}
	}
	return nil
}

// place moves the origin to the top left of the text.
func (r *rle) place() error {
	if r.narrowBoard != nil && r.space.Edge == engine.Dead {
		if err := r.setSpace(engine.Space{Edge: engine.Dead, Size: *r.narrowBoard}); err != nil {
			return err
		}
	}
	switch grid := r.room.Size(); {
	case r.position != nil:
		// Only a stated position can put cells on the dead ring. Without one, they would be a guess.
		r.origin, r.room = r.origin.Add(*r.position), r.space.Rect()
	case !r.space.Bounded():
	case min(r.size.X, r.size.Y) > 0 && r.size.X <= grid.X && r.size.Y <= grid.Y:
		r.origin = r.origin.Sub(r.size.Div(2))
	default:
		r.origin = r.room.Min
	}
	if end := r.origin.Add(r.size); r.header.number > 0 && max(end.X, end.Y) > engine.MaxCoordinate+1 {
		return r.header.fault(tooFar.Err())
	}
	return nil
}

func (r *rle) draw(p *pen) error {
	var at engine.Point
	count, counting, last := 0, false, r.header
	for l := range lines(r.text) {
		if l.number < r.start || l.text == "" || l.text[0] == '#' {
			continue
		}
		last = l
		for i := 0; i < len(l.text); i++ {
			if !counting {
				cells, width, used := gather(l.text[i:])
				// If the cells do not fit, go on item by item, to find the one at fault.
				if used > 0 && p.add(engine.Strip{At: at, Bits: cells}) == nil {
					at.X, i = at.X+width, i+used-1
					continue
				}
			}
			c := l.text[i]
			if '0' <= c && c <= '9' {
				if count, counting = count*10+int(c-'0'), true; count > maxRun {
					return l.faultAt(i, tooFar.Err())
				}
				continue
			}
			var err error
			switch n := max(count, 1); {
			case c == 'b' || c == '.':
				at.X += n
			case c == 'o' || 'x' <= c && c <= 'z':
				err = p.run(at, n)
				at.X += n
			case c == '$':
				at = engine.Pt(0, at.Y+n)
			case c == '!':
				return nil
			case c == 'A' || r.history && 'A' <= c && c <= 'X':
				var alive bool
				if alive, err = r.alive(int(c-'A') + liveState); alive {
					err = p.run(at, n)
				}
				at.X += n
			default:
				space, size := utf8.DecodeRuneInString(l.text[i:])
				if !strings.ContainsRune(spaces, space) {
					return l.stranger(i, rleAdvice)
				}
				i += size - 1
				continue
			}
			if counting && count == 0 {
				err = zeroCount.Err()
			}
			if err != nil {
				return l.faultAt(i, err)
			}
			count, counting = 0, false
		}
	}
	if counting || last == r.header && r.size != (engine.Point{}) {
		return last.fault(cutShort.Err())
	}
	return nil
}

// plainItems sorts the characters of b and o items. Each field is all ones or all zeros.
var plainItems = func() (table [256]struct{ known, digit, live int8 }) {
	for _, c := range digits + "bo" {
		table[c].known = -1
		if c == 'o' {
			table[c].live = -1
		} else if c != 'b' {
			table[c].digit = -1
		}
	}
	return table
}()

// gather reads b and o items from the start of text for as long as they fit one strip. It uses masks where
// it could branch, because in a soup no branch can be predicted.
func gather(text string) (cells uint64, width, used int) {
	count := 0
	for i := range len(text) {
		kind := plainItems[text[i]]
		digit := int(kind.digit)
		n := max(count, 1) &^ digit
		count = (count*10 + int(text[i]-'0')) & digit
		if kind.known == 0 || width+n >= engine.TileSide || (count-1)&digit>>6 != 0 { // the last: a count of 0, or over 64
			break
		}
		cells |= (1<<(n&63) - 1) & uint64(kind.live) << (width & 63)
		width, used = width+n, used&digit|(i+1)&^digit
	}
	return cells, width, used
}

func writeRLE(out *output, p patterns.Pattern) {
	space, bounds := p.World.Space(), p.World.Bounds()
	position := bounds.Min.Sub(gollyOrigin(space))
	out.addf("#CXRLE Pos=%d,%d Gen=%d", position.X, position.Y, p.World.Generation())
	if space.Edge == engine.Dead && min(space.Size.X, space.Size.Y) <= 2 {
		out.addf(" Board=%d,%d", space.Size.X, space.Size.Y)
	}
	out.add("\n")
	out.words(p, "#N ", "#O ", "#C ")
	out.addf("x = %d, y = %d, rule = %s\n", bounds.Dx(), bounds.Dy(), gollyRule(p.World))
	column := 0
	item := func(count int, text string) {
		if count == 0 {
			return
		}
		if count > 1 {
			text = strconv.Itoa(count) + text
		}
		if column += len(text); column > lineWidth {
			out.add("\n")
			column = len(text)
		}
		out.add(text)
	}
	out.strokes(p.World, bounds.Min, func(s stroke) {
		item(s.down, "$")
		item(s.across, "b")
		item(s.length, "o")
	})
	item(1, "!")
	out.add("\n")
}
