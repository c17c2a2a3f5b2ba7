package particles

import (
	"context"

	"lifelesson/engine/particle"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// current returns what the world would start again from, with its forces and walls as they are now.
func (p *Screen) current() particlescene.Scene {
	s := particlescene.Of(p.world())
	s.Name = p.name
	s.Seed = p.seed
	return s
}

// start runs a scene from its first frame. If the scene is bad, the running one stays.
func (p *Screen) start(s particlescene.Scene, title phrase.Phrase) {
	w, err := s.World()
	if err != nil {
		screen.Report(p.host, err)
		return
	}
	p.player.Replace(playback.ParticleWorld{World: w})
	p.player.RunOrPause()
	p.name = s.Name
	p.title = title
	p.seed = s.Seed
	p.followed = nil
}

func (p *Screen) askPreset() {
	var items []dialog.Item
	for _, preset := range particlescene.Presets() {
		items = append(items, dialog.Item{
			Label: preset.Name,
			Note:  preset.About,
			Do:    func() { p.start(p.fitted(preset.Scene), preset.Name) },
		})
	}
	dialog.OpenList(p.host, text.Presets.Capitalized(), items)
}

func (p *Screen) askRandom() {
	dialog.AskSeed(p.host, text.ForceSeed, func(seed uint64) {
		title := text.RandomForces.With(seed)
		s := particlescene.Random(seed, p.world().Colors())
		s.Name = title.EN
		p.start(p.fitted(s), title)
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
		p.start(s.WithColors(colors), p.title)
	})
}

func (p *Screen) askCount(color int) {
	s := p.current()
	title := text.HowManyOf.With(text.ColorNames[color])
	dialog.AskNumber(p.host, title, s.Counts[color], 0, particle.MaxParticles, func(count int) {
		s.Counts[color] = count
		p.start(s, p.title)
	})
}

func (p *Screen) askSave() {
	s := p.current()
	fsys := p.host.Files()
	dialog.SaveFile(p.host, "scene.toml", func(_ context.Context, path string) (phrase.Phrase, error) {
		return phrase.Phrase{}, particlescene.Save(fsys, path, s)
	})
}

func (p *Screen) askOpen() {
	dialog.OpenFile(p.host, particlescene.Open, func(s particlescene.Scene) { p.start(s, s.Title()) })
}
