package course

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestABundleOpensAsItsFileDoesAndHoldsOnlyWhatItNames(t *testing.T) {
	const lesson = `format = 2
[board]
pattern = 'shapes\row.cells'
[[page]]
say = "A row"
[[page]]
say = "A block"
board.pattern = "./square.cells"
`
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"mine.toml":        {Data: []byte(lesson)},
		"shapes/row.cells": {Data: []byte("OOO\n")},
		"square.cells":     {Data: []byte("OO\nOO\n")},
		"shapes/other.rle": {Data: []byte("o!\n")},
		"grades.csv":       {Data: []byte("private")},
	})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(folder, "mine.toml")
	want, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	bundle, err := NewBundle(path)
	if err != nil {
		t.Fatal(err)
	}
	names := slices.Sorted(maps.Keys(bundle.Files))
	if !slices.Equal(names, []string{"mine.toml", "shapes/row.cells", "square.cells"}) {
		t.Errorf("the bundle holds %v", names)
	}

	sent, err := json.Marshal(bundle)
	if err != nil {
		t.Fatal(err)
	}
	var received Bundle
	if err := json.Unmarshal(sent, &received); err != nil {
		t.Fatal(err)
	}
	got, err := received.Open()
	if err != nil {
		t.Fatal(err)
	}
	if got.Key() != want.Key() {
		t.Errorf("the key is %q, want %q", got.Key(), want.Key())
	}
	for i, population := range []int{3, 4} {
		if got.Pages[i].World().Population() != population {
			t.Errorf("page %d does not have its %d cells", i+1, population)
		}
	}
}
