package lesson

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"lifelesson/lesson/content"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tomlfile"
	"lifelesson/patterns/phrase"
)

// Format is the version of the lesson file format.
const Format = 1

// source is the file that a chapter came from.
type source = tomlfile.File

// Load reads a lesson file. The lesson can name other files only inside folder.
func Load(folder fs.FS, name string) (*Chapter, error) {
	chapter := &Chapter{}
	var err error
	if chapter.source, err = tomlfile.Read(folder, name, Format, chapter); err != nil {
		return nil, err
	}
	if len(chapter.Pages) == 0 {
		return nil, chapter.source.Fault("", text.NoPages.Err())
	}
	chapter.Title = cmp.Or(chapter.Title, phrase.Plain(name))
	for i, page := range chapter.Pages {
		if key, err := page.prepare(chapter.Board, folder); err != nil {
			if strings.HasPrefix(key, "board") && page.Board == chapter.Board {
				return nil, chapter.source.Fault(key, err)
			}
			return nil, chapter.fault(i, key, err)
		}
	}
	return chapter, nil
}

// Open reads a teacher's lesson file.
func Open(path string) (*Chapter, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, phrase.About(phrase.Plain(path), err)
	}
	// A root refuses every way out of the folder, links included.
	folder, err := os.OpenRoot(filepath.Dir(target))
	if err != nil {
		return nil, phrase.About(phrase.Plain(path), err)
	}
	defer folder.Close()
	return Load(folder.FS(), filepath.Base(target))
}

// Example returns a short commented lesson to start from.
func Example(language phrase.Language) ([]byte, error) {
	return content.Files.ReadFile("example." + language.String() + ".toml")
}

// prepare builds what the page needs to open. If it cannot, it returns the key at fault.
func (p *Page) prepare(shared Board, folder fs.FS) (key string, err error) {
	p.Board, p.Speed = p.Board.inherit(shared), max(p.Speed, 1)
	start, key, err := p.Board.start(folder)
	if err != nil {
		return "board." + key, err
	}
	p.start = start
	if p.worlds, err = p.Board.worlds(start); err != nil {
		return "board", err
	}
	if p.Particles != nil {
		if err := p.Particles.prepare(p); err != nil {
			return "particles", err
		}
	}
	if p.Solution != nil {
		if p.solution, err = p.Solution.applyTo(p.World()); err != nil {
			return "solution", err
		}
	}
	if p.Kind == Choose && len(p.Choices) == 0 && p.Fact != nil && p.Fact.name == fateFact {
		p.Choices = fateChoices(p.World(), p.Fact.square)
		p.Cursor = cmp.Or(p.Cursor, &Square{p.Fact.square})
	}
	return p.complete()
}

// complete reports a key that the page's kind cannot do without.
func (p *Page) complete() (key string, err error) {
	switch {
	case p.Kind == Choose && len(p.Choices) < 2:
		return "kind", text.NeedsChoices.Err()
	case p.Kind == Pick && (p.Find == nil || !p.Find.findsSquares()):
		return "find", text.NeedsFind.Err()
	case p.Goal != nil && p.solution == nil:
		return "goal", text.NeedsSolution.Err()
	case p.Goal != nil && p.Goal.MinCells > cmp.Or(p.Goal.MaxCells, p.Goal.MinCells):
		return "goal", text.MinOverMax.Err()
	case p.Kind == Step && p.Steps == 0 && !p.Edit:
		return "kind", text.NeedsSteps.Err()
	}
	if p.Goal != nil {
		if err := cmp.Or(checkGeneration(p.Goal.AliveAfter), checkGeneration(p.Goal.ChangingAfter)); err != nil {
			return "goal", err
		}
	}
	return "steps", checkGeneration(p.Steps)
}

func (c *Chapter) fault(page int, key string, err error) error {
	return c.source.Fault(tomlfile.Path("page", page, key), err)
}
