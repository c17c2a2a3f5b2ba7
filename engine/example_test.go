package engine_test

import (
	"fmt"
	"log"
	"slices"

	"lifelesson/engine"
)

// newWorld returns a Life world with a live cell for each O in rows, starting at a corner.
func newWorld(space engine.Space, corner engine.Point, rows ...string) *engine.World {
	w, err := engine.New(space, engine.Life)
	if err != nil {
		log.Fatal(err)
	}
	for y, row := range rows {
		for x, mark := range row {
			if err := w.Set(corner.Add(engine.Pt(x, y)), mark == 'O'); err != nil {
				log.Fatal(err)
			}
		}
	}
	return w
}

// A blinker turns from a row into a column, and back.
func Example() {
	w := engine.Plane(engine.Life)
	for x := range 3 {
		if err := w.Set(engine.Pt(x, 1), true); err != nil {
			log.Fatal(err)
		}
	}
	for range 3 {
		fmt.Println(w.Generation(), slices.Collect(w.Cells()))
		if err := w.Step(); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// 0 [(0,1) (1,1) (2,1)]
	// 1 [(1,0) (1,1) (1,2)]
	// 2 [(0,1) (1,1) (2,1)]
}

func ExampleWorld_Inspect() {
	w := newWorld(engine.Space{}, engine.Pt(0, 0), "OOO")
	cell := w.Inspect(engine.Pt(0, 0))
	fmt.Printf("with %d neighbor it %v: %v\n", cell.Neighbors, cell.Fate, cell.Reason)
	// Output: with 1 neighbor it dies: lonely
}

func ExampleWorld_Fates() {
	w := newWorld(engine.Space{}, engine.Pt(0, 1), "OOO")
	for cell := range w.Fates() {
		fmt.Println(cell.At, cell.Neighbors, cell.Fate)
	}
	// Output:
	// (1,0) 3 born
	// (0,1) 1 dies
	// (1,1) 2 survives
	// (2,1) 1 dies
	// (1,2) 3 born
}

// A row of three along the top has a different future under each edge.
func ExampleEdge() {
	for _, edge := range []engine.Edge{engine.Infinite, engine.Dead, engine.Wrap} {
		w := newWorld(engine.Space{Edge: edge, Size: engine.Pt(5, 5)}, engine.Pt(1, 0), "OOO")
		if err := w.Step(); err != nil {
			log.Fatal(err)
		}
		fmt.Println(edge, slices.Collect(w.Cells()))
	}
	// Output:
	// infinite [(2,-1) (2,0) (2,1)]
	// dead [(2,1)]
	// wrap [(2,0) (2,1) (2,4)]
}

// A glider travels for ever on the plane. At a dead edge it crashes, and leaves a block.
func ExampleSettle() {
	for _, edge := range []engine.Edge{engine.Infinite, engine.Dead} {
		glider := newWorld(engine.Space{Edge: edge, Size: engine.Pt(10, 10)}, engine.Pt(3, 3), ".O.", "..O", "OOO")
		fmt.Printf("%+v\n", engine.Settle(glider, 100))
	}
	// Output:
	// {Ending:travels Since:0 Period:4 Shift:(1,1)}
	// {Ending:still Since:15 Period:1 Shift:(0,0)}
}

func ExampleHistory() {
	rPentomino := newWorld(engine.Space{}, engine.Pt(0, 0), ".OO", "OO.", ".O.")
	history := engine.NewHistory(rPentomino, engine.CheckpointInterval)
	for _, generation := range []int{1103, 0} {
		if err := history.Seek(generation); err != nil {
			log.Fatal(err)
		}
		fmt.Println(history.World().Population(), "cells at generation", history.Generation())
	}
	// Output:
	// 116 cells at generation 1103
	// 5 cells at generation 0
}
