package particles

import (
	"context"

	"lifelesson/engine/particle"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// current returns what the world would start again from, with its forces and walls as they are now.
func (p *Screen) current() particlescene.Scene { return p.label().sceneOf(p.world()) }

func (l label) sceneOf(w *particle.World) particlescene.Scene {
	s := particlescene.Of(w)
	s.Name = l.name
	s.Seed = l.seed
	return s
}

// load runs a scene from its first frame, and reports whether it could. If the scene is bad, the running one stays.
func (p *Screen) load(s particlescene.Scene, replace func(...playback.ParticleWorld)) bool {
	w, err := s.World()
	if err != nil {
		screen.Report(p.host, err)
		return false
	}
	replace(playback.ParticleWorld{World: w})
	p.player.RunOrPause()
	p.followed = nil
	return true
}

// open runs another scene. One that is the learner's own is kept from the start.
func (p *Screen) open(s particlescene.Scene, title phrase.Phrase, own bool) {
	loaded := p.load(s, p.player.Open)
	if loaded {
		p.labels[p.player.Board()] = label{name: s.Name, title: title, seed: s.Seed, own: own}
	}
	if loaded && own {
		p.player.Redesign()
	}
}

// restart runs the present scene again, perhaps at another size.
func (p *Screen) restart(s particlescene.Scene) { p.load(s, p.player.Replace) }

// change is restart for a scene that the learner has changed.
func (p *Screen) change(s particlescene.Scene) {
	loaded := p.load(s, p.player.Replace)
	if loaded {
		p.player.Redesign()
	}
}

// Resume says that the scene is one of the learner's creations.
func (p *Screen) Resume(id string, name phrase.Phrase) {
	p.player.Resume(id)
	p.labels[p.player.Board()] = label{name: name.EN, title: name, seed: p.label().seed, own: true}
}

// Creation returns the ID of the one that is open.
func (p *Screen) Creation() string { return p.player.DesignID() }

// keep saves a design as a creation.
func (p *Screen) keep(design playback.Design[playback.ParticleWorld]) {
	if design.World == nil {
		p.host.Withdraw(design.ID)
		return
	}
	label := p.label()
	name := label.title
	if !label.own {
		name = text.Changed.With(name)
	}
	creation := learner.Creation{ID: design.ID, Origin: learner.InParticles, Name: learner.Name(name)}
	p.host.Keep(creation, func() (string, error) { return label.sceneOf(design.World.World().World).Text(), nil })
}

func (p *Screen) askPreset() {
	var items []dialog.Item
	for _, preset := range particlescene.Presets() {
		items = append(items, dialog.Item{
			Label: preset.Name,
			Note:  preset.About,
			Do:    func() { p.open(p.fitted(preset.Scene), preset.Name, false) },
		})
	}
	dialog.OpenList(p.host, text.Presets.Capitalized(), items)
}

func (p *Screen) askRandom() {
	dialog.AskSeed(p.host, text.ForceSeed, func(seed uint64) {
		title := text.RandomForces.With(seed)
		s := particlescene.Random(seed, p.world().Colors())
		s.Name = title.EN
		p.open(p.fitted(s), title, true)
	})
}

func (p *Screen) askCounts() {
	counts := p.current().Counts
	items := []dialog.Item{{Label: text.ColorCount.With(len(counts)), Do: p.askColors}}
	for color, count := range counts {
		label := text.TallyOf.With(text.ColorNames[color], phrase.Number(count))
		items = append(items, dialog.Item{Label: label, Do: func() { p.askCount(color) }})
	}
	dialog.OpenList(p.host, text.ChangeCounts.Capitalized(), items)
}

func (p *Screen) askColors() {
	s := p.current()
	dialog.AskNumber(p.host, text.HowManyColor, len(s.Counts), 1, particle.MaxColors, func(colors int) {
		p.change(s.WithColors(colors))
	})
}

func (p *Screen) askCount(color int) {
	s := p.current()
	title := text.HowManyOf.With(text.ColorNames[color])
	dialog.AskNumber(p.host, title, s.Counts[color], 0, particle.MaxParticles, func(count int) {
		s.Counts[color] = count
		p.change(s)
	})
}

func (p *Screen) askSave() {
	s := p.current()
	fsys := p.host.Files()
	dialog.SaveFile(p.host, "scene.toml", func(_ context.Context, path string) (phrase.Phrase, error) {
		return phrase.Phrase{}, particlescene.Save(fsys, path, s)
	})
}

func (p *Screen) askOpen() { dialog.OpenFile(p.host, particlescene.Open, p.Open) }

// Open runs a scene from a file. Undo brings the old one back.
func (p *Screen) Open(s particlescene.Scene) { p.open(s, s.Title(), false) }
