package lesson

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/text"
)

// pick has the learner find some squares. Each try is answered at once.
type pick struct {
	*Attempt
	wanted, tried []engine.Point
	revealed      bool
}

func (p *pick) next() bool {
	was := p.revealed
	p.revealed = true
	return !was
}

func (p *pick) back() bool {
	was := p.revealed
	if p.revealed = false; len(p.found()) == len(p.wanted) {
		p.tried = p.tried[:len(p.tried)-1]
	}
	return was
}

func (p *pick) touch(square engine.Point) {
	p.tried = append(slices.DeleteFunc(p.tried, square.Eq), square)
	p.revealed = len(p.found()) == len(p.wanted)
}

func (p *pick) found() []engine.Point {
	return slices.DeleteFunc(slices.Clone(p.wanted), func(q engine.Point) bool { return !slices.Contains(p.tried, q) })
}

func (p *pick) controls() Controls {
	if p.revealed {
		return reading
	}
	return Controls{Asking: true, Next: text.Reveal, Touch: text.Pick}
}

func (p *pick) show(scene *Scene) {
	scene.Panes = p.panes()
	pane, found, find := &scene.Panes[0], p.found(), p.Page.Find
	if p.revealed {
		found = p.wanted
	}
	if find.name == aroundFact {
		pane.Mark(Picked, found...)
		pane.Ghosts = false // they would give the answer away
	} else {
		pane.Mark(Told, slices.Concat(found, p.tried)...)
		pane.Frame = true
	}
	p.introduce(scene, p.revealed || len(p.tried) > 0)
	if p.revealed {
		if len(p.found()) == len(p.wanted) {
			scene.Say(Right, text.FoundAll)
		}
		scene.Say(Telling, p.Page.Reveal)
		inspect(scene)
		return
	}
	scene.Say(Asking, text.FoundSoFar.With(len(found), len(p.wanted)))
	if len(p.tried) > 0 {
		scene.Say(p.reply(pane, p.tried[len(p.tried)-1]))
	}
}

func (p *pick) reply(pane *Pane, square engine.Point) (Tone, Phrase) {
	find, right := p.Page.Find, slices.Contains(p.wanted, square)
	name, center := Name(pane.Names, square), Name(pane.Names, find.square)
	switch {
	case find.name == aroundFact && right:
		return Right, text.IsNeighbor.With(name, center)
	case find.name == aroundFact && square == find.square:
		return Wrong, text.IsItself.With(center)
	case find.name == aroundFact:
		return Wrong, text.IsNotNeighbor.With(name, center)
	case right:
		return Right, pane.Why(square)
	case find.name == birthsFact && pane.World.Alive(square):
		return Wrong, text.AlreadyAlive.With(name)
	}
	return Wrong, pane.Why(square)
}
