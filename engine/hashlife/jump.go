package hashlife

import (
	"errors"

	"lifelesson/engine/kernel"
	"lifelesson/engine/parallel"
)

// resultsPerPoll is how many results are worked out between looks at the memory and at the caller's wish to stop.
const resultsPerPoll = 512

// Jump moves the pattern on 2^exponent generations, for an exponent up to MaxExponent. It asks stop about every tenth
// of a millisecond. If it returns ErrStopped or ErrFull, the pattern has not moved, but the same jump will go on from
// where this one left off.
func (u *Universe) Jump(exponent int, stop func() bool) error {
	u.stop = stop
	for {
		u.stopped = nil
		u.inUse = u.inUse[:0]

		// Nothing goes faster than a square a generation. So if the cells lie in the middle quarter of a square, its
		// middle half will hold them for as many generations as an eighth of its side.
		padded := u.pad(u.pad(u.root))
		for int(padded.level) < exponent+3 {
			padded = u.pad(padded)
		}
		middle := u.advance(int(padded.level), padded.id, exponent)
		if u.stopped == nil {
			u.lastRoot = u.root
			u.root = u.trim(square{level: padded.level - 1, id: middle})
			u.progress = 0
			return nil
		}
		if errors.Is(u.stopped, ErrStopped) || !u.collect() {
			return u.stopped
		}
	}
}

// TakeBack undoes a Jump that has just succeeded.
func (u *Universe) TakeBack() { u.root = u.lastRoot }

// Progress returns how much of its work the last Jump had done when it stopped, from 0 to 1.
func (u *Universe) Progress() float64 { return u.progress }

// pad returns a square of twice the side, with s at its middle.
func (u *Universe) pad(s square) square {
	t := &u.tables[s.level]
	q := t.items[s.id].quarters
	padded := u.tables[s.level+1].join(t.join(0, 0, 0, q[0]), t.join(0, 0, q[1], 0), t.join(0, q[2], 0, 0), t.join(q[3], 0, 0, 0))
	return square{level: s.level + 1, id: padded}
}

// trim returns the smallest square that pad makes s from.
func (u *Universe) trim(s square) square {
	for s.level > minRootLevel {
		middle := square{level: s.level - 1, id: u.middle(int(s.level), s.id)}
		if u.pad(middle) != s {
			break
		}
		s = middle
	}
	return s
}

// middle returns the square of half the side that lies at the middle of a node.
func (u *Universe) middle(level int, n id) id {
	q := u.tables[level].items[n].quarters
	if level == baseLevel {
		return u.stepLeaves(&q, 0)
	}
	t := &u.tables[level-1]
	return t.join(t.items[q[0]].quarters[3], t.items[q[1]].quarters[2], t.items[q[2]].quarters[1], t.items[q[3]].quarters[0])
}

// stepLeaves returns the middle of four leaves, some generations on.
func (u *Universe) stepLeaves(q *[4]id, generations int) id {
	var middle kernel.Leaf
	leaves := u.leaves.items
	u.rule.StepLeaves(&middle, &leaves[q[0]], &leaves[q[1]], &leaves[q[2]], &leaves[q[3]], generations)
	return u.leaves.intern(&middle)
}

// resultIndex returns where a node keeps the result of a jump.
func resultIndex(level, exponent int) int {
	if exponent == level-2 {
		return 0
	}
	return 1
}

// advance returns the middle of a node after 2^exponent generations, for an exponent up to level-2.
// Once the jump has stopped, what it returns means nothing.
func (u *Universe) advance(level int, n id, exponent int) id {
	known := &u.tables[level].items[n]
	index := resultIndex(level, exponent)
	if r := known.results[index]; r.exponent() == exponent || n == 0 {
		return r.middle()
	}
	var middle id
	if level == baseLevel {
		middle = u.stepLeaves(&known.quarters, 1<<exponent)
	} else {
		middle = u.advanceInParts(level, &known.quarters, exponent)
		if u.stopped != nil {
			return 0
		}
	}
	known.results[index] = resultOf(middle, exponent) // only lower levels have grown, so the node has not moved
	u.work++
	return middle
}

// advanceInParts is advance for a node whose quarters are nodes. Nine squares of half its side overlap to cover it.
// Their middles make four more such squares, and the middles of those make the result.
// The longest jump takes half of its generations in each stage. A shorter one takes them all in the second.
func (u *Universe) advanceInParts(level int, q *[4]id, exponent int) id {
	if u.work >= resultsPerPoll {
		u.poll()
		if u.stopped != nil {
			return 0
		}
	}
	t := &u.tables[level-1]
	nw := t.items[q[0]].quarters
	ne := t.items[q[1]].quarters
	sw := t.items[q[2]].quarters
	se := t.items[q[3]].quarters
	nine := [...]id{
		q[0], t.join(nw[1], ne[0], nw[3], ne[2]), q[1],
		t.join(nw[2], nw[3], sw[0], sw[1]), t.join(nw[3], ne[2], sw[1], se[0]), t.join(ne[2], ne[3], se[0], se[1]),
		q[2], t.join(sw[1], se[0], sw[3], se[2]), q[3],
	}

	var m [len(nine)]id
	firstStage := 0.0 // its share of the work
	if exponent == level-2 {
		exponent--
		firstStage = 0.5
		if !u.advanceAll(level-1, nine[:], m[:], exponent) {
			u.progress *= firstStage
			return 0
		}
	} else {
		for i, n := range &nine {
			m[i] = u.middle(level-1, n)
		}
	}

	four := [...]id{
		t.join(m[0], m[1], m[3], m[4]), t.join(m[1], m[2], m[4], m[5]),
		t.join(m[3], m[4], m[6], m[7]), t.join(m[4], m[5], m[7], m[8]),
	}
	if !u.advanceAll(level-1, four[:], m[:], exponent) {
		u.keep(level-1, nine[:])
		u.progress = firstStage + u.progress*(1-firstStage)
		return 0
	}
	return t.join(m[0], m[1], m[2], m[3])
}

// advanceAll advances some nodes in turn. If the jump stops, it notes how far it got, and returns false.
func (u *Universe) advanceAll(level int, nodes, middles []id, exponent int) bool {
	index := resultIndex(level, exponent)
	items := u.tables[level].items
	for i, n := range nodes {
		// Most results are known, and asking here saves a call.
		if r := items[n].results[index]; r.exponent() == exponent || n == 0 {
			middles[i] = r.middle()
			continue
		}
		middles[i] = u.advance(level, n, exponent)
		if u.stopped != nil {
			u.keep(level, nodes)
			u.progress = (float64(i) + u.progress) / float64(len(nodes))
			return false
		}
	}
	return true
}

// poll stops the jump if the memory is used up or the caller wishes it.
func (u *Universe) poll() {
	parallel.Yield()
	u.work = 0
	u.progress = 0
	switch {
	case u.Bytes() > u.budget:
		u.stopped = ErrFull
	case u.stop():
		u.stopped = ErrStopped
	}
}

// keep saves some nodes and their results from the next collection.
func (u *Universe) keep(level int, nodes []id) {
	for _, n := range nodes {
		u.inUse = append(u.inUse, square{level: int32(level), id: n})
		for _, r := range u.tables[level].items[n].results {
			u.inUse = append(u.inUse, square{level: int32(level - 1), id: r.middle()})
		}
	}
}
