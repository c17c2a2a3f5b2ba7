package patterns

import (
	"io"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

var badPlaintext = phrase.New("line %v, column %v: %q is not a cell; use O and .", "%v行%v列: %qはセルではありません。Oと.を使ってください")

// Read reads a plaintext pattern.
func Read(r io.Reader, _ string) (Pattern, error) {
	data, err := io.ReadAll(io.LimitReader(r, 64<<20))
	if err != nil {
		return Pattern{}, err
	}
	p, y := Pattern{World: engine.Plane(engine.Life)}, 0
	for number, line := range strings.Split(string(data), "\n") {
		if strings.HasPrefix(line, "!") {
			continue
		}
		for x, square := range strings.TrimRight(line, "\r ") {
			if !strings.ContainsRune("Oo*.", square) {
				return Pattern{}, badPlaintext.With(number+1, x+1, square).Err()
			}
			if err := p.World.Set(engine.Pt(x, y), square != '.'); err != nil {
				return Pattern{}, err
			}
		}
		y++
	}
	return p, nil
}
