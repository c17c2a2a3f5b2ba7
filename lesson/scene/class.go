package scene

import "lifelesson/patterns/phrase"

// Join is the screen that tells a class where to go.
type Join struct {
	Address string        // to be shown as it is, and as a QR code
	How     phrase.Phrase // stands before it
	More    phrase.Phrase // less important
}

// Votes is how many of a class chose an option.
type Votes struct {
	Count, Of int
	Before    *int // in the vote before, if there was one
}

// FullShare is the share of a square that nearly everyone chose.
const FullShare = 4

// ShareOf returns how full to draw a square that some of a class chose: from 1, for a few, to FullShare.
func ShareOf(count, of int) int { return (count*FullShare + of - 1) / of }
