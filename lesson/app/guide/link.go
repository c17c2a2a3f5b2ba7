package guide

import "lifelesson/lesson/app/link"

// AtStart reports whether the open page is the first of the route.
func (g *Screen) AtStart() bool { return g.session.place == g.session.route[0] }

// LinkNames returns what a link calls the open chapter and page.
func (g *Screen) LinkNames() (chapter, page string) {
	place := g.session.place
	return link.Name(g.session.course[place.Chapter].ID, place.Chapter), link.Name(g.session.attempt.Page().ID, place.Page)
}

// Creation returns the ID of the one that a challenge's drawing is kept as.
func (g *Screen) Creation() string { return g.notes().creation }
