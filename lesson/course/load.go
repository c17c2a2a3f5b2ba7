package course

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"lifelesson/lesson/course/content"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tomlfile"
	"lifelesson/patterns/phrase"
)

// Versions of the lesson file format.
const (
	Format = 2 // the newest

	sharedWorldFormat = 2 // from which a page with its own cells takes the rule, edge and size of the shared board
	verbatimFormat    = 2 // from which backticks and doubled braces are markup
	deviceFormat      = 2 // from which braces can name a key, or word a part for each device
)

// Open reads a teacher's lesson file.
func Open(path string) (*Chapter, error) {
	folder, name, err := openFolder(path)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	return loadOwn(folder.FS(), name)
}

// openFolder returns the folder of a lesson file, and the file's name in it.
func openFolder(path string) (*os.Root, string, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, "", phrase.About(phrase.Plain(path), err)
	}
	// A root refuses every way out of the folder, links included.
	folder, err := os.OpenRoot(filepath.Dir(target))
	return folder, filepath.Base(target), phrase.About(phrase.Plain(path), err)
}

// loadOwn is [Load] for a teacher's lesson.
func loadOwn(folder fs.FS, name string) (*Chapter, error) {
	chapter, err := Load(folder, name)
	if err != nil {
		return nil, err
	}
	chapter.own = true
	return chapter, nil
}

// Load reads a lesson file. The lesson can name other files only inside folder.
func Load(folder fs.FS, name string) (*Chapter, error) {
	chapter := &Chapter{}
	file, err := tomlfile.Read(folder, name, Format, chapter)
	if err != nil {
		return nil, err
	}
	if len(chapter.Pages) == 0 {
		return nil, file.Fault("", text.NoPages.Err())
	}
	chapter.Title = cmp.Or(chapter.Title.Map(phrase.Unmark), phrase.Plain(name))
	for _, page := range chapter.Pages {
		page.mapTexts(phrase.Unmark) // only its markup may make marks
	}
	if err := chapter.prepare(file, folder); err != nil {
		return nil, err
	}
	return chapter, nil
}

// loadBuiltIn is [Load] for a file of the course, without the checks that the tests make, since every start waits for it.
func loadBuiltIn(name string) (*Chapter, error) {
	chapter := &Chapter{}
	file, err := tomlfile.ReadSound(content.Files, name, chapter)
	if err != nil {
		return nil, err
	}
	return chapter, chapter.prepare(file, content.Files)
}

// prepare readies each page to be opened, or returns the first fault.
func (c *Chapter) prepare(file tomlfile.File, folder fs.FS) error {
	c.file = file
	c.library = newLibrary(folder)
	if c.Format >= sharedWorldFormat {
		// Every page may inherit these keys, so a fault in them is the shared board's even if no page has its cells.
		empty := &Page{Board: c.Board.world()}
		if err := empty.buildBoard(c.library, &c.budget); err != nil {
			return c.file.Fault(keyOf(err), err)
		}
	}
	built := map[Board]*Page{} // pages with the same board share its worlds
	for i, page := range c.Pages {
		if c.Format < verbatimFormat {
			page.keepLiteral()
		}
		page.Board = page.Board.inherit(c.Board, c.Format)
		var err error
		if earlier, ok := built[page.Board]; ok {
			page.start = earlier.start
			page.worlds = earlier.worlds
		} else {
			err = page.buildBoard(c.library, &c.budget)
			built[page.Board] = page
		}
		if err != nil && page.Board == c.Board {
			return c.file.Fault(keyOf(err), err) // the fault is in the shared board
		}
		if err == nil {
			err = page.prepare(&c.budget)
		}
		if err != nil {
			return c.fault(i, keyOf(err), err)
		}
	}
	return nil
}

// buildWorlds is buildBoard for a page that stands alone.
func (p *Page) buildWorlds(folder fs.FS) error { return p.buildBoard(newLibrary(folder), &budget{}) }

// buildBoard turns the page's board into a world for each of its edges.
func (p *Page) buildBoard(library *library, budget *budget) (err error) {
	p.start, err = p.Board.start(library)
	if err != nil {
		return err
	}
	p.worlds, err = p.Board.worlds(p.start, budget)
	budget.spend(len(p.worlds) * placementCost * tiles(p.start))
	return atKey("board", cmp.Or(err, budget.err()))
}

// prepare readies a page, which has its worlds, to be opened.
func (p *Page) prepare(budget *budget) error {
	row := kindOf(p)
	p.kind = row.kind
	p.Speed = max(p.Speed, 1)
	if p.Particles != nil {
		if !row.particles {
			return atKey("particles", text.BadParticlePage.Err())
		}
		if err := p.Particles.prepare(); err != nil {
			return atKey("particles", err)
		}
	}
	if err := p.prepareCode(budget); err != nil {
		return err
	}
	if err := p.kind.prepare(p); err != nil {
		return err
	}
	p.prepareDiagram(budget)
	if p.Find != nil {
		p.Find = p.Find.reached(p, budget)
	}
	budget.spend(copyCost * tiles(p.World())) // a kind may keep a changed copy
	return cmp.Or(atKey("steps", checkGeneration(p.Steps)), budget.err())
}

// fault puts the file's name, and the line of a page's key, in front of an error.
func (c *Chapter) fault(page int, key string, err error) error {
	return c.file.Fault(tomlfile.Path("page", page, key), err)
}

// keyError is a fault in one key of a page.
type keyError struct {
	key   string
	cause error
}

func (e keyError) Error() string { return e.cause.Error() }

func (e keyError) Unwrap() error { return e.cause }

// atKey says which key an error is about. It returns nil for nil.
func atKey(key string, err error) error {
	if err == nil {
		return nil
	}
	return keyError{key: key, cause: err}
}

// keyOf returns the key that an error is about, or "".
func keyOf(err error) string {
	fault, _ := errors.AsType[keyError](err)
	return fault.key
}
