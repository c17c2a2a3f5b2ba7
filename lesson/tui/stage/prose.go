package stage

import (
	"image"
	"slices"
	"strconv"

	"lifelesson/lesson"
	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/ui"
	"lifelesson/patterns/phrase"
)

// span is a run of text in one pen. Option counts from 1, and is 0 outside the options.
type span struct {
	text   string
	pen    canvas.Pen
	option int
}

type line []span

func (l line) width() (width int) {
	for _, s := range l {
		width += text.Width(s.text)
	}
	return width
}

// prose sets a scene's words in lines.
type prose struct {
	scene    *lesson.Scene
	language phrase.Language
}

// thrift is how much is left out to make words fit. Each level includes those before it.
type thrift int

const (
	everything thrift = iota
	tightLegend
	noAsides
	noLegend
	noGaps
	briefly
	noInspection
)

// fit sets the words with as little left out as fits in size. Wide text puts options and the legend on one row.
func (p *prose) fit(size image.Point, wide bool) (lines []line, fits bool) {
	for level := everything; level <= noInspection; level++ {
		if lines = p.set(size.X, wide, level); len(lines) > size.Y {
			continue
		}
		if len(p.scene.Legend) == 0 || level >= noLegend && !p.scene.Card {
			return lines, true
		}
		legend := p.legend(size.X, wide, level == everything && size.Y > 15)
		if room := min(size.Y, 19) - len(lines) - len(legend); room > 0 || room == 0 && level >= noGaps {
			// The legend keeps to the bottom, so that it does not jump as the words above it change.
			if wide || p.scene.Card {
				room = min(room, 1)
			}
			return slices.Concat(lines, make([]line, room), legend), true
		}
	}
	return lines, false
}

func (p *prose) set(width int, wide bool, level thrift) (lines []line) {
	option := 0
	for _, paragraph := range p.scene.Prose {
		if paragraph.Tone == lesson.Aside && level >= noAsides || paragraph.Tone == lesson.Inspected && level >= noInspection {
			continue
		}
		if len(lines) > 0 && level < noGaps && option == 0 && !paragraph.Joined {
			lines = append(lines, nil)
		}
		words := paragraph.Words.In(p.language)
		if level >= briefly && !paragraph.Brief.Empty() {
			words = paragraph.Brief.In(p.language)
		}
		if paragraph.Tone != lesson.Option {
			wrapped := typeset(words, width, paragraph.Tone)
			if level >= noGaps {
				wrapped = slices.DeleteFunc(wrapped, func(l line) bool { return l.width() == 0 })
			}
			lines = append(lines, wrapped...)
			continue
		}
		option++
		lines = addOption(lines, option, words, width, wide)
	}
	return lines
}

func addOption(lines []line, option int, words string, width int, wide bool) []line {
	number := span{" " + strconv.Itoa(option) + " ", ui.Dim, option}
	// A number in front of a number would read as one answer.
	if _, err := strconv.Atoi(words); err == nil {
		number.text = " ○ "
	}
	for i, wrapped := range text.Wrap(words, width-4) {
		if i > 0 {
			number.text = "   "
		}
		l := line{number, {wrapped.Text + " ", ui.Plain, option}}
		if last := len(lines) - 1; wide && option > 1 && i == 0 && lines[last].width()+1+l.width() <= width {
			lines[last] = slices.Concat(lines[last], line{{text: " "}}, l)
		} else {
			lines = append(lines, l)
		}
	}
	return lines
}

func (p *prose) legend(width int, wide, airy bool) (lines []line) {
	nameWidth := 0
	for _, c := range p.scene.Legend {
		nameWidth = max(nameWidth, text.Width(c.Name.In(p.language)))
	}
	for i, c := range p.scene.Legend {
		ink, tile := palette.OfFate(c.Sample.Fate)
		name := c.Name.In(p.language)
		if !wide {
			name = text.Pad(name, nameWidth+min(width/32, 1))
		}
		l := line{
			{text: lesson.Badge(c.Sample), pen: canvas.Pen{Ink: ink, Paper: tile, Bold: true}},
			{text: " " + name + " ", pen: ui.Plain},
			{text: c.When().In(p.language), pen: ui.Dim},
		}
		if l.width() > width || wide && !p.scene.Card {
			l = line{l[0], {text: " " + c.Name.In(p.language), pen: ui.Plain}}
		}
		switch last := len(lines) - 1; {
		case wide && i > 0 && lines[last].width()+3+l.width() <= width:
			lines[last] = slices.Concat(lines[last], line{{text: "   "}}, l)
		case airy && !wide && i > 0:
			lines = append(lines, nil, l)
		default:
			lines = append(lines, l)
		}
	}
	return lines
}
