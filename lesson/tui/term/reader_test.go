package term

import (
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestReadsEndOnWholeSequences(t *testing.T) {
	burst := strings.Repeat("\x1b[<32;31;12M\x1b[6~あ", 500)
	whole := regexp.MustCompile(`^(\x1b\[<32;31;12M|\x1b\[6~|あ)*$`)
	terminal, keyboard, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := keyboard.WriteString(burst); errors.Join(err, keyboard.Close()) != nil {
		t.Fatal(err)
	}
	reader, got := &Reader{File: terminal}, ""
	for buffer := make([]byte, 256); !errors.Is(err, io.EOF); {
		var n int
		n, err = reader.Read(buffer)
		got += string(buffer[:n])
		if !whole.Match(buffer[:n]) {
			t.Fatalf("a read was cut: %q", buffer[:n])
		}
	}
	if got != burst {
		t.Error("input was lost")
	}
}
