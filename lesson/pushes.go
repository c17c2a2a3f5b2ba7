package lesson

import (
	"cmp"
	"math"
	"slices"

	"lifelesson/engine/particle"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Pull is the pushes on a particle from all those of one color, added up.
type Pull struct {
	particle.Vector
	Color, Count int
	TooClose     bool // one of them is inside the near ring
}

// Pulls returns what each color in range does to particle i, and the sum.
func Pulls(w *particle.World, i int) (pulls []Pull, sum particle.Vector) {
	byColor := make([]Pull, w.Colors())
	for _, push := range w.Pushes(i) {
		color := w.Particle(push.From).Color
		p := &byColor[color]
		p.Vector, p.Color, p.Count, p.TooClose = p.Add(push.Vector), color, p.Count+1, p.TooClose || push.Distance <= particle.Near
		sum = sum.Add(push.Vector)
	}
	return slices.DeleteFunc(byColor, func(p Pull) bool { return p.Count == 0 }), sum
}

// Arrow returns the arrow nearest to a direction, or a dot for none.
func Arrow(v particle.Vector) rune {
	if v.Length() < 0.005 {
		return '·'
	}
	return []rune("→↘↓↙←↖↑↗")[int(math.Round(math.Atan2(v.Y, v.X)/(math.Pi/4)))&7]
}

// PushWords lists what pushes particle i, a color to a line.
func PushWords(w *particle.World, i int) Phrase {
	size := func(v particle.Vector) Phrase { return phrase.Plain("%c %.2f").With(Arrow(v), v.Length()) }
	pulls, sum := Pulls(w, i)
	lines := []Phrase{text.PushesOn.With(text.ColorNames[w.Particle(i).Color])}
	for _, p := range pulls {
		who := text.ColorNames[p.Color]
		if p.Count > 1 {
			who = text.SomeOf.With(p.Count, who)
		} else if p.TooClose {
			who = text.TooClose.With(who)
		}
		lines = append(lines, text.PushFrom.With(size(p.Vector), who))
	}
	if len(pulls) == 0 {
		lines = append(lines, text.NoneInRange)
	} else if len(pulls) > 1 {
		lines = append(lines, text.PushSum.With(size(sum)))
	}
	return phrase.Join(phrase.Plain("\n"), lines...)
}

// ForceWords reads out what one color feels from another, together with what that one feels back.
func ForceWords(w *particle.World, on, from int) Phrase {
	feels, back := cmp.Compare(w.Force(on, from), 0)+1, cmp.Compare(w.Force(from, on), 0)+1
	if on == from {
		return text.OwnForces[feels].With(text.ColorNames[on])
	}
	return text.MutualForces[feels][back].With(text.ColorNames[on], text.ColorNames[from])
}
