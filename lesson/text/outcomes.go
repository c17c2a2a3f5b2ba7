package text

import (
	"lifelesson/engine"
	"lifelesson/patterns"
)

// How worlds turn out.
var (
	EndsExtinct   = say("Dies out at gen %v", "第%v世代で全滅")
	EndsStill     = say("Never changes", "ずっと変わらない")
	EndsRepeating = say("Repeats every %v", "%v世代ごとにくり返す")
	RepeatsSteps  = say("Repeats every %v steps", "%v世代ごとにくり返す")
	EndsTraveling = say("Travels %v", "%vへ進む")
	EndsSteady    = say("Settles at gen %v", "第%v世代で落ち着く")
	ShipsLeave    = say("%v, while its spaceships fly away", "%v（宇宙船は飛び去っていく）")
	EndsUnknown   = say("Has not repeated by gen %v", "第%v世代までくり返しなし")
	StillFrom     = say("Stops at gen %v", "第%v世代で止まる")
	FromThen      = say("%v from gen %v", "第%[2]v世代から%[1]v")
	HowWillItEnd  = say("How will it end?", "最後はどうなる？")
	NoCells       = say("Has no cells", "セルなし")

	// Headings names each direction by the signs of its x and y.
	Headings = map[engine.Point]Phrase{
		{X: -1, Y: -1}: say("up-left", "左上"),
		{X: 0, Y: -1}:  say("up", "上"),
		{X: 1, Y: -1}:  say("up-right", "右上"),
		{X: -1, Y: 0}:  say("left", "左"),
		{X: 1, Y: 0}:   say("right", "右"),
		{X: -1, Y: 1}:  say("down-left", "左下"),
		{X: 0, Y: 1}:   say("down", "下"),
		{X: 1, Y: 1}:   say("down-right", "右下"),
	}
)

// Comparing edges.
var (
	CompareTitle  = say("Compare edges", "端を比べる")
	Labeled       = rich("*%v:* %v", "*%v：*%v")
	InBoth        = say("Both", "どちらも")
	BriefFate     = rich("%v has %v: %v", "%vのとなりは%v。%v")
	BriefBlocked  = say("blocked", "生まれない")
	BriefEmpty    = say("stays empty", "空いたまま")
	WillTheyPart  = say("The worlds are the same so far. Will they stay that way?", "ここまで、2つの世界は同じです。この先も同じでしょうか？")
	WillPart      = say("The worlds are the same until generation %v.", "第%v世代で、2つの世界にちがいが出ます。")
	AlreadyDiffer = say("The worlds already differ (≠) at generation %v.", "第%v世代で、2つの世界はもうちがっています（≠）。")
	NeverPart     = say("The worlds stay the same: the edge changes nothing.", "端がちがっても、2つの世界はずっと同じです。")
	SameSoFar     = say("The worlds are the same up to generation %v.", "第%v世代まで、2つの世界は同じです。")
	PartedBecause = rich("They parted at generation %v (≠): %v.", "第%v世代でちがいが出ました（≠）。%v。")
	BriefParting  = rich("≠: %v.", "≠の理由：%v。")
	SeeItComing   = keyed("Press [[Backspace]] to see the counts that led to it.", "[[Backspace]]で、1つ前の世代の数字を見てみましょう。")
	RingBlocked   = rich("the dead edge blocked a birth on %v", "%vは住めない端で、誕生しないからです")
	RingKilled    = rich("the dead edge killed the cell on %v", "住めない端で%vのセルが死んだからです")
	CountedAcross = rich("under wrap, %v had neighbors across the edge", "つながる端では、%vが反対側のセルも数えたからです")
	BornOutside   = say("with no edge, a cell was born beyond the border", "端なしでは、盤の外にも生まれるからです")
	JumpToParting = say("first difference", "最初のちがい")
	SwapEdges     = say("swap edges", "端を切りかえる")
	ChooseEdges   = say("choose edges", "端を選ぶ")
	EdgePair      = say("%v | %v", "%v｜%v")
	EdgeIs        = say("%v: %v", "%v：%v")
	ChangeSize    = say("size", "大きさ")
	ChangePattern = say("pattern", "パターン")
	SizePrompt    = say("Board size, such as 20x12", "盤の大きさ（例：20x12）")
)

// The catalog and its gallery.
var (
	GalleryTitle = say("Pattern gallery", "パターンずかん")
	PatternCount = counted("%v pattern", "%v patterns", "%v種類")
	FilterHint   = keyed("[[Type|Tap here and type]] to filter", "[[|タップして、]]文字を打ってしぼりこむ")
	NoMatch      = keyed("Nothing matches. [[[[Backspace]] takes|Take]] a letter away.", "見つかりません。[[[[Backspace]]で1文字消せます|1文字消してみましょう]]。")
	NextKind     = say("next kind", "次の種類")
	Open         = say("open", "開く")
	OpenCounts   = say("Step through it, with counts", "数字を見ながら進める")
	OpenCompare  = say("Compare the edges", "端を比べる")
	StudyPage    = keyed("%v [[[[Space]] steps, and the cursor explains any square|Press [[Space]], and tap any square to see why]].", "%v[[Space]]で進み、[[カーソルで|マスをタップすると]]理由がわかります。")
	GunPeriod    = say("A glider every %v generations", "%v世代ごとにグライダーを発射")
	ShipSpeed    = say("Travels %v in %v generations", "%[2]v世代で%[1]v進む")
	Squares      = counted("%v square", "%v squares", "%vマス")
	Lasts        = say("Changes for %v generations", "%v世代の間変化する")
	GrowsForEver = say("Grows forever", "いつまでも増える")

	KindNames = [...]Phrase{
		patterns.StillLife:  say("Still lifes", "固定物体"),
		patterns.Oscillator: say("Oscillators", "振動子"),
		patterns.Spaceship:  say("Spaceships", "宇宙船"),
		patterns.Gun:        say("Guns", "銃"),
		patterns.Methuselah: say("Long lives", "長生き"),
		patterns.Eater:      say("Eaters", "イーター"),
		patterns.Growth:     say("Endless growth", "無限成長"),
	}
)
