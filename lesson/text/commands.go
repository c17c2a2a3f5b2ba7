package text

// CommandHelp describes a command.
type CommandHelp struct {
	Short    Phrase
	Examples []string
}

// The commands.
var (
	RootHelp = CommandHelp{
		say("Learn Conway's Game of Life, one step at a time", "コンウェイのライフゲームを一歩ずつ学びます"),
		[]string{"lifelesson", "lifelesson --lang ja", "lifelesson --chapter birth --theme light", "lifelesson --homework 3,4,6 --challenges 1,2"},
	}
	ExplainHelp = CommandHelp{
		say("Print each cell's count and fate; needs no terminal", "各セルのとなりの数と運命を文で出力します（端末は不要）"),
		[]string{"lifelesson explain", "lifelesson explain --steps 2 --json", "lifelesson explain mine.cells --edge wrap --size 8x8"},
	}
	CompareHelp = CommandHelp{
		say("Step one start under different edges, side by side", "同じ形を、ちがう種類の端で動かして比べます"),
		[]string{"lifelesson compare", "lifelesson compare glider --size 12x8", "lifelesson compare -o edges.png"},
	}
	PlayHelp = CommandHelp{
		say("Draw, run and explore any pattern", "好きなパターンをかいて、動かして、調べます"),
		[]string{"lifelesson play", "lifelesson play acorn", "lifelesson play mine.rle --size 200x100 --edge wrap"},
	}
	RunHelp = CommandHelp{
		say("Evolve, convert or picture a pattern; needs no terminal", "パターンを進める・変換する・絵にする（端末は不要）"),
		[]string{
			"lifelesson run tutorial --edge wrap --until-settled",
			"lifelesson run acorn --steps 5206 --json",
			"lifelesson run glider.lif -o glider.rle",
		},
	}
	TeachHelp = CommandHelp{
		say("Write, check and run a lesson of your own", "自分のレッスンを作る・調べる・動かす"),
		[]string{"lifelesson teach --new mine.toml", "lifelesson teach --check mine.toml", "lifelesson teach mine.toml"},
	}
	PatternsHelp = CommandHelp{
		say("List the catalog of famous patterns", "有名なパターンの一覧を出します"),
		[]string{"lifelesson patterns", "lifelesson patterns spaceship", "lifelesson patterns --json"},
	}
)

// The flags.
var (
	ChapterFlag      = say("start at the chapter with this `N|ID`", "始める章の番号かID（`N|ID`）")
	HelpFlag         = say("show this help", "この説明を表示する")
	VersionFlag      = say("say which build this is", "ビルドの情報を表示する")
	LangFlag         = say("the language (default: the system's)", "言語（省略するとシステムの言語）")
	ThemeFlag        = say("the colors (default: auto)", "配色（省略するとauto）")
	ASCIIFlag        = say("draw with ASCII, for terminals that show blocks two columns wide", "ASCII文字だけで表示する（ブロック文字が全角になる端末向け）")
	EdgeFlag         = say("what happens at the border", "盤の端の種類")
	SizeFlag         = say("the board's size, with any dead ring", "盤の大きさ（「住めない端」のマスも数える）")
	AtFlag           = say("where the pattern's top left goes (default: centered)", "パターンの左上を置く位置（省略すると中央）")
	RuleFlag         = say("the counts that give birth and that survive", "誕生と生存のルール")
	EncodingFlag     = say("the `NAME` of the file's encoding, such as shift_jis (default: UTF-8)", "ファイルの文字コード（`NAME`）。例: shift_jis（省略するとUTF-8）")
	AliveFlag        = say("the `MARK` of a live cell, for a grid that leaves it in doubt", "生きたセルの印（`MARK`）。マス目から判断できないときに指定する")
	ExplainStepsFlag = say("also explain the next N generations", "続くN世代も説明する")
	RunStepsFlag     = say("run N generations; with --until-settled, at most N (default then: 100,000)", "N世代進める。--until-settledでは上限（省略すると100,000）")
	SettledFlag      = say("stop at the first repeat, and say how it ends", "最初のくり返しで止め、結末を表示する")
	NewFlag          = say("write a short commented example to FILE", "説明つきの短い見本をFILEに書く")
	CheckFlag        = say("look for faults in FILE, and give the line of each", "FILEのまちがいを調べ、行番号を表示する")
	CensusFlag       = say("count the objects on the final board", "最後の盤にある物体を数える")
	OutputFlag       = say("save the result as `FILE`: .rle, .mc, .cells, .lif, .txt, .csv, .json, .svg, .png or .gif", "結果を`FILE`に保存する（.rle .mc .cells .lif .txt .csv .json .svg .png .gif）")
	ForceFlag        = say("let -o replace any file, even the SOURCE", "-oのファイルが何であっても（SOURCE自身でも）上書きする")
	JSONFlag         = say("print JSON", "JSONで出力する")
)

// What the commands print.
var (
	SeeHelp       = say("%v (see %v --help)", "%v（%v --help を見てください）")
	ExtraArgument = say("%q is one argument too many", "%qは余分な引数です")
	UnknownFlag   = say("there is no flag --%v", "--%vというフラグはありません")
	TeachUsage    = say("give a FILE: alone, after --new, or after --check", "FILEを指定してください。--newと--checkは、どちらか一方だけ使えます")
	BadCount      = say("%q is not a whole number from 0 up", "%qは0以上の整数ではありません")
	EdgeInDoubt   = say("cells lie on the board's outer ring, and no edge is named; add --edge dead if they must die there, or --edge bounded if they live like any others",
		"盤のいちばん外側のマスにセルがありますが、端の種類が決まっていません。そこでは生きられないなら --edge dead を、ほかのマスと同じように生きられるなら --edge bounded をつけてください")
	NoTerminal    = say("this needs a terminal; for text, use lifelesson explain or lifelesson run", "端末が必要です。文字で出力するには lifelesson explain か lifelesson run を使ってください")
	Summary       = say("Generation %v: %v (%v, %v)", "第%v世代：セル%v（%v、%v）")
	SizeAndEdge   = say("%vx%v %v", "%vx%v %v")
	Interrupted   = say("interrupted", "中断しました")
	AtGeneration  = say("at generation %v", "第%v世代")
	BadExtension  = say("%v: the extension picks the format; use %v", "%v: 形式は拡張子で決まります。%vのどれかにしてください")
	AlreadyThere  = say("the file is already there; choose another name", "同じ名前のファイルがあります。別の名前にしてください")
	ExampleMade   = say("Wrote %v. Edit it, then try: lifelesson teach --check %[1]v", "%vを作りました。書きかえたら lifelesson teach --check %[1]v で調べましょう。")
	LessonIsSound = counted("No faults in its %v page.", "No faults in its %v pages.", "%vページにまちがいはありません。")
	TopLeftIs     = say("The top left is %v.", "左上は%vです。")
)

// Files that -o will not replace.
var (
	OutputIsSource  = say("%v is also the SOURCE; choose another name, or add --force to replace it", "%vは読みこみ元のファイルです。別の名前にするか、上書きするなら--forceをつけてください")
	OutputIsForeign = say("%v is already there, and is not an earlier result; choose another name, or add --force to replace it", "%vはすでにあり、以前に出力したファイルではありません。別の名前にするか、上書きするなら--forceをつけてください")
)

// Limits that a command can meet.
var (
	ForecastFull   = say("--until-settled is limited to %v of board; use --steps alone, or a smaller pattern", "--until-settledで調べられる盤は%vが上限です。--stepsだけで進めるか、もっと小さいパターンを使ってください")
	CensusTooLarge = say("the board has %v cells, past the limit of %v for its census; drop --census, or use a smaller pattern", "セルが%v個あり、この盤で物体を数えられる上限の%v個をこえています。--censusを外すか、もっと小さいパターンを使ってください")
	TooLargeToCopy = say("this works on a copy of the board, and so is limited to %v of board; use a smaller pattern", "この処理は盤をコピーするため、盤の大きさは%vが上限です。もっと小さいパターンを使ってください")
)

// The parts of a command's help.
var (
	UsageHeading       = say("Usage:", "使い方:")
	ExamplesHeading    = say("Examples:", "例:")
	CommandsHeading    = say("Available Commands:", "コマンド:")
	FlagsHeading       = say("Flags:", "フラグ:")
	GlobalFlagsHeading = say("Global Flags:", "共通のフラグ:")
	MoreHelp           = say(`Use "lifelesson [command] --help" for more information about a command.`, "各コマンドの説明は lifelesson [command] --help で表示できます。")
)
