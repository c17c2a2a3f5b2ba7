package handout

import "lifelesson/lesson/palette"

// Mono is the palette for a black and white printer. A survivor stays black, and a cell that dies fades to gray.
var Mono = func() (p palette.Palette) {
	for gray, roles := range map[uint32][]palette.Color{
		0xffffff: {palette.Paper, palette.Empty, palette.Ring, palette.Born, palette.OnLive, palette.OnSurvives},
		0xc4c4c4: {palette.Dies},
		0x999999: {palette.Faint},
		0x555555: {palette.Dim},
	} {
		for _, role := range roles {
			p[role].RGB = gray
		}
	}
	return p
}()
