package widget

import (
	"image"
	"strings"

	"rsc.io/qr"

	"lifelesson/engine"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

const (
	quietZone    = 2  // modules of white around a QR code
	addressWidth = 21 // the longest IPv4 address with its port
)

// drawJoin draws the QR code of an address as large as fits, with the address beside it. In a window as low as a
// projector's, the code takes the rows of the header and the footer too, and it reports so.
func (f *frame) drawJoin(s *scene.Scene) (whole bool) {
	join := s.Join
	area := f.window.body()
	words := area.Inset(1)
	code, scale := f.fitCode(join.Address, area)
	if code == nil {
		area = f.Area
		code, scale = f.fitCode(join.Address, area)
		whole = code != nil
	}
	more := join.More
	if code == nil {
		more = phrase.Sentences(more, text.NoRoomForCode)
	} else {
		side := (code.Size + 2*quietZone) * scale
		left := max((area.Dx()-side-2-len(join.Address))/2, 0)
		f.drawCode(code, image.Pt(left, 2*area.Min.Y+(2*area.Dy()-side)/2), scale)
		words = image.Rect(left+side+2, area.Min.Y+max(area.Dy()-10, 0)/2, area.Max.X, area.Max.Y)
	}
	words = f.paragraph(words, join.How, plainPen)
	words.Min.Y++
	words = f.drawAddress(words, join.Address)
	words.Min.Y++
	if whole {
		words = f.paragraph(words, s.Header.Status[0].Words, strongPen)
		words = f.paragraph(words, text.SpaceGoesOn, dimPen)
	}
	f.paragraph(words, more, dimPen)
	return whole
}

// fitCode returns the code of an address and the pixels to a module, or nil if there is no room for it and the words.
func (f *frame) fitCode(address string, area image.Rectangle) (code *qr.Code, scale int) {
	if f.Theme.ASCII {
		return nil, 0
	}
	// Capitals make a smaller code, and mean the same in this address.
	for _, written := range []string{address, strings.ToUpper(address)} {
		code, err := qr.Encode(written, qr.L)
		if err != nil {
			return nil, 0
		}
		if scale := min(area.Dx()-2-addressWidth, 2*area.Dy()) / (code.Size + 2*quietZone); scale > 0 {
			return code, scale
		}
	}
	return nil, 0
}

// drawCode draws black on white in any theme. Without color it draws the light modules, for a dark terminal.
func (f *frame) drawCode(code *qr.Code, corner image.Point, scale int) {
	for module := range engine.Squares(image.Rect(0, 0, code.Size, code.Size).Inset(-quietZone)) {
		pixels := image.Rect(0, 0, scale, scale).Add(corner).Add(module.Add(image.Pt(quietZone, quietZone)).Mul(scale))
		switch black := code.Black(module.X, module.Y); {
		case !f.Theme.Color && !black:
			f.Paint(pixels, palette.Live)
		case f.Theme.Color && black:
			f.Paint(pixels, palette.OnSurvives)
		case f.Theme.Color:
			f.Paint(pixels, palette.OnDies)
		}
	}
}

// drawAddress writes an address, in its parts if it is too long for one line, and returns the rest of the block.
func (f *frame) drawAddress(block image.Rectangle, address string) image.Rectangle {
	lines := []string{address}
	if len(address) > block.Dx() {
		rest := strings.TrimPrefix(address, "http://")
		slash := strings.LastIndex(rest, "/")
		lines = []string{"http://", rest[:slash], rest[slash:]}
	}
	for _, line := range lines {
		f.Text(block.Min, block.Max.X, line, accentPen)
		block.Min.Y++
	}
	return block
}
