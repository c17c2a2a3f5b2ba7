// Package engine runs Life-like rules on worlds with a dead, wrapping or infinite edge.
//
// A [World] is cells under a [Rule], in a [Space]. [World.Step] moves it on one generation, and [World.Inspect] says
// what that step will do to one square, and why. A [History] moves a world back as well as forward, and [Settle]
// finds how it turns out.
//
// A World must not be used by two goroutines at once if either changes it. A [Snapshot] may be shared freely.
//
// # How a step works
//
// A world is stored as tiles of 64x64 cells, with one uint64 for each row (tile.go). A tile keeps two generations,
// and a step overwrites the older. It works out only the rows that are near a change (step.go), 64 or 256 cells at a
// time (package kernel). A tile with no such row goes to sleep (sleep.go). Each tile writes only to itself, so the
// tiles of a large world are shared among cores without locks (package parallel).
//
// # How a jump works
//
// On the plane, a world can also be a tree (tree.go, and package quadtree), which HashLife moves far ahead at once
// (jump.go, and package hashlife). [World.Advance] finds out which is faster as it goes (advance.go).
package engine
