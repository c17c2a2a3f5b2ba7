package handout

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/gif"
	"io"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
)

// The parts of a GIF file that frames share. With no global colors, the header is always this long.
const (
	gifHeaderSize = 13
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = ";"
)

const (
	timelineHeight = 48  // pixels
	finalPause     = 150 // hundredths of a second
)

// StoryLength returns the steps that a GIF needs to show all that w does: up to its end, or once round its cycle.
// For a pattern that goes on changing or flies away, it returns enough to get the idea.
func StoryLength(w *engine.World) int {
	const longest, sample, flight = 200, 60, 6
	o := engine.Settle(w, longest)
	lead := o.Since - w.Generation()
	if o.Ending == engine.Running {
		return sample
	}
	// Under wrap, a ship comes home after some number of periods. Anything else is home after one.
	for laps := 1; laps*o.Period <= longest; laps++ {
		if w.Space().Locate(o.Shift.Mul(laps)) == (engine.Point{}) {
			return lead + laps*o.Period - 1
		}
	}
	return min(flight*o.Period, sample) + lead
}

// film writes a GIF one frame at a time, since gif.EncodeAll would hold them all in memory.
type film struct {
	layout
	out          io.Writer
	frame        *raster
	start        *engine.World
	steps, delay int
}

func encodeGIF(ctx context.Context, out io.Writer, p Picture) error {
	f := &film{layout: p.layout(), out: out, start: p.Board.World, steps: p.Steps, delay: p.delay()}
	// Marks and comparisons are true of one generation only.
	f.World, f.Marks, f.Against = f.start.Clone(), nil, nil
	f.frame = newRaster(f.size().Add(image.Pt(0, timelineHeight)), f.colors)
	if p.Repeat == nil {
		p.Repeat = quietly
	}
	err := p.Repeat(ctx, p.Steps+1, func(frames int) (_ bool, err error) {
		for ; frames > 0 && err == nil; frames-- {
			err = f.shoot()
		}
		return true, err
	})
	if err == nil {
		_, err = io.WriteString(out, gifTrailer)
	}
	return err
}

func quietly(ctx context.Context, total int, work func(int) (bool, error)) error {
	for range total {
		if more, err := work(1); !more || err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
	}
	return nil
}

// delay returns how long a frame stays, in hundredths of a second.
func (p Picture) delay() int {
	speed := 10
	if p.Board.Counts >= scene.LiveCounts {
		speed = 1
	} else if p.Steps < 30 {
		speed = 3
	}
	speed = min(cmp.Or(p.Speed, speed), MaxSpeed)
	return (100 + speed/2) / speed
}

// shoot writes the present generation, and moves on to the next.
func (f *film) shoot() error {
	step, delay := f.World.Generation()-f.start.Generation(), f.delay
	f.draw(f.frame)
	f.drawTimeline(step)
	if err := f.World.Step(); err != nil {
		return err
	}
	// A pause marks the jump back to the start. A whole cycle has no jump.
	if step == f.steps && !f.World.Equal(f.start) {
		delay += finalPause
	}
	var single bytes.Buffer
	if err := gif.EncodeAll(&single, &gif.GIF{
		Image: []*image.Paletted{f.frame.Paletted}, Delay: []int{delay},
		Config: image.Config{Width: f.frame.Rect.Dx(), Height: f.frame.Rect.Dy()},
	}); err != nil {
		return err
	}
	header, frame := string(single.Next(gifHeaderSize))+gifLoop, single.Next(single.Len()-len(gifTrailer))
	if step == 0 {
		frame = append([]byte(header), frame...)
	}
	_, err := f.out.Write(frame)
	return err
}

// drawTimeline puts a bar and the generation's number under the board. It needs no words, and so no language.
func (f *film) drawTimeline(step int) {
	const size, thickness = 28, 8
	strip := image.Rect(0, f.size().Y, f.size().X, f.frame.Rect.Max.Y)
	f.frame.fill(strip, palette.Paper)
	number := strip
	number.Min.X = max(0, strip.Max.X-size-size*3/5*len(strconv.Itoa(f.start.Generation()+f.steps)))
	f.frame.write(number, strconv.Itoa(f.World.Generation()), size, palette.Ink)
	top := strip.Min.Y + (timelineHeight-thickness)/2
	bar := image.Rectangle{Min: image.Pt(f.board().Min.X+f.gap(), top), Max: image.Pt(number.Min.X, top+thickness)}
	f.frame.fill(bar, palette.Faint)
	bar.Max.X = bar.Min.X + bar.Dx()*step/max(f.steps, 1)
	f.frame.fill(bar, palette.Brand)
}
