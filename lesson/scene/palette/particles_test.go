package palette

import (
	"testing"

	"github.com/lucasb-eyer/go-colorful"
)

// visions holds matrices over linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
var visions = map[string][3][3]float64{
	"normal vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia":  {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":    {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func seenWith(vision [3][3]float64, shade Shade) colorful.Color {
	c, _ := colorful.MakeColor(shade)
	r, g, b := c.LinearRgb()
	mix := func(row [3]float64) float64 { return max(0, min(row[0]*r+row[1]*g+row[2]*b, 1)) }
	return colorful.LinearRgb(mix(vision[0]), mix(vision[1]), mix(vision[2]))
}

// leastApart returns the CIEDE2000 distance of two shades, for whoever finds them most alike.
func leastApart(a, b Shade) float64 {
	least := 100.0
	for _, vision := range visions {
		least = min(least, 100*seenWith(vision, a).DistanceCIEDE2000(seenWith(vision, b)))
	}
	return least
}

// standIn returns the shade that a terminal of 256 colors shows.
func standIn(s Shade) Shade {
	n, levels := uint32(s.ANSI256), [6]uint32{0, 95, 135, 175, 215, 255}
	if n >= 232 {
		return Shade{RGB: (8 + 10*(n-232)) * 0x010101}
	}
	n -= 16
	return Shade{RGB: levels[n/36]<<16 | levels[n/6%6]<<8 | levels[n%6]}
}

func TestParticlesStayApartForColorBlindViewers(t *testing.T) {
	for theme, p := range map[string]*Palette{"dark": &Dark, "light": &Light} {
		expect := func(a, b Color, full, limited float64) {
			exact, reduced := leastApart(p[a], p[b]), leastApart(standIn(p[a]), standIn(p[b]))
			if exact < full || reduced < limited || p[a].ANSI == p[b].ANSI {
				t.Errorf("%s: %v and %v are %.1f apart, and %.1f in 256 colors", theme, p[a], p[b], exact, reduced)
			}
		}
		for i, a := range Particles {
			expect(a, Paper, 16, 16)
			expect(a, EmptyAlt, 16, 16)
			for _, b := range Particles[:i] {
				if i < 3 { // most scenes have no more
					expect(a, b, 20, 20)
				} else {
					expect(a, b, 14, 12)
				}
			}
		}
	}
}
