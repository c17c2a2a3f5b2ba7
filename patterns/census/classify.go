package census

import (
	"lifelesson/engine"
	"lifelesson/engine/parallel"
)

// How hard a census looks at a cluster.
const (
	maxClusterCells   = 5000 // a larger one is taken to be changing
	independenceSteps = 4
	maxPeriod         = 64
	maxRemembered     = 100_000 // clusters
)

// classifier says what objects a cluster is, by running it alone in the space and under the rule of a world.
type classifier struct {
	world *engine.World
	known map[clusterKey][]Object // ash repeats the same few clusters, and running one is slow
}

// clusterKey is the same for two clusters that must behave alike.
type clusterKey struct {
	shape    string
	nearEdge bool
	at       engine.Point // only if it is near the edge
}

func newClassifier(w *engine.World) classifier {
	return classifier{world: w, known: map[clusterKey][]Object{}}
}

// count adds up the objects of a board, which must have the classifier's space and rule.
func (c classifier) count(board *engine.World) map[Object]int {
	counts := map[Object]int{}
	for parts := range clusters(board) {
		if len(parts) == 1 && parts[0].entry != nil {
			counts[Object{Entry: parts[0].entry}]++
			continue
		}
		for _, object := range c.objects(parts) {
			counts[object]++
		}
	}
	return counts
}

// objects is separate, with its results remembered.
func (c classifier) objects(parts cluster) []Object {
	if parts.population() > maxClusterCells {
		return []Object{changing}
	}
	cells := parts.cells()
	key := clusterKey{shape: cells.shapeKey()}
	// On a wrapping board, every place is alike.
	if space := c.world.Space(); space.Edge != engine.Wrap && edgeMayMatter(space, cells.bounds(), maxPeriod) {
		key.nearEdge = true
		key.at = cells[0]
	}
	objects, known := c.known[key]
	if !known {
		parallel.Yield()
		objects = c.separate(parts)
	}
	if len(c.known) < maxRemembered {
		c.known[key] = objects
	}
	return objects
}

// separate counts a cluster's named parts apart, and all its other cells as one object.
// If those do not leave each other alone, the whole cluster is one object.
func (c classifier) separate(parts cluster) []Object {
	var objects []Object
	var apart []*engine.World
	var unnamed cellList
	for _, p := range parts {
		if p.entry == nil {
			unnamed = append(unnamed, p.cells...)
			continue
		}
		objects = append(objects, Object{Entry: p.entry})
		apart = append(apart, p.cells.aloneIn(c.world))
	}
	apart = append(apart, unnamed.aloneIn(c.world))
	if whole := parts.cells(); !independent(whole.aloneIn(c.world), apart) {
		return []Object{c.behaviorOf(whole, maxPeriod)}
	}
	if len(unnamed) > 0 {
		objects = append(objects, c.behaviorOf(unnamed, maxPeriod))
	}
	return objects
}

// independent reports whether the parts, each run alone, add up to the whole for some generations. It steps them all.
func independent(whole *engine.World, parts []*engine.World) bool {
	for range independenceSteps {
		sum := whole.Blank()
		for _, part := range parts {
			parallel.Yield()
			if err := part.Step(); err != nil {
				return false
			}
			if err := sum.Paste(part, engine.Point{}); err != nil {
				return false
			}
		}
		if err := whole.Step(); err != nil {
			return false
		}
		if !whole.Equal(sum) {
			return false
		}
	}
	return true
}

// behaviorOf describes cells that have no name by their cycle, if they are in one of up to some generations already.
func (c classifier) behaviorOf(cells cellList, generations int) Object {
	object := cycleOf(cells.aloneIn(c.world), generations)
	edge := c.world.Space().Edge
	if object != changing || edge == engine.Infinite || edge == engine.Wrap {
		return object
	}
	// Nothing travels for ever toward the end of a world, but a spaceship is one until it gets there.
	object = cycleOf(cells.aloneIn(engine.Plane(c.world.Rule())), generations)
	if object.Ending == engine.Travels && runsAsOnPlane(cells, c.world, object.Period) {
		return object
	}
	return changing
}

// cycleOf describes a world by its cycle, if it is in one of up to some generations already.
func cycleOf(w *engine.World, generations int) Object {
	outcome := engine.Settle(w, generations)
	if outcome.Ending == engine.Running || outcome.Since > w.Generation() {
		return changing
	}
	return Object{Ending: outcome.Ending, Period: outcome.Period}
}
