package store

import (
	"strings"
	"time"

	"lifelesson/patterns"
	"lifelesson/patterns/format"
)

// Format is the version of the files.
const Format = 1

// Work is what one learner has done.
type Work struct {
	Format  int       `json:"format"`
	Saved   time.Time `json:"saved"`
	Chapter string    `json:"chapter"`
	Page    int       `json:"page"`
	Solved  []string  `json:"solved,omitempty"`  // challenges
	Found   []string  `json:"found,omitempty"`   // the field guide
	Drawing string    `json:"drawing,omitempty"` // RLE
	Cells   int       `json:"cells,omitempty"`   // in the drawing
}

// SetDrawing puts a board in the work.
func (w *Work) SetDrawing(p patterns.Pattern) error {
	var rle strings.Builder
	err := format.Write(&rle, p, format.RLE)
	w.Drawing = rle.String()
	w.Cells = p.World.Population()
	return err
}

// Board returns the drawing.
func (w Work) Board() (patterns.Pattern, error) {
	return format.Read(strings.NewReader(w.Drawing), "")
}

// isBookmark reports whether the work holds only a place in the course.
func (w Work) isBookmark() bool { return w.Drawing == "" && len(w.Solved) == 0 && len(w.Found) == 0 }

// Progress is what a learner has achieved outside the course, by ID.
type Progress struct {
	Solved map[string]bool // challenges
	Found  map[string]bool // entries of the field guide
}

// NewProgress returns a fresh start.
func NewProgress() *Progress { return &Progress{Solved: map[string]bool{}, Found: map[string]bool{}} }

// Add ticks off what some earlier work had achieved.
func (p *Progress) Add(work Work) {
	for _, id := range work.Solved {
		p.Solved[id] = true
	}
	for _, id := range work.Found {
		p.Found[id] = true
	}
}
