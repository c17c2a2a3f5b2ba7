package sandbox

import (
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// NamedRule is a Life-like rule that is known by a name.
type NamedRule struct {
	Name, Notation string
	About          phrase.Phrase
}

// NamedRules lists some rules that are worth a try.
var NamedRules = []NamedRule{
	{"Life", "B3/S23", text.AboutLife},
	{"HighLife", "B36/S23", text.AboutHighLife},
	{"Seeds", "B2/S", text.AboutSeeds},
	{"Day & Night", "B3678/S34678", text.AboutDayNight},
	{"Maze", "B3/S12345", text.AboutMaze},
	{"Life without Death", "B3/S012345678", text.AboutNoDeath},
	{"Replicator", "B1357/S1357", text.AboutReplicator},
}
