package learner

import (
	"cmp"
	"slices"
)

// BoardsToProve is how many fresh boards in a row, each right at the first try, earn a mark.
const BoardsToProve = 2

// keptTries is how many first tries a record holds under each edge.
const keptTries = 30

// Practice is how far a learner is through their own series of practice boards under one edge.
type Practice struct {
	Seed   uint64 `json:"seed,string"`
	Next   int    `json:"next,omitempty"`   // the position after the last board that they have tried
	Streak int    `json:"streak,omitempty"` // boards in a row that were right at the first try
	Proved bool   `json:"proved,omitempty"` // the mark, which is never lost

	Tries []Try `json:"tries,omitempty"` // the latest, in order of position
	Proof []Try `json:"proof,omitempty"` // those that earned the mark, which later ones never push out
}

// Try is a learner's first try at a practice board.
type Try struct {
	Seed     uint64   `json:"seed,string"`
	Position int      `json:"position"`
	Squares  [][2]int `json:"squares,omitempty"` // x and y of the cells drawn; none if they asked for the answer
	Peeked   bool     `json:"peeked,omitempty"`  // they had seen the board's counts
}

// After returns the practice after a first try.
func (p Practice) After(try Try, right bool) Practice {
	p.Next = try.Position + 1
	p.Tries = mergeTries(p.Tries, []Try{try})
	p.Streak++
	if !right {
		p.Streak = 0
	}
	p.Proved = p.Proved || p.Streak >= BoardsToProve
	if p.Proof == nil && min(p.Streak, len(p.Tries)) >= BoardsToProve {
		p.Proof = p.Tries[len(p.Tries)-BoardsToProve:]
	}
	return p
}

// Merge returns whichever is further on, with the mark and the tries of either.
func (p Practice) Merge(other Practice) Practice {
	merged := p
	if cmp.Or(cmp.Compare(other.Next, p.Next), cmp.Compare(other.Seed, p.Seed), cmp.Compare(other.Streak, p.Streak)) > 0 {
		merged = other
	}
	merged.Proved = p.Proved || other.Proved
	merged.Tries = mergeTries(p.Tries, other.Tries)
	merged.Proof = earlierProof(p.Proof, other.Proof)
	return merged
}

func compareBoards(a, b Try) int {
	return cmp.Or(cmp.Compare(a.Position, b.Position), cmp.Compare(a.Seed, b.Seed))
}

// compareTries orders any two tries that differ, so that every merge agrees.
func compareTries(a, b Try) int {
	compareSquares := func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }
	order := cmp.Or(compareBoards(a, b), slices.CompareFunc(a.Squares, b.Squares, compareSquares))
	switch {
	case order != 0 || a.Peeked == b.Peeked:
		return order
	case a.Peeked:
		return -1
	}
	return 1
}

// mergeTries keeps one try at each of the latest boards.
func mergeTries(a, b []Try) []Try {
	all := slices.Concat(a, b)
	slices.SortFunc(all, compareTries)
	all = slices.CompactFunc(all, func(a, b Try) bool { return compareBoards(a, b) == 0 })
	return all[max(len(all)-keptTries, 0):]
}

// earlierProof drops any proof of the wrong length.
func earlierProof(a, b []Try) (kept []Try) {
	for _, proof := range [][]Try{a, b} {
		if len(proof) == BoardsToProve && (kept == nil || slices.CompareFunc(proof, kept, compareTries) < 0) {
			kept = proof
		}
	}
	return kept
}
