package text

// Pictures: their flags and their limits.
var (
	PictureCountsFlag = say("in a picture, show counts and fates; --counts=all counts the empty squares too", "絵にとなりの数と運命を入れる。--counts=allなら空きマスの数も入れる")
	PictureCellFlag   = say("in a picture, N pixels to a square (default: to suit a slide)", "絵の1マスをNピクセルにする（省略するとスライド向きの大きさ）")
	PictureSpeedFlag  = say("in a GIF, N generations a second, from 1 to 50", "GIFで1秒に進める世代の数（1～50）")

	NotInSpan       = say("%q is not a whole number from 1 to %v", "%qは1～%vの整数ではありません")
	FlagNeeds       = say("--%v does nothing here; add %v", "--%vは、%vといっしょに使ってください")
	CellTooSmall    = say("counts need at least %v pixels to a square; raise --cell, or hide the counts", "数字を入れるには1マス%vピクセル以上が必要です。--cellを大きくするか、数字なしにしてください")
	PictureTooLarge = say("%vx%v squares at %v px each pass a picture's limit of %v pixels a side; use a smaller board, smaller squares or fewer steps",
		"%vx%vマスを1マス%vピクセルでかくと、絵の上限（一辺%vピクセル）をこえます。盤かマスを小さくするか、世代を減らしてください")
	FilmTooLong = say("a GIF of this size has a limit of %v steps; use fewer steps or smaller squares", "この大きさのGIFは%v世代が上限です。世代を減らすか、マスを小さくしてください")
	SVGTooFull  = say("an SVG has a limit of %v cells; save it as .png", "SVGに入るセルは%v個が上限です。.pngで保存してください")
)
