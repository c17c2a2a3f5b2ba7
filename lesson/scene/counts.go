package scene

import "lifelesson/patterns/phrase"

// Counts says which neighbor counts a board shows.
type Counts uint8

// The choices of counts. Each of the last three shows all that the one before does.
const (
	NoCounts    Counts = iota
	CursorCount        // the count under the cursor, with no fate
	LiveCounts         // live cells with their fates
	FateCounts         // births as well
	AllCounts          // every other square as well
)

var countsIDs = [...]string{NoCounts: "none", CursorCount: "cursor", LiveCounts: "live", FateCounts: "fates", AllCounts: "all"}

func (c Counts) String() string { return countsIDs[c] }

// UnmarshalText reads the name of a choice of counts.
func (c *Counts) UnmarshalText(name []byte) (err error) {
	*c, err = phrase.Pick(string(name), NoCounts, CursorCount, LiveCounts, FateCounts, AllCounts)
	return err
}

// Next returns the choice after c when a learner cycles through them.
func (c Counts) Next() Counts {
	switch c {
	case FateCounts:
		return AllCounts
	case AllCounts:
		return NoCounts
	default:
		return FateCounts
	}
}
