package text

import (
	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

// Pictures: their flags and their limits.
var (
	PictureCountsFlag  = say("in a picture, show counts and fates; --counts=all counts the empty squares too", "絵にとなりの数と運命を入れる。--counts=allなら空きマスの数も入れる")
	PictureCellFlag    = say("in a picture, N pixels to a square (default: to suit a slide)", "絵の1マスをNピクセルにする（省略するとスライド向きの大きさ）")
	PictureSpeedFlag   = say("in a GIF, N generations a second, from 1 to 50", "GIFで1秒に進める世代の数（1～50）")
	PictureCaptionFlag = say("in a picture, write TEXT under the board; auto says what becomes of the cells", "絵の下に説明文TEXTを入れる。autoなら、セルがどうなるかを自動で書く")
	PictureLegendFlag  = say("in a picture, add a legend of its colors and signs", "絵に、色と記号の意味（凡例）を入れる")
	SlideOutputFlag    = say("save a slide as `FILE`, ending in .svg, .png or .gif; needs no terminal", "スライドを`FILE`（.svg、.png、.gif）に保存する（端末は不要）")
	SlideStepsFlag     = say("on a slide, show the boards N generations on (default: where they part)", "スライドにN世代後の盤をかく（省略すると、ちがいが出る世代）")

	CaptionTooLong = say("a caption has a limit of %v letters, or %v in Japanese", "説明文は半角で%v文字、全角で%v文字までです")
	NoLetter       = say("a PNG or a GIF has no letter “%v” for its heading or caption; save it as .svg, which can have any",
		"PNGとGIFでは、見出しや説明文に「%v」をかけません。どの文字でも使える.svgで保存してください")
	FlagNeeds       = say("--%v does nothing here; add %v", "--%vは、%vといっしょに使ってください")
	CellTooSmall    = say("counts need at least %v pixels to a square; raise --cell, or hide the counts", "数字を入れるには1マス%vピクセル以上が必要です。--cellを大きくするか、数字なしにしてください")
	PictureTooLarge = say("%vx%v squares at %v px each pass a picture's limit of %v pixels a side; use a smaller board, smaller squares or fewer steps",
		"%vx%vマスを1マス%vピクセルでかくと、絵の上限（一辺%vピクセル）をこえます。盤かマスを小さくするか、世代を減らしてください")
	GIFTooLong = say("a GIF of this size has a limit of %v steps; use fewer steps or smaller squares", "この大きさのGIFは%v世代が上限です。世代を減らすか、マスを小さくしてください")
	SVGTooFull = say("an SVG has a limit of %v cells; save it as .png", "SVGに入るセルは%v個が上限です。.pngで保存してください")
)

// A slide.
var (
	SlideSeparator = say(" · ", " · ")
	LegendCell     = say("live cell", "生きているセル")
	LegendRing     = say("dead edge", "住めない端")
	LegendBlocked  = say("birth blocked", "端なので生まれない")
)

// The worksheet command.
var (
	WorksheetHelp = CommandHelp{
		say("Make a worksheet to print, with its answer key", "印刷用のワークシートと解答を作ります"),
		[]string{
			"lifelesson worksheet -o sheet.html", "lifelesson worksheet glider --lang ja -o glider.html", "lifelesson worksheet --variants 30 --seed 7 -o class.html",
			"lifelesson worksheet mine.toml -o tasks.html", "lifelesson worksheet --chapter edges -o edges.html",
		},
	}
	SheetOutputFlag   = say("save the sheet as `FILE`, ending in .html (default: print the HTML)", "`FILE`（.html）に保存する（省略するとHTMLをそのまま出力）")
	SheetVariantsFlag = say("make N different boards of like difficulty, one to a sheet", "同じくらいの難しさの盤をN種類、1枚に1つずつ作る")
	SheetFullKeysFlag = say("with --variants, add a whole page of key for each board", "--variantsの盤ごとに、くわしい解答を1ページずつ付ける")
	SheetChapterFlag  = say("make a sheet of the tasks in the chapter with this `N|ID`", "この番号かID（`N|ID`）の章の問題をワークシートにする")
	SheetCodeFlag     = say("print a lesson's programs in this language (default: python)", "レッスンのプログラムをこの言語で印刷する（省略するとpython）")
	SheetSeedFlag     = say("the number that fixes which variants you get (default: 1)", "どの盤ができるかを決める数（省略すると1）")

	SheetTwoSources   = say("give either a SOURCE or --chapter, and not both", "SOURCEと--chapterは、どちらか1つだけ指定してください")
	SheetNotForLesson = say("--%v is for a pattern; a lesson has boards of its own", "--%vはパターン用です。レッスンでは、レッスンに書かれた盤を使います")
	SheetNotHTML      = say("%v: a worksheet is HTML; end the name in .html, and print it from a browser", "%v: ワークシートはHTMLです。名前を.htmlにして、ブラウザーから印刷してください")
	SheetEmpty        = say("there are no cells to work out; choose a pattern that has some", "セルが1つもありません。セルのあるパターンを選んでください")
	SheetTooLarge     = say("the pattern needs %vx%v squares, and a sheet has a limit of %v a side; choose a smaller pattern",
		"%vx%vマスが必要ですが、ワークシートは一辺%vマスが上限です。もっと小さいパターンを選んでください")
	WrapTooLarge = say("variants under wrap show the whole board, and a sheet has a limit of %v squares a side; use a smaller --size",
		"つながる端の問題は盤全体を印刷するので、一辺%vマスが上限です。--sizeを小さくしてください")
	NoVariants = say("this board and rule do not give %v variants that use every case; ask for fewer, or use a larger board or another rule",
		"この盤とルールでは、すべての場合が出てくる問題を%v種類作れません。数を減らすか、盤を大きくするか、ルールを変えてください")
)

// The pupil's sheet.
var (
	SheetTitle     = say("The Game of Life", "ライフゲーム")
	SheetVariant   = say("No. %v (seed %v)", "%v番（シード%v）")
	SheetSeparator = say(" · ", "　")
	SheetName      = say("Name", "名前")
	SheetDate      = say("Date", "日付")
	SheetCounts    = say("Your counts", "となりの数")

	CardCell      = say("a cell with", "セルのとなりが")
	CardSquare    = say("an empty square with", "空きマスのとなりが")
	CardWhen      = say("%v neighbors", "%vのとき")
	CardNeighbors = say("Neighbors are the cells in the 8 squares around, corners too.", "「となり」は、ななめも入れたまわりの8マスにいるセル。少なすぎると過疎（かそ）、多すぎると過密（かみつ）です。")
	CardCutting   = say("You see only part of a larger board.", "図は大きな盤（ばん）の一部で、端（はし）は図の外です。")
	CardEdges     = [...]phrase.Rich{
		engine.Infinite: rich("This world has *no edge*.", "この世界に*端*（はし）はなく、どこまでも続きます。"),
		engine.Dead:     rich("Nothing lives on the striped *dead edge*.", "しま模様は*住めない端*（はし）で、セルは生きられません。"),
		engine.Bounded:  rich("The board is *bounded*: cells can live on every square, but not past the thick line.", "*かべの端*（はし）です。セルはどのマスにも住めますが、太い線の外には住めません。"),
		engine.Wrap:     rich("The board *wraps*: opposite sides touch.", "*つながる端*（はし）なので、左と右、上と下が接しています。"),
	}

	CountHeading = say("Who lives? Who dies?", "生きる？死ぬ？")
	CountTask    = say("On each gray cell, write how many neighbors it has. Circle the survivors and cross out the rest. Then hunt for births, and mark each with a +.",
		"灰色のセルに、となりの数を書きましょう。生き残るなら○、死ぬなら×をつけます。セルが生まれる空きマスも探して、＋を書きましょう。")
	DrawHeading = say("Draw the future", "未来をかこう")
	DrawTask    = say("Shade the survivors and the newborns. Then count afresh, and go one step further.",
		"生き残るセルと生まれるセルをぬりましょう。できたら数え直して、もう1世代進めます。")
	EdgeHeading = say("Same cells, two edges", "端（はし）がちがうと？")
	EdgeTask    = rich("On the *dead edge*, cells still count as neighbors, but they all die and none is born. When the board *wraps*, row 1 touches row 5, and column A touches column E. Where do more cells end up alive? Guess, then work it out.",
		"*住めない端*では、セルは必ず死に、何も生まれません（となりの数には入れます）。*つながる端*では、1行目と5行目、A列とE列が接しています。セルが多く残るのはどちらでしょう？予想してから確かめましょう。")
	EdgeGuess   = say("My guess:", "予想：")
	EdgeWhy     = say("The two boards differ because", "2つの盤（ばん）でちがいが出たわけ：")
	ExitHeading = say("One last board", "最後の問題")
	ExitTask    = say("No hints this time. If you can do this board, you can do any board.", "ヒントはありません。これが解ければ、どんな盤でも解けます。")
)

// The answer key.
var (
	KeyTitle       = say("Answer key", "解答")
	MarkingTitle   = say("Generations 1 and 2, with their numbers of cells (seed %v)", "第1・第2世代とセルの数（シード%v）")
	MarkingCaption = say("Gen %v: %v", "第%v世代 %v個")
	KeyHeading     = say("Counts and fates", "となりの数と運命")
	KeyCaption     = say("%v: %v", "%v：セル%v")
	KeyFates       = rich("*%v* %v", "*%v* %v")
	KeyMistakes    = say("Common mistakes", "よくあるまちがい")
	KeyDiffers     = say("Find the pupil's first drawing here. ≠ marks each wrong square.", "1世代後の答案と見比べてください。≠は正解とちがうマスです。")
	KeyIf          = say("If %v", "%vと…")
	KeyOrIf        = say(", or if ", "と／")
	EdgeKey        = rich("Wrap keeps more: its top row touches its bottom row. %v", "「つながる端」のほうが多く残ります。上と下の行が接しているからです。%v")
)

// A lesson on paper: what to do with the pencil, and questions for pages whose own are worded for a screen.
var (
	PaperChoose     = say("Circle one answer.", "答えを1つ選んで、○をつけましょう。")
	PaperGuess      = say("Circle your guess.", "予想を1つ選んで、○をつけましょう。")
	PaperCircleEach = say("Circle each one on the board.", "見つけたマスに、○をつけましょう。")
	PaperCircleOne  = say("Circle the square.", "そのマスに○をつけましょう。")
	PaperCircleLine = say("Circle the number of the line.", "その行の番号に○をつけましょう。")
	PaperCursor     = say("The cursor is the thick frame.", "太いわくがカーソルです。")
	PaperShade      = say("Shade a square for each cell.", "セルのいるマスをぬりましょう。")
	PaperChange     = say("Shade a square to add a cell. Cross a cell out to remove it.", "セルを置くマスはぬり、消すセルには×をつけましょう。")
	PaperFillTable  = say("The picture has every input at 1. Fill in the table: 1 for a glider, and 0 for none.",
		"図は、入力がすべて1のときです。グライダーが来るなら1、来ないなら0を、表に書きましょう。")
	PaperShadeWritten = say("Shade each square that ends up as 1.", "最後に1になるマスをぬりましょう。")
	PaperTickVisited  = say("Tick each square that it visits.", "プログラムが調べるマスに、印をつけましょう。")
	PaperTickCounted  = say("Tick each cell that it counts, and write how many.", "数えられるセルに印をつけて、その数を書きましょう。")

	PaperFindBirths    = say("Find every square where a cell is born.", "セルが生まれるマスを、全部見つけましょう。")
	PaperFindDeaths    = say("Find every cell that dies.", "死ぬセルを、全部見つけましょう。")
	PaperFindSurvivors = say("Find every cell that survives.", "生き残るセルを、全部見つけましょう。")
	PaperFindAround    = say("Find every square that touches %v.", "%vに接しているマスを、全部見つけましょう。")
	PaperDrawNext      = say("Draw the next generation.", "次の世代をかきましょう。")
	PaperDrawSteps     = counted("Draw %v more generation.", "Draw the next %v generations.", "%v世代先まで、順にかきましょう。")
	PaperRunCode       = say("Follow the program by hand.", "プログラムを、1行ずつ手で追いかけましょう。")
	PaperWrittenTitle  = say("At the end", "実行した後")

	PaperAnyGuess = say("This is a guess, so no answer loses a mark.", "予想なので、どれを選んでも減点しません。")
	PaperMended   = say("It is mended below.", "直した行は下のとおりです。")
)

// Pages of a lesson that are not on paper.
var (
	PaperLeftOut     = say("left out page %v: %v", "%vページ目は入れていません：%v")
	PaperLeftOutMany = say("left out pages %v: %v", "%vページ目は入れていません：%v")
	PaperNeedsScreen = say("needs a screen", "画面が必要です")
	PaperOnlyRead    = say("only for reading, and might give away an earlier answer", "読むだけのページで、前の問題の答えがわかるおそれがあります")
	PaperSpoils      = say("would give away the answer to page %v", "%vページ目の答えがわかってしまいます")
	PaperScreenWords = say("worded only for a screen; put the key or the click in a sentence of its own", "画面向けの文しかありません。キーやクリックの説明は、別の文に分けてください")
	PaperTooLarge    = say("a board to write on has a limit of %v squares a side", "書きこむ盤は、一辺%vマスが上限です")
	PaperNoTasks     = say("no page of this lesson can be done on paper", "このレッスンには、紙でできる問題がありません")
)
