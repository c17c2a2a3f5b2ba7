package format

import (
	"regexp"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// draft is what a file says about its pattern, apart from the cells.
type draft struct {
	names, authors, comments []string

	rule       engine.Rule
	history    bool // the cells are written in LifeHistory's states
	generation int

	space  engine.Space
	origin engine.Point // the square that Golly calls 0,0
	room   engine.Rect  // the squares that may hold a cell
}

const (
	maxGeneration = 1_000_000_000_000_000_000
	maxNotes      = 10_000 // lines of each kind to keep; millions would take far more memory than their text
)

var badGeneration = phrase.New("%q is not a generation; write a whole number up to the limit of 10^18",
	"%qは世代として読めません。上限の10^18までの整数にしてください")

func newDraft() *draft { return &draft{rule: engine.Life, room: engine.Space{}.Rect()} }

// ruleLine leaves out "#R 10 -5", which some programs write for a position.
var ruleLine = regexp.MustCompile(`^#[rR](?:ule\b)?(?:[\s=:]+(\S+)|([bBsS]?[\d/]\S*))(?:$|\s+[^-\d\s])`)

// note takes in a line of words: a # or ! comment, or a title.
func (d *draft) note(l line) error {
	tag, rest := l.text[:min(2, len(l.text))], l.text[min(2, len(l.text)):]
	switch tag {
	case "#N":
		keep(&d.names, rest)
	case "#O":
		keep(&d.authors, rest)
	case "#C", "#c", "#D":
		d.remark(rest)
	default:
		if match := ruleLine.FindStringSubmatch(l.text); match != nil {
			return l.fault(d.setRule(match[1] + match[2]))
		}
		if !isLifeLabel(l) && !startsBlock(l) {
			d.remark(strings.TrimLeft(l.text, "#!"))
		}
	}
	return nil
}

// noteComments takes in every comment of a text.
func (d *draft) noteComments(text string) error {
	for l := range lines(text) {
		if l.comment() {
			if err := d.note(l); err != nil {
				return err
			}
		}
	}
	return nil
}

// remark keeps a comment, which is where formats with no tag for them put the name and the author.
func (d *draft) remark(comment string) {
	comment = strings.TrimSpace(comment)
	if name, ok := strings.CutPrefix(comment, "Name:"); ok {
		keep(&d.names, name)
	} else if author, ok := strings.CutPrefix(comment, "Author:"); ok {
		keep(&d.authors, author)
	} else {
		keep(&d.comments, comment)
	}
}

func keep(notes *[]string, words string) {
	if len(*notes) == maxNotes {
		return
	}
	if words = strings.TrimSpace(phrase.Clean(words)); words != "" {
		*notes = append(*notes, strings.Clone(words)) // or it would hold the whole file in memory
	}
}

func (d *draft) setGeneration(s string) error {
	n, ok := integer(s)
	if !ok || max(n, -n) > maxGeneration {
		return badGeneration.With(excerpt(s)).Err()
	}
	d.generation = n
	return nil
}

// finish draws the cells. A large pattern is drawn twice: once to learn that it is within the limit, and once to keep.
func (d *draft) finish(draw drawing) (patterns.Pattern, error) {
	w, err := engine.New(d.space, d.rule)
	if err != nil {
		return patterns.Pattern{}, err
	}
	w.SetGeneration(d.generation)
	trial := &pen{draft: d, world: w, tiles: map[engine.Point]struct{}{}}
	if err := trial.trace(draw); err != nil {
		return patterns.Pattern{}, err
	}
	if trial.world == nil {
		if err := (&pen{draft: d, world: w}).trace(draw); err != nil {
			return patterns.Pattern{}, err
		}
	}
	return patterns.Pattern{Name: strings.Join(d.names, " "), Author: strings.Join(d.authors, " "), Comments: d.comments, World: w}, nil
}
