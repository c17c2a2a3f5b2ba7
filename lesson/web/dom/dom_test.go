package dom

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func tree(t *rapid.T, depth int) *Node {
	word := rapid.SampledFrom([]string{"a", "b"})
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "kind") == 0 {
		return Text(word.Draw(t, "text"))
	}
	n := Element(word.Draw(t, "tag"), word.Draw(t, "class"))
	for range rapid.IntRange(0, 3).Draw(t, "children") {
		n.Add(tree(t, depth-1))
	}
	return n
}

// patched does to a tree what the page's script does to its elements.
func patched(old, difference *Node) *Node {
	switch {
	case difference == nil:
		return old
	case !difference.Kept:
		return difference
	}
	n := &Node{Tag: old.Tag, Attributes: difference.Attributes}
	for i, child := range difference.Children {
		if i < len(old.Children) {
			child = patched(old.Children[i], child)
		}
		n.Add(child)
	}
	return n
}

func TestADifferenceTurnsTheOldTreeIntoTheNew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old := tree(t, 3)
		now := tree(t, 3)
		difference := Diff(old, now)
		if got := patched(old, difference); !reflect.DeepEqual(got, now) {
			t.Fatalf("got %+v, want %+v", got, now)
		}
		if (difference == nil) != reflect.DeepEqual(old, now) {
			t.Fatalf("the difference is %+v", difference)
		}
	})
}

func TestAnotherKeyMakesANewElement(t *testing.T) {
	if difference := Diff(Element("p", "").Keyed("no"), Element("p", "").Keyed("yes")); difference == nil || difference.Kept {
		t.Errorf("the difference is %+v", difference)
	}
}
