package census_test

import (
	"fmt"
	"log"

	"lifelesson/patterns"
	"lifelesson/patterns/census"
)

// This is what the R-pentomino leaves once it has settled.
func ExampleOf() {
	w := patterns.MustSketch(".OO/OO./.O.")
	if err := w.Advance(1103); err != nil {
		log.Fatal(err)
	}
	for _, tally := range census.Of(w) {
		fmt.Println(tally.Count, tally.ID())
	}
	// Output:
	// 8 block
	// 6 glider
	// 4 beehive
	// 4 blinker
	// 1 boat
	// 1 loaf
	// 1 ship
}
