package course

import (
	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// prediction is one board, and the learner's drawing of the generation after it. Help comes by degrees: each beat
// either checks a drawing that has changed, or gives the next degree.
type prediction struct {
	now, right, drawn *engine.World
	mustTry           bool // an empty drawing is an answer, and not a request for the right one

	predictionBeat
	past pastBeats[predictionBeat]
}

type predictionBeat struct {
	help      degree
	diagnosis *explain.Diagnosis // of the drawing as it was last checked; nil before that
	changed   bool               // the drawing has changed since
}

// degree is how much help is showing.
type degree uint8

const (
	noHelp degree = iota
	howMany
	where
	why
	lastChance
	theAnswer
	compared // the answer beside a wrong drawing, with no degree before it
)

var degreeAfter = [...]degree{noHelp: howMany, howMany: where, where: why, why: lastChance, lastChance: theAnswer}

func newPrediction(now *engine.World) *prediction {
	return &prediction{now: now, right: now.After(1), drawn: now.Blank()}
}

func (p *prediction) needsCheck() bool { return p.diagnosis == nil || p.changed }

// untried reports whether going on would show the answer with no try at all.
func (p *prediction) untried() bool { return p.diagnosis == nil && p.drawn.Empty() && !p.mustTry }

func (p *prediction) solved() bool { return !p.needsCheck() && len(p.diagnosis.Wrong) == 0 }

func (p *prediction) done() bool { return p.solved() || p.help >= theAnswer }

// next goes on one beat of a prediction that is not done, and reports whether that checked a drawing.
func (p *prediction) next() (checked bool) {
	p.past = append(p.past, p.predictionBeat)
	switch {
	case p.untried():
		p.help = theAnswer
	case p.needsCheck():
		p.diagnosis = new(explain.Diagnose(p.now, p.drawn))
		p.changed = false
		p.help = min(max(p.help, howMany), why)
		return true
	default:
		p.help = degreeAfter[p.help]
	}
	return false
}

func (p *prediction) back() bool { return p.past.undo(&p.predictionBeat) }

// toggle changes a square of the drawing. No earlier check is about this drawing.
func (p *prediction) toggle(square engine.Point) {
	toggle(p.drawn, square)
	p.changed = true
	for i := range p.past {
		p.past[i].changed = true
	}
}

// nextLabel says what next would do.
func (p *prediction) nextLabel() phrase.Phrase {
	switch {
	case p.done():
		return text.Next
	case p.untried():
		return text.Reveal
	case p.needsCheck():
		return text.Check
	case p.help == howMany:
		return text.HintWhere
	case p.help == where:
		return text.HintWhy
	case p.help == why:
		return text.GiveUpKey
	}
	return text.Reveal
}

// slip returns the square to count together, if the help is at that.
func (p *prediction) slip() (square engine.Point, ok bool) {
	if p.help != why || len(p.diagnosis.Wrong) == 0 || p.diagnosis.Moved || len(p.diagnosis.Mistakes) > 0 {
		return square, false
	}
	return p.diagnosis.Wrong[0], true
}
