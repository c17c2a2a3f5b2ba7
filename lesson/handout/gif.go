package handout

import (
	"context"
	"image"
	"image/gif"
	"io"
	"slices"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/scene/palette"
)

// The parts of a GIF file that frames share. With no global colors, the header is always this long.
const (
	gifHeaderSize = 13
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = ";"
)

// The timeline under the board, in pixels.
const (
	timelineHeight    = 48
	timelineThickness = 8
	timelineTextSize  = 28
	timelineDigit     = timelineTextSize * 3 / 5 // the width of one
)

// finalPause is added to the last frame's delay, in hundredths of a second.
const finalPause = 150

// gifEncoder writes a GIF one frame at a time, since gif.EncodeAll would hold them all in memory.
type gifEncoder struct {
	out     io.Writer
	drawing drawing // its worlds are at the generation of the next frame
	frame   *raster
	start   *engine.World
	steps   int
	delay   int // hundredths of a second
}

func encodeGIF(ctx context.Context, out io.Writer, p Picture) error {
	start := p.Board.World
	p.Board.World = start.Clone()
	// Marks and comparisons are true of one generation only.
	p.Board.Marks = nil
	p.Board.Against = nil
	d := p.drawing()
	encoder := &gifEncoder{
		out:     out,
		drawing: d,
		frame:   newRaster(image.Pt(d.extent().X, d.timeline().Max.Y), p.colors()),
		start:   start,
		steps:   p.Steps,
		delay:   p.delay(),
	}
	repeat := p.Repeat
	if repeat == nil {
		repeat = repeatOneByOne
	}
	if err := repeat(ctx, p.Steps+1, encoder.writeFrames); err != nil {
		return err
	}
	_, err := io.WriteString(out, gifTrailer)
	return err
}

// repeatOneByOne is a Repeater that shows no progress. It stops as soon as ctx ends.
func repeatOneByOne(ctx context.Context, total int, work func(units int) (more bool, err error)) error {
	for range total {
		more, err := work(1)
		if err != nil {
			return err
		}
		if !more || ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// writeFrames is the work of a Repeater.
func (e *gifEncoder) writeFrames(frames int) (more bool, err error) {
	for range frames {
		if err := e.writeFrame(); err != nil {
			return false, err
		}
	}
	return true, nil
}

// writeFrame writes the present generation, and moves on to the next.
func (e *gifEncoder) writeFrame() error {
	world := e.drawing.layouts()[0].board.World
	step := world.Generation() - e.start.Generation()
	e.drawing.draw(e.frame)
	e.drawTimeline(step)
	boards := e.drawing.layouts()
	for _, l := range boards {
		if err := l.board.World.Step(); err != nil {
			return err
		}
	}
	// A pause marks the jump back to the start. A whole cycle has no jump.
	delay := e.delay
	if step == e.steps && slices.ContainsFunc(boards, e.awayFromStart) {
		delay += finalPause
	}
	header, frame, err := encodeFrame(e.frame.pixels, delay)
	if err != nil {
		return err
	}
	if step == 0 {
		frame = slices.Concat(header, []byte(gifLoop), frame)
	}
	_, err = e.out.Write(frame)
	return err
}

func (e *gifEncoder) awayFromStart(l *layout) bool { return !l.board.World.Equal(e.start) }

// encodeFrame encodes a GIF of one frame, and takes it apart.
func encodeFrame(pixels *image.Paletted, delay int) (header, frame []byte, err error) {
	var file yieldingBuffer
	err = gif.EncodeAll(&file, &gif.GIF{
		Image:  []*image.Paletted{pixels},
		Delay:  []int{delay},
		Config: image.Config{Width: pixels.Rect.Dx(), Height: pixels.Rect.Dy()},
	})
	if err != nil {
		return nil, nil, err
	}
	header = file.Next(gifHeaderSize)
	frame = file.Next(file.Len() - len(gifTrailer))
	return header, frame, nil
}

// drawTimeline puts a bar and the generation's number under the board. It needs no words, and so no language.
func (e *gifEncoder) drawTimeline(step int) {
	strip := e.drawing.timeline()
	e.frame.fill(image.Rect(0, strip.Min.Y, strip.Max.X, strip.Max.Y), palette.Paper)

	// The number has room for the last generation, so that the bar keeps its length.
	digits := len(strconv.Itoa(e.start.Generation() + e.steps))
	number := strip
	number.Min.X = max(0, strip.Max.X-timelineTextSize-digits*timelineDigit)
	e.frame.write(number, strconv.Itoa(e.start.Generation()+step), timelineTextSize, palette.Ink)

	// image.Rect would swap the ends of a bar that has no room, and so give it some.
	top := strip.Min.Y + (timelineHeight-timelineThickness)/2
	bar := image.Rectangle{Min: image.Pt(strip.Min.X, top), Max: image.Pt(number.Min.X, top+timelineThickness)}
	e.frame.fill(bar, palette.Faint)
	bar.Max.X = bar.Min.X + bar.Dx()*step/max(e.steps, 1)
	e.frame.fill(bar, palette.Brand)
}
