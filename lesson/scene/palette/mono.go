package palette

// Mono is the palette for a black and white printer. A survivor stays black, and a cell that dies fades to gray.
var Mono = func() Palette {
	var p Palette
	for gray, roles := range map[uint32][]Color{
		0xffffff: {Paper, Empty, Ring, Born, OnLive, OnSurvives},
		0xc4c4c4: {Dies},
		0x999999: {Faint},
		0x555555: {Dim},
	} {
		for _, role := range roles {
			p[role].RGB = gray
		}
	}
	return p
}()
