package command

import (
	"strings"
	"testing"
)

func TestOutputIsMadeSafeAndShort(t *testing.T) {
	output := strings.Repeat("line\r\n", 50) + "\x1b]0;title\a\x1b[31mred\x1b[0m\xff\x00\u202e\n\n" + strings.Repeat("x", 999)
	lines := LastLines(output)
	if len(lines) != shownLines || lines[shownLines-2] != "red?" || len(lines[shownLines-1]) != shownColumns {
		t.Errorf("got %q", lines)
	}
}

func TestOutputMayBeShiftJIS(t *testing.T) {
	for _, output := range []string{"○●", "\ufeff○●", "\x81\x9b\x81\x9c"} {
		if got := decoded(output); got != "○●" {
			t.Errorf("%q: got %q", output, got)
		}
	}
}
