package course

import (
	"slices"

	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
)

// FitCheck returns an error if a front end cannot show a scene of a chapter.
type FitCheck func(*Chapter, *scene.Scene) error

// What the fit check costs, in the budget's unit.
const (
	layoutCost   = 100_000 // for each scene
	textCost     = 1000    // for each byte of its words
	misfitFactor = 40      // a scene that does not fit has been tried every way
)

// checkFit returns the error of the first scene of a page that does not fit. It gives up if the budget runs out.
func (c checker) checkFit(page *Page) error {
	page = c.metered(page)
	page.dropQuietSteps()
	c.budget.spend(page.mistakesCost())
	if c.budget.exhausted() {
		return nil
	}
	for s := range page.Scenes() {
		cost := page.sceneCost(s)
		if err := c.fits(c.chapter, s); err != nil {
			c.budget.spend(misfitFactor * min(cost, maxLayoutCost))
			return err
		}
		c.budget.spend(cost)
		if c.budget.exhausted() {
			break
		}
	}
	return nil
}

// maxLayoutCost is the cost of a window full of words. A front end can reject more than that at a glance.
const maxLayoutCost = layoutCost + 80*24*textCost

// dropQuietSteps renumbers the page's generations, so that each step brings a note or the end.
// The steps between those repeat the same words beside a board of the same size, so they fit if those do.
func (p *Page) dropQuietSteps() {
	if p.Lines != nil { // its steps are not generations, and cost next to nothing
		return
	}
	start := p.World().Generation()
	if p.Particles != nil {
		start = 0
	}
	stops := []int{start, start + p.Steps}
	for _, note := range p.Notes {
		stops = append(stops, note.Generation)
	}
	slices.Sort(stops)
	stops = slices.Compact(stops)
	renumbered := func(generation int) int {
		i, _ := slices.BinarySearch(stops, generation)
		return start + i
	}
	p.Notes = slices.Clone(p.Notes)
	for i := range p.Notes {
		p.Notes[i].Generation = renumbered(p.Notes[i].Generation)
	}
	p.Steps = renumbered(start+p.Steps) - start
}

// sceneCost returns about what it takes to build one of the page's scenes, and to lay it out.
func (p *Page) sceneCost(s *scene.Scene) int {
	cost := layoutCost + cellCost*len(p.Notes)
	for _, paragraph := range s.Prose {
		words := paragraph.Words.Plain()
		cost += textCost * (len(words.EN) + len(words.JA))
	}
	for _, option := range s.Options {
		cost += textCost * (len(option.Label.EN) + len(option.Label.JA))
	}
	if s.Listing != nil {
		for _, line := range s.Listing.Lines {
			cost += textCost * len(line.Text)
		}
	}
	for _, board := range s.Boards {
		cost += fateCost * len(board.Marks)
		if !board.World.IsTree() {
			cost += copyCost * tiles(board.World)
		}
		if p.Trace {
			cost += (board.World.Generation() - p.World().Generation()) * (stepCost(board.World) + cellCost*len(board.Marks))
		}
	}
	if p.Particles != nil {
		cost += p.Particles.cost()
	}
	return cost
}

// mistakesCost returns about what the page's scenes spend on working out mistakes. Some go square by square through
// the whole board, which on the plane can be vast, so this is paid ahead.
func (p *Page) mistakesCost() int {
	runs := 0
	if p.kind == (Predict{}) {
		runs += 2 * len(explain.Mistakes)
	}
	if p.Beside != nil {
		runs += (len(p.Choices) + 1) * p.Steps * (p.Steps + 1) / 2
	}
	size := scene.NewBoard(p.World()).Region.Size()
	return min(runs*size.X*size.Y, maxWork) * fateCost
}
