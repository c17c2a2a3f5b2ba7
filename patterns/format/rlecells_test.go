package format

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"

	"lifelesson/engine"
)

var plainItem = regexp.MustCompile(`^([1-9]\d*)?([bo])`)

// plainScan is scanStrip, an item at a time.
func plainScan(text string) (cells uint64, width, size int) {
	for {
		item := plainItem.FindStringSubmatch(text[size:])
		if item == nil {
			return cells, width, size
		}
		count, _ := strconv.Atoi(item[1]) // 0 if there is none, and the largest int if it overflows
		count = max(count, 1)
		if count >= engine.TileSide-width {
			return cells, width, size
		}
		if item[2] == "o" {
			cells |= lowBits(count) << width
		}
		width += count
		size += len(item[0])
	}
}

func TestTheFastPathReadsWhatAPlainScanDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabets := []string{"bobobo12", "bobobobobobobo0123456789$?", "bo0123456789"}
	for i := range 20_000 {
		alphabet := alphabets[i%len(alphabets)]
		text := make([]byte, random.IntN(70))
		for j := range text {
			text[j] = alphabet[random.IntN(len(alphabet))]
		}
		cells, width, size := scanStrip(string(text))
		wantCells, wantWidth, wantSize := plainScan(string(text))
		if cells != wantCells || width != wantWidth || size != wantSize {
			t.Fatalf("%s: got %x, %d and %d, want %x, %d and %d", text, cells, width, size, wantCells, wantWidth, wantSize)
		}
	}
}
