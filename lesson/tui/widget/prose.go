package widget

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/term"
	"lifelesson/patterns/phrase"
)

// prose sets a scene's paragraphs, options and legend in lines.
type prose struct {
	scene    *scene.Scene
	language phrase.Language
}

// cuts says what is left out to make words fit.
type cuts struct {
	legendGaps bool // the blank lines between the cases of the legend
	asides     bool
	legend     bool // unless it is the point of the page
	gaps       bool // all blank lines
	words      bool // of paragraphs that have a brief form
	inspection bool

	reminderOnly bool // it is worth making only to keep a reminder whole
}

// cutsInOrder lists what to try, from the least left out to the most.
var cutsInOrder = []cuts{
	{},
	{legendGaps: true},
	{legendGaps: true, asides: true},
	{legendGaps: true, asides: true, gaps: true, reminderOnly: true},
	{legendGaps: true, asides: true, legend: true},
	{legendGaps: true, asides: true, legend: true, gaps: true},
	{legendGaps: true, asides: true, legend: true, gaps: true, words: true},
	{legendGaps: true, asides: true, legend: true, gaps: true, words: true, inspection: true},
}

const (
	legendBottom  = 19 // the lowest row that the legend ends on, so that it stays near the words in a tall window
	roomyReminder = 70 // the fewest columns in which its cases line up, two to a row
	airyLegend    = 16 // the fewest rows in which its cases get blank lines between them
)

// fitWords sets the words with as little left out as fits in size. Wide text puts options and the legend on one row.
func (p prose) fitWords(size image.Point, wide bool) (lines []line, fits bool) {
	if shortest := p.set(size.X, wide, cutsInOrder[len(cutsInOrder)-1]); !p.holds(size, wide, shortest) {
		return shortest, false
	}
	for _, cut := range cutsInOrder {
		if cut.reminderOnly && !p.scene.Reminder {
			continue
		}
		lines = p.set(size.X, wide, cut)
		if len(lines) > size.Y {
			continue
		}
		legend := p.legendAfter(cut, size, wide)
		if len(legend) == 0 {
			return lines, true
		}
		// The legend keeps to the bottom, so that it does not jump as the words above it change.
		gap := min(size.Y, legendBottom) - len(lines) - len(legend)
		if p.scene.Card && slices.ContainsFunc(legend, func(l line) bool { return l.width() > size.X }) {
			continue
		}
		if gap > 0 || gap == 0 && cut.gaps {
			if wide || p.scene.Card {
				gap = min(gap, 1)
			}
			return slices.Concat(lines, make([]line, gap), legend), true
		}
	}
	return lines, false
}

// legendAfter returns what is left of the legend after some cuts.
func (p prose) legendAfter(cut cuts, size image.Point, wide bool) []line {
	switch {
	case !cut.legend || p.scene.Card:
		return p.legend(size.X, wide, !cut.legendGaps && size.Y >= airyLegend)
	case p.scene.Reminder && !cut.inspection:
		return p.shortReminder(size.X, wide)
	}
	return nil
}

// shortReminder sets the cases that leave a cell, and sums up the others.
func (p prose) shortReminder(width int, wide bool) []line {
	var lines []line
	for _, c := range p.scene.Legend {
		if c.Sample.Fate == engine.Dies {
			continue
		}
		l := p.caseRow(c, 0)
		if l.width() > width {
			l = p.caseName(c)
		}
		lines = appendOrJoin(lines, l, wide, 2, width)
	}
	return appendOrJoin(lines, line{{text: text.OthersDie.In(p.language), pen: plainPen}}, true, 2, width)
}

// leastRoom returns how many character cells the words take at the very least, after every cut.
func (p prose) leastRoom() int {
	room := 0
	add := func(words phrase.Phrase) {
		for word := range strings.FieldsSeq(words.In(p.language)) {
			room += text.Width(word)
		}
	}
	for _, paragraph := range p.scene.Prose {
		if paragraph.Tone != scene.Aside && paragraph.Tone != scene.Inspected && paragraph.Brief.Empty() {
			add(paragraph.Words.Plain())
		}
	}
	for _, option := range p.scene.Options {
		add(option.Label)
	}
	return room
}

// set returns the rule card, the paragraphs and the options.
func (p prose) set(width int, wide bool, cut cuts) []line {
	lines := p.ruleCard(width, cut)
	addGap := func() {
		if len(lines) > 0 && !cut.gaps {
			lines = append(lines, nil)
		}
	}
	for _, paragraph := range p.scene.Prose {
		if paragraph.Tone == scene.Aside && cut.asides || paragraph.Tone == scene.Inspected && cut.inspection {
			continue
		}
		if !paragraph.Joined {
			addGap()
		}
		lines = append(lines, p.paragraph(paragraph, width, cut)...)
	}
	if len(p.scene.Options) > 0 {
		addGap()
	}
	return append(lines, p.options(width, wide)...)
}

func (p prose) paragraph(paragraph scene.Paragraph, width int, cut cuts) []line {
	words := paragraph.Words
	if cut.words && !paragraph.Brief.Empty() {
		words = paragraph.Brief
	}
	lines := typeset(words.In(p.language), width, tonePens[paragraph.Tone])
	if cut.gaps {
		return slices.DeleteFunc(lines, func(l line) bool { return l.width() == 0 })
	}
	return lines
}

func (p prose) options(width int, wide bool) []line {
	if len(p.scene.Options) > 0 && p.scene.Options[0].Votes != nil {
		return p.votes(width)
	}
	var lines []line
	for i, option := range p.scene.Options {
		marker := " " + strconv.Itoa(option.Number) + " "
		if option.Numeric {
			marker = " ○ "
		}
		for n, wrapped := range text.Wrap(option.Label.In(p.language), width-4) {
			l := line{{text: marker, pen: dimPen, option: new(i)}, {text: wrapped.Text + " ", pen: plainPen, option: new(i)}}
			lines = appendOrJoin(lines, l, wide && n == 0, 1, width)
			marker = "   "
		}
	}
	return lines
}

func (p prose) legend(width int, wide, airy bool) []line {
	nameWidth := 0
	for _, c := range p.scene.Legend {
		nameWidth = max(nameWidth, text.Width(c.Name.In(p.language)))
	}
	if width >= 32 {
		nameWidth++ // room for a wider gap before the counts
	}
	if wide && (!p.scene.Reminder || width < roomyReminder) {
		nameWidth = 0
	}
	tooWide := func(c scene.Case) bool { return p.caseRow(c, nameWidth).width() > width }
	if p.scene.Card && slices.ContainsFunc(p.scene.Legend, tooWide) {
		return p.narrowCard(width)
	}
	var lines []line
	for i, c := range p.scene.Legend {
		l := p.caseRow(c, nameWidth)
		if tooWide(c) || wide && !p.scene.Card && !p.scene.Reminder {
			l = p.caseName(c) // enough for a key to the marks
		}
		if wide && nameWidth > 0 {
			l = append(l, piece{text: spaces(roomyReminder/2 - 2 - l.width())})
		}
		if airy && !wide && i > 0 {
			lines = append(lines, nil)
		}
		lines = appendOrJoin(lines, l, wide, 3, width)
	}
	return lines
}

// narrowCard sets the whole rule where its table is too wide. Counts that have no room beside their case go below it.
func (p prose) narrowCard(width int) []line {
	var lines []line
	for _, c := range p.scene.Legend {
		if l := p.caseRow(c, 0); l.width() <= width {
			lines = append(lines, l)
			continue
		}
		name := p.caseName(c)
		indent := text.Width(name[0].text) + 1
		lines = append(lines, name)
		for _, counts := range typeset(c.When.Rich().In(p.language), width-indent, dimPen) {
			lines = append(lines, append(line{{text: spaces(indent)}}, counts...))
		}
	}
	return lines
}

// caseName returns the badge and the name of a case.
func (p prose) caseName(c scene.Case) line {
	ink, fill := palette.OfFate(c.Sample.Fate)
	badge := piece{text: scene.BadgeOf(c.Sample).String(), pen: term.Pen{Ink: ink, Paper: fill, Bold: true}}
	return line{badge, {text: " " + c.Name.In(p.language), pen: plainPen}}
}

// caseRow returns a case with its counts, after a name that is padded to some width.
func (p prose) caseRow(c scene.Case, nameWidth int) line {
	gap := 1 + max(nameWidth-text.Width(c.Name.In(p.language)), 0)
	return append(p.caseName(c), piece{text: spaces(gap), pen: plainPen}, piece{text: c.When.In(p.language), pen: dimPen})
}

// appendOrJoin adds a line to some others or, if it may and there is room, to the end of the last, after a gap.
func appendOrJoin(lines []line, l line, mayJoin bool, gap, width int) []line {
	last := len(lines) - 1
	if mayJoin && last >= 0 && lines[last].width()+gap+l.width() <= width {
		lines[last] = slices.Concat(lines[last], line{{text: spaces(gap)}}, l)
		return lines
	}
	return append(lines, l)
}
