package patterns_test

import (
	"fmt"
	"log"
	"slices"

	"lifelesson/engine"
	"lifelesson/patterns"
)

func ExampleLookup() {
	entry, ok := patterns.Lookup("glider")
	if !ok {
		log.Fatal(patterns.NotInCatalog("glider"))
	}
	fmt.Printf("%s (%s): a %v of period %d\n", entry.Name.EN, entry.Name.JA, entry.Kind, entry.Period)
	fmt.Println(entry.Pattern().World.Population(), "cells")
	// Output:
	// Glider (グライダー): a spaceship of period 4
	// 5 cells
}

func ExampleSketch() {
	w, err := patterns.Sketch(".O./..O/OOO")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(w.Cells()))
	// Output: [(1,0) (2,1) (0,2) (1,2) (2,2)]
}

// With no place named, the cells go in the middle of the new board.
func ExamplePlacement() {
	blinker := patterns.MustSketch("OOO")
	placement := patterns.Placement{Edge: new(engine.Wrap), Size: new(engine.Pt(7, 5))}
	w, err := placement.Apply(blinker)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(w.Space().Edge, slices.Collect(w.Cells()))

	placement.At = new(engine.Pt(5, 0))
	_, err = placement.Apply(blinker)
	fmt.Println(err)
	// Output:
	// wrap [(2,2) (3,2) (4,2)]
	// the pattern is 3x1, and at 5,0 it does not fit a 7x5 board; choose a larger size or another place
}
