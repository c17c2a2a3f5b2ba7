package explain

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Parting is the first difference between a bounded world and the same start under another edge.
type Parting struct {
	Generation int
	Square     engine.Point

	cause partingCause
	names engine.Space
}

type partingCause uint8

const (
	unknownCause partingCause = iota // they differed before anyone looked
	bornOutside
	countedAcross
	killedByRing
	blockedByRing
)

// newParting takes the bounded world as it was just before, and the squares that then differed.
func newParting(before *engine.World, squares []engine.Point) *Parting {
	space := before.Space()
	inside := func(square engine.Point) bool { return square.In(space.Rect()) }
	outside := func(square engine.Point) bool { return !inside(square) }
	p := &Parting{Generation: before.Generation() + 1, Square: squares[0], names: space}
	if i := slices.IndexFunc(squares, inside); i >= 0 {
		p.Square = squares[i]
	}
	switch {
	case space.Edge == engine.Wrap && slices.ContainsFunc(squares, outside):
		p.cause = bornOutside
	case space.Edge == engine.Wrap:
		p.cause = countedAcross
	case before.Alive(p.Square):
		p.cause = killedByRing
	default:
		p.cause = blockedByRing
	}
	return p
}

// Words tells of the parting, to someone at a generation. The cause waits until they have got there.
func (p *Parting) Words(now int) phrase.Rich {
	generation := phrase.Number(p.Generation)
	name := Name(p.names, p.Square)
	switch {
	case p.cause == unknownCause:
		return text.AlreadyDiffer.With(generation).Rich()
	case now < p.Generation:
		return text.WillPart.With(generation).Rich()
	case p.cause == bornOutside:
		return text.PartedBecause.With(generation, text.BornOutside)
	case p.cause == countedAcross:
		return text.PartedBecause.With(generation, text.CountedAcross.With(name))
	case p.cause == killedByRing:
		return text.PartedBecause.With(generation, text.RingKilled.With(name))
	}
	return text.PartedBecause.With(generation, text.RingBlocked.With(name))
}
