package course

import (
	"testing"
)

// A name whose last row had a condition would leave some pages with no kind.
func TestEveryNameHasAKindThatTakesAnyPage(t *testing.T) {
	last := map[KindName]kindRow{}
	for _, row := range kinds {
		if before, ok := last[row.name]; ok && before.when == nil {
			t.Errorf("no %v page can reach %T", row.name, row.kind)
		}
		last[row.name] = row
	}
	for name, row := range last {
		if row.when != nil {
			t.Errorf("a %v page may have no kind", name)
		}
	}
}

func TestTheCourseUsesEveryKind(t *testing.T) {
	used := map[Kind]bool{}
	for _, chapter := range builtIn(t) {
		for _, page := range chapter.Pages {
			used[page.Kind()] = true
		}
	}
	for _, row := range kinds {
		if !used[row.kind] {
			t.Errorf("no page is a %T, so the content check never tries one", row.kind)
		}
	}
}
