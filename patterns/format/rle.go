package format

import (
	"regexp"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// An RLE file has comments, a header, and then its cells. This file reads all but the cells, which rlecells.go reads.

const (
	rleMarks     = digits + "boxyz$!"
	extensionTag = "#CXRLE" // Golly's line for the position and the generation
	maxFields    = 16       // the most that are read from a header or an extension line
)

var (
	badHeader = phrase.New("cannot read the header; write it like x = 3, y = 3, rule = B3/S23",
		"ヘッダーが読めません。x = 3, y = 3, rule = B3/S23 のように書いてください")
	badExtension = phrase.New("cannot read %q; write the line like #CXRLE Pos=-1,-1 Gen=0",
		"%qが読めません。この行は #CXRLE Pos=-1,-1 Gen=0 のように書いてください")

	headerStart       = regexp.MustCompile(`^[xX]\s*=`)
	headerInLine      = regexp.MustCompile(`\bx\s*=\s*\d+\s*,\s*y\s*=\s*\d+`)
	headerBeforeCells = regexp.MustCompile(`^[xX]\s*=\s*\d+[\s,]*[yY]\s*=\s*\d+(?:[\s,]+[A-Za-z]+\s*=\s*\S+)*[\s,]+`)
	rleItem           = regexp.MustCompile(`[1-9]\d*[bo]`)
	headerKey         = regexp.MustCompile(`[\s,]*([A-Za-z]+)\s*=\s*`)
	extensionField    = regexp.MustCompile(`(\w+)\s*=\s*([^\s,]*(?:\s*,\s*\S*)?)`) // Gen=0 or Pos=-1,-1
)

func isRLEHeader(l line) bool {
	if !strings.Contains(l.text, "=") {
		return false
	}
	return headerStart.MatchString(l.text) || !l.isComment() && headerInLine.MatchString(l.text)
}

// isRLECells reports whether the line can only be RLE's cells.
func isRLECells(l line) bool {
	items, _, hasEnd := strings.Cut(l.text, "!")
	if !hasEnd && !strings.Contains(items, "$") {
		return false
	}
	return only(items, rleMarks) && strings.ContainsAny(items, "boxyz")
}

// splitHeader returns the header in a line, without any words before it, and the cells that follow it on the same line.
func splitHeader(l line) (header, cells line) {
	if !headerStart.MatchString(l.text) {
		l = l.from(headerInLine.FindStringIndex(l.text)[0])
	}
	before := headerBeforeCells.FindString(l.text)
	if before == "" || !strings.ContainsAny(l.text[len(before):], "$!") {
		return l, line{}
	}
	cells = l.from(len(before))
	l.text = strings.TrimSpace(before)
	return l, cells
}

// rleFile is the layout of an RLE file.
type rleFile struct {
	meta        *metadata
	text        string
	header      line // it may not exist
	headerCells line // the rest of the header's line, if the cells start there
	cellsStart  int  // the number of the first line of cells; words above it are comments

	size        engine.Point  // as the header gives it, which may be wrong
	position    *engine.Point // of the text's top left, in Golly's coordinates
	narrowBoard *engine.Point // the size of a dead-edge board that is all ring, which :P cannot give
}

func parseRLE(m *metadata, text string) (cellReader, error) {
	f := &rleFile{meta: m, text: text}
	f.findCells()
	if f.cellsStart == 0 {
		return nil, ErrNoPattern
	}
	if err := f.readMetadata(); err != nil {
		return nil, err
	}
	if err := f.setOrigin(); err != nil {
		return nil, err
	}
	return f.readCells, nil
}

// findCells finds the header and the start of the cells. With no header, they start at the first line that is not words.
func (f *rleFile) findCells() {
	for l := range lines(f.text) {
		if isRLEHeader(l) {
			f.header, f.headerCells = splitHeader(l)
			f.cellsStart = l.number + 1
			return
		}
		isTitle := strings.HasPrefix(l.text, fence) || !mostly(l.text, rleMarks) && !strings.Contains(l.text, "$") && !isRLECells(l)
		if f.cellsStart == 0 && l.hasCells() && !isTitle {
			f.cellsStart = l.number
		}
		if isRLECells(l) {
			return // a header after this would belong to another pattern
		}
	}
}

// readMetadata reads everything up to the ! that is not cells.
func (f *rleFile) readMetadata() error {
	for l := range lines(f.text) {
		var err error
		switch {
		case l.number == f.header.number:
			err = l.fault(f.readHeader())
			if strings.Contains(f.headerCells.text, "!") {
				return err
			}
		case strings.HasPrefix(l.text, fence):
			continue
		case strings.HasPrefix(l.text, extensionTag):
			err = l.fault(f.readExtension(l.text))
		case l.number < f.cellsStart || strings.HasPrefix(l.text, "#"):
			err = f.meta.readComment(l)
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
func (f *rleFile) readHeader() error {
	text := strings.TrimRight(f.header.text, ", ")
	// A rule can hold a comma, so a value is whatever lies between one key and the next.
	values := headerKey.Split(text, maxFields)[1:]
	fields := map[string]string{}
	for i, match := range headerKey.FindAllStringSubmatch(text, len(values)) {
		key := strings.ToLower(match[1])
		if _, hasRule := fields["rule"]; !hasRule && key[0] == 'r' {
			key = "rule" // to pass over "r" or "rules" would run the cells under Life
		}
		fields[key] = values[i]
	}
	size, ok := parsePoint(fields["x"], fields["y"])
	if !ok || strings.ContainsAny(text, "$!") {
		return badHeader.Err()
	}
	f.size = size
	if rule, ok := fields["rule"]; ok {
		return f.meta.setRule(rule)
	}
	return nil
}

// readExtension reads a #CXRLE line, and passes over fields that it does not know.
func (f *rleFile) readExtension(text string) error {
	for _, match := range extensionField.FindAllStringSubmatch(text, maxFields) {
		field := match[0]
		value := match[2]
		var err error
		switch strings.ToLower(match[1]) {
		case "pos":
			f.position, err = extensionPoint(field, value)
		case "board":
			f.narrowBoard, err = extensionPoint(field, value)
		case "edge":
			f.meta.noRing = strings.EqualFold(value, engine.Bounded.String())
		case "gen":
			err = f.meta.setGeneration(value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// extensionPoint reads the value of a field such as Pos=-1,-1.
func extensionPoint(field, value string) (*engine.Point, error) {
	x, y, _ := strings.Cut(value, ",")
	point, ok := parsePoint(strings.TrimSpace(x), strings.TrimSpace(y))
	if !ok {
		return nil, badExtension.With(excerpt(field)).Err()
	}
	return &point, nil
}

// setOrigin moves the origin from Golly's 0,0 to the top left of the text.
func (f *rleFile) setOrigin() error {
	m := f.meta
	if f.narrowBoard != nil && m.space.Edge == engine.Dead {
		if err := m.setSpace(engine.Space{Edge: engine.Dead, Size: *f.narrowBoard}); err != nil {
			return err
		}
	}
	grid := m.allowed.Size()
	sizeFits := f.size.X > 0 && f.size.Y > 0 && f.size.X <= grid.X && f.size.Y <= grid.Y
	switch {
	case f.position != nil:
		m.origin = m.origin.Add(*f.position)
		// Only a stated position can put cells on the dead ring. Without one, they would be a guess.
		m.allowed = m.space.Rect()
	case m.space.HasSize() && sizeFits:
		m.origin = m.origin.Sub(f.size.Div(2)) // centered
	case m.space.HasSize():
		m.origin = m.allowed.Min
	}
	end := m.origin.Add(f.size)
	if f.header.exists() && max(end.X, end.Y) > engine.MaxCoordinate+1 {
		return f.header.fault(tooFar.Err())
	}
	return nil
}
