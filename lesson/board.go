package lesson

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"lifelesson/engine"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// Limits that keep a lesson quick to open and to check.
const (
	maxLessonSide       = 256
	maxLessonGeneration = 10_000
)

// Board is how a lesson file describes a world.
type Board struct {
	Cells      string  `toml:"cells"`
	Pattern    string  `toml:"pattern"` // a catalog name, or a file beside the lesson
	At         *Square `toml:"at"`
	Size       string  `toml:"size"`
	Edge       string  `toml:"edge"` // several, with spaces between, stand side by side
	Rule       string  `toml:"rule"`
	Generation int     `toml:"generation"`
	View       *Block  `toml:"view"`
}

// inherit fills in a board that names no cells of its own.
func (b Board) inherit(from Board) Board {
	if b.Cells != "" || b.Pattern != "" {
		return b
	}
	return Board{
		Cells: from.Cells, Pattern: from.Pattern, At: cmp.Or(b.At, from.At), Size: cmp.Or(b.Size, from.Size),
		Edge: cmp.Or(b.Edge, from.Edge), Rule: cmp.Or(b.Rule, from.Rule),
		Generation: cmp.Or(b.Generation, from.Generation), View: cmp.Or(b.View, from.View),
	}
}

// worlds builds the board once for each of its edges.
func (b Board) worlds(start *engine.World) (worlds []*engine.World, err error) {
	if err := checkGeneration(b.Generation); err != nil {
		return nil, err
	}
	for name := range strings.FieldsSeq(cmp.Or(strings.TrimSpace(b.Edge), start.Space().Edge.String())) {
		edge, err := patterns.ParseEdge(name)
		if err != nil {
			return nil, err
		}
		worlds = append(worlds, b.under(edge, start))
	}
	return worlds, nil
}

// under returns the board, at its generation, under one edge.
func (b Board) under(edge engine.Edge, start *engine.World) *engine.World {
	w := withEdge(start, edge)
	w.SetGeneration(0)
	return After(w, b.Generation)
}

// start puts the cells on a bounded board, which gives every edge the same coordinates.
// If it cannot, it returns the key at fault.
func (b Board) start(folder fs.FS) (w *engine.World, key string, err error) {
	if w, err = b.cells(folder); err != nil && b.Pattern != "" {
		return nil, "pattern", err
	} else if err != nil {
		return nil, "cells", err
	}
	var place patterns.Placement
	if !w.Space().Bounded() {
		place.Edge = new(engine.Dead)
	}
	if b.Rule != "" {
		rule, err := engine.ParseRule(b.Rule)
		if err != nil {
			return nil, "rule", err
		}
		place.Rule = &rule
	}
	if b.Size != "" {
		size, err := patterns.ParseSize(b.Size)
		if err != nil {
			return nil, "size", err
		}
		place.Size = &size
	}
	if w, err = place.Apply(w); err == nil && engine.Distance(w.Space().Size) > maxLessonSide {
		err = text.BoardTooLarge.With(maxLessonSide).Err()
	}
	if err != nil || b.At == nil {
		return w, "size", err
	}
	w, err = patterns.Placement{At: &b.At.at}.Apply(w)
	return w, "at", err
}

func (b Board) cells(folder fs.FS) (*engine.World, error) {
	if b.Pattern == "" {
		return patterns.Sketch(b.Cells)
	}
	if entry, ok := patterns.Lookup(b.Pattern); ok {
		return entry.Pattern().World, nil
	}
	name := path.Clean(strings.ReplaceAll(b.Pattern, `\`, "/"))
	if !filepath.IsLocal(name) {
		return nil, text.OutsideFolder.With(b.Pattern).Err()
	}
	file, err := folder.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, patterns.NotInCatalog(b.Pattern)
	} else if err != nil {
		return nil, phrase.About(phrase.Plain(b.Pattern), err)
	}
	defer file.Close()
	pattern, err := format.Read(file, "")
	return pattern.World, phrase.About(phrase.Plain(b.Pattern), err)
}

func checkGeneration(n int) error {
	if n < 0 || n > maxLessonGeneration {
		return text.BadGeneration.With(n, phrase.Number(maxLessonGeneration)).Err()
	}
	return nil
}

// Change is a drawing made on a board: each O toggles a square.
type Change struct {
	Cells string `toml:"cells"`
	At    Square `toml:"at"`
}

func (c Change) applyTo(board *engine.World) (*engine.World, error) {
	cells, err := patterns.Sketch(c.Cells)
	if err != nil {
		return nil, err
	}
	changed := board.Clone()
	for p := range cells.Cells() {
		p = p.Add(c.At.at)
		if err := changed.Set(p, !changed.Alive(p)); err != nil {
			return nil, err
		}
	}
	return changed, nil
}
