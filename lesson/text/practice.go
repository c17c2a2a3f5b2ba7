package text

import "lifelesson/engine"

// Help with a drawing, by degrees.
var (
	HintWhere     = say("hint: where?", "ヒント：どこ？")
	GiveUpKey     = say("give up", "あきらめる")
	HintWhy       = say("hint: why?", "ヒント：なぜ？")
	SquaresWrong  = counted("%v square is wrong.", "%v squares are wrong.", "%vマスちがいます。")
	FindAndMend   = say("Count again and mend it, or take a hint.", "数え直してみましょう。ヒントもあります。")
	SquaresMarked = say("Count again around each square marked ≠.", "≠のマスのとなりを、数え直しましょう。")
)

// Practice, and the marks that it earns.
var (
	Skip            = say("skip", "飛ばす")
	LeaveStars      = keyed("Leave the stars for later? [[Space]] goes on, and [[F4]] brings you back.", "星はあとにしますか？[[Space]]で先へ進みます。[[F4]]からもどれます。")
	FreshBoard      = say("fresh board", "次の問題")
	AnotherBoard    = say("Try another board", "もう1問解く")
	FreshBoardAsk   = say("A fresh board. Draw its next generation.", "新しい問題です。次の世代をかきましょう。")
	PeekedAt        = say("You have seen the counts, so this board is just for practice.", "数字を見たので、この問題は練習用です。")
	OneMoreForMark  = say("Right at the first try! One more star proves it.", "一発正解！もう1問続けば合格です。")
	MarkEarned      = say("Two stars! You have proved it: %v.", "2問続けて一発正解！「%v」に合格です。")
	HereIsTheAnswer = keyed("Here is the answer. [[Point at|Tap]] a square to see why.", "これが答えです。マスを[[指す|タップする]]と、理由がわかります。")
	TryFreshBoard   = say("Now try for a star on a fresh board.", "次の問題で、一発正解をねらいましょう。")

	// MarkNames names the mark that practice under each edge earns.
	MarkNames = map[engine.Edge]Phrase{
		engine.Dead: say("the rules", "ルール"),
		engine.Wrap: say("wrap", "つながる端"),
	}
)

// The first pages: poking a pattern, and growing a name.
var (
	Poke        = say("poke", "つつく")
	Poked       = say("Poked! Still working? Poke it again.", "つつきました！こわれるまで、何度でもつつきましょう。")
	Grow        = say("let it grow", "育てる")
	NameSoFar   = say("> %v_", "> %v_")
	GrowIt      = keyed("Press [[Enter]] to bring it to life.", "[[Enter]]をおすと、動き出します。")
	AnotherName = say("Change it, and try again", "文字を変えて、もう一度")
)

// The scratch copy of a page's board.
var (
	WhatIf        = say("what if?", "もしも")
	WhatIfTitle   = say("What if?", "もしも…")
	WhatIfSay     = say("A scratch copy: change any square, then step.", "実験用の盤です。マスを変えて、進めましょう。")
	WhatIfCovered = say("A scratch copy. Change a square or step, and the counts appear.", "実験用の盤です。マスを変えるか進めると、数字が出ます。")
	PeekCostsStar = say("Then this board wins no star.", "その場合、この問題では星を取れません。")
	BackToPage    = say("back to the page", "元のページへ")
)

// Ways through the course.
var (
	ShortFlag    = say("take the short route, which fits one period", "1時間の授業に収まる短縮コースで進めます")
	SkipChapter  = say("skip this chapter", "この章を飛ばす")
	SkipTitle    = say("Skip this chapter?", "この章を飛ばしますか？")
	SkipTo       = say("Yes, go to chapter %v: %v", "はい、第%v章「%v」へ")
	StayHere     = say("No, stay here", "いいえ、このまま")
	SkipKeys     = keyed("[[On a clicker, forward skips and back stays.|]]", "[[クリッカーでは、「進む」で飛ばし、「もどる」でやめます。|]]")
	ShortRoute   = say("Short lesson", "短縮コース")
	WholeCourse  = say("Whole course", "全章コース")
	OnShortRoute = say("The short lesson: the rules, a fresh board, the edges and the recap.", "短縮コースです。ルール、練習問題、端、まとめの順に進みます。")
	MoreChapters = say("All the chapters", "章の一覧")
	WhereNext    = keyed("Where next? Choose one, or press [[Esc]][[ for the menu|]].", "行き先を1つ選ぶか、[[Esc]][[でメニュー|]]を開きましょう。")
)

// What a learner has achieved.
var (
	PracticeOf     = say("Practice: %v", "練習：%v")
	MarkOpen       = say("☆ still to prove", "☆ 未合格")
	MarkProved     = say("★ proved", "★ 合格")
	MarkHeld       = say("★ Proved: %v", "★ 合格：%v")
	MarkToEarn     = say("☆ Stars to win: %v (ch. %v)", "☆ 未合格：%v（第%v章）")
	RightFirstTime = counted("%v question right at the first try.", "%v questions right at the first try.", "一発正解は%v問です。")
	ChaptersRead   = say("Chapters: %v of %v", "終えた章：%v/%v")
	BoardsMade     = say("Creations: %v", "作品：%v")
	PuzzlesSolved  = say("Challenges solved: %v", "解いたチャレンジ：%v")
)

// What the content check says of these pages.
var (
	PracticeNeedsLife = say("a practice page needs Life's own rule", "practiceのページは、ライフゲームのルールでしか使えません")
	PokeNeedsCursor   = say("a poke page needs a cursor, where a clicker pokes", "pokeのページには、クリッカーでつつく場所をcursorで指定してください")
	NameNeedsRoom     = say(`a name page needs steps, and edge = "infinite"`, `nameのページには、stepsとedge = "infinite"が必要です`)
	ShownOnPage       = say("page %v has already shown this answer", "この答えは、%vページですでに見えています")
	ShownOnThisPage   = say("the board shows this answer while it is being asked", "質問している間に、盤に答えが見えています")
	RunBefore         = say("an earlier page has already run this board to the answer", "前のページで、この盤をすでに答えの世代まで進めています")
	ToldTooEarly      = say("%v is told at generation %v, but happens at %v", "%vが第%v世代で出ますが、起こるのは第%v世代です")
	Advice            = say("advice: %v", "アドバイス：%v")
)

// WhatIfCloseUp opens the scratch copy of a board that is too large to show whole with its counts.
var WhatIfCloseUp = keyed("A scratch copy, up close. Change a square, then [[Tab]] runs it all.", "実験用の盤を拡大しています。マスを変えて、[[Tab]]で全体を再生しましょう。")
