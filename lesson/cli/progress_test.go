package cli

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func TestTheProgressLineIsDrawnAndClearedWithoutEscapes(t *testing.T) {
	for ascii, bar := range map[bool]string{
		true:  strings.Repeat("#", 10) + strings.Repeat(".", 20),
		false: strings.Repeat("█", 10) + strings.Repeat("░", 20),
	} {
		var out strings.Builder
		progress := newProgressLine(&out, 3000, ascii)
		progress.due = time.Now().Add(time.Hour)
		progress.update(1) // too soon
		progress.due = time.Time{}
		progress.update(1000)
		progress.clear()

		line := bar + " 1,000 / 3,000"
		blank := strings.Repeat(" ", utf8.RuneCountInString(line+"^C"))
		if want := "\r" + line + "\r" + blank + "\r"; out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	}
}
