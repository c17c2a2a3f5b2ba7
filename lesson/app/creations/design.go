package creations

import (
	"strings"

	"lifelesson/lesson/learner"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/store"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// Design is a creation's design, ready to run: a pattern, or else a scene of particles.
type Design struct {
	Pattern *patterns.Pattern
	Scene   *particlescene.Scene
}

// Read reads a creation's design. It is work for a job.
func Read(saved *store.Store, c learner.Creation) (Design, error) {
	text, err := saved.Design(c.ID)
	if err != nil {
		return Design{}, err
	}
	if c.Origin == learner.InParticles {
		scene, err := particlescene.Parse(text)
		return Design{Scene: &scene}, err
	}
	pattern, err := format.Options{Vast: c.Origin == learner.InFreePlay}.Read(strings.NewReader(text))
	return Design{Pattern: &pattern}, err
}

// extension returns that of the file which suits the design.
func (d Design) extension() string {
	if d.Scene != nil {
		return ".toml"
	}
	return format.Tightest(d.Pattern.World).Extension()
}

// save writes the design to a file of the user's, with a name in it. It may return a remark about the file.
func (d Design) save(fsys files.FS, path, name string) (phrase.Phrase, error) {
	if d.Scene != nil {
		d.Scene.Name = name
		return phrase.Phrase{}, particlescene.Save(fsys, path, *d.Scene)
	}
	d.Pattern.Name = name
	return format.Save(fsys, path, *d.Pattern)
}
