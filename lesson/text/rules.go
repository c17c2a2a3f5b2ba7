package text

import "lifelesson/engine"

// The rule card.
var (
	BirthRow    = say("Birth", "誕生")
	SurvivalRow = say("Survival", "生存")
	SwitchName  = say("%v %v", "%vの%v")
	RowUnit     = say("neighbors", "となりの数")
	FlipSwitch  = say("flip", "切りかえ")

	BornWith       = fated(engine.Born, "A cell is *born* with %v neighbors.", "となりが%vなら*誕生*。")
	BornWithOne    = fated(engine.Born, "A cell is *born* with exactly 1 neighbor.", "となりがちょうど1なら*誕生*。")
	NeverBorn      = fated(engine.Born, "No cell is ever *born*.", "*誕生*はなし。")
	SurvivesWith   = fated(engine.Survives, "A cell *survives* with %v.", "となりが%vなら*生存*。")
	NeverSurvives  = fated(engine.Survives, "No cell ever *survives*.", "*生存*はなし。")
	AlwaysSurvives = fated(engine.Survives, "Every cell *survives*.", "どのセルも必ず*生存*。")
)

// Choosing a rule in free play.
var (
	NamedRule   = say("Rule: %v", "ルール：%v")
	SwitchedOn  = say("%v on", "%vがオン")
	SwitchedOff = say("%v off", "%vがオフ")
	ChangedRule = say("Changed rule", "変えたルール")
	WrittenAs   = say("For short, this rule is %v: B for the Birth numbers, and S for the Survival numbers.",
		"このルールを短く書くと%vです。Bの後が誕生の数、Sの後が生存の数です。")
	TypeRule      = say("Type a rule...", "ルールを入力する…")
	AboutTypeRule = say("Type B and the Birth numbers, then /S and the Survival numbers. Life is B3/S23.",
		"Bの後に誕生の数、/Sの後に生存の数を書きます。ライフゲームはB3/S23です。")
	RulePrompt = say("Rule: Birth and Survival counts, such as B36/S23", "ルール（Bは誕生、Sは生存。例：B36/S23）")

	LifeName       = say("Life", "ライフゲーム")
	HighLifeName   = say("HighLife", "ハイライフ")
	SeedsName      = say("Seeds", "種")
	DayNightName   = say("Day & Night", "昼と夜")
	MazeName       = say("Maze", "迷路")
	NoDeathName    = say("Life without Death", "死なないライフ")
	ReplicatorName = say("Replicator", "コピー機")

	AboutLife       = say("Conway's own rule: born on 3, survives on 2 or 3.", "コンウェイのルールです。3個で生まれ、2個か3個で生き残ります。")
	AboutHighLife   = say("Like Life, but 6 neighbors give birth too. One small shape copies itself.", "6個でも生まれます。自分をコピーする小さな形があります。")
	AboutSeeds      = say("No cell ever survives, and yet almost anything explodes.", "だれも生き残らないのに、ほとんどの形がどんどん広がります。")
	AboutDayNight   = say("Try a board half full: it parts into lakes and islands.", "半分うまった盤でためすと、湖と島に分かれます。")
	AboutMaze       = say("A few cells grow into winding corridors.", "わずかなセルから、迷路が育ちます。")
	AboutNoDeath    = say("Nothing ever dies, so it spreads like ink.", "だれも死なないので、インクのように広がります。")
	AboutReplicator = say("Draw anything, and watch it copy itself.", "どんな形をかいても、コピーが増えていきます。")
)

// A rule page.
var (
	YourRule    = say("Your rule", "あなたのルール")
	PlaceBet    = say("bet", "予想する")
	SkipPage    = say("skip", "飛ばす")
	OtherSwitch = rich("That one is %v. Look for *%v*.", "それは%vです。*%v*を探しましょう。")
	FlipOrBet   = keyed("Flip more switches, or press [[Space]][[ to bet|]].", "ルールが決まったら、[[Space]][[で予想|をお]]しましょう。")
	BetOnRule   = say("Place your bet: what will your rule do?", "このルールだと、どうなるでしょう？")
	SameStart   = say("The start is the same. Only the rule differs.", "最初の形は同じで、ルールだけがちがいます。")
	BetOnSoup   = rich("Your bet: *%v*", "あなたの予想：*%v*")
	SoupNotBet  = say("Surprise!", "びっくり！")
	QuestDone   = say("Quest complete!", "見つかりました！")
	FlipAgain   = keyed("Flip a switch to go again. [[Space]] goes on.", "別のスイッチもためせます。[[Space]]で次へ進みます。")

	BetDies    = say("Dies out", "全滅（ぜんめつ）")
	BetFreezes = say("Freezes", "固まる")
	BetFloods  = say("Floods", "あふれる")
	BetLively  = say("Stays lively", "ほどよく動く")

	SoupDied         = say("It died out.", "全滅しました。")
	SoupFroze        = say("It froze.", "固まりました。")
	SoupFlickers     = say("It froze, but for a flicker.", "固まって、チカチカするだけです。")
	SoupFlooded      = say("It flooded the board.", "セルがあふれました。")
	SoupFloodedFroze = say("It flooded, and then it froze.", "あふれて、そのまま固まりました。")
	SoupLively       = say("It is still lively.", "まだ、ほどよく動いています。")
)

// Faults in a rule page.
var (
	BadSwitch = say(`%q is not a switch; write "birth 1" to "birth 8", or "survival 0" to "survival 8"`,
		`%qというスイッチはありません。"birth 1"～"birth 8"か、"survival 0"～"survival 8"と書いてください`)
	RuleNeedsSteps = say("a rule page needs steps = 1 or more", "ruleのページには1以上のstepsが必要です")
	RuleNeedsBoard = say(`a rule page needs one edge, "wrap", "dead" or "bounded"`, `ruleのページのedgeは、"wrap"、"dead"、"bounded"のどれか1つにしてください`)
	FlipAndExpect  = say("flip and expect go together; give both, or neither", "flipとexpectは、両方書くか、両方消してください")
	QuestWithFlip  = say("a quest needs every switch; remove flip, or the quest", "questでは全部のスイッチを使います。flipかquestを消してください")
	RevealUnseen   = say("without flip or quest, reveal is never shown", "flipもquestもないと、revealは表示されません")
	WrongExpect    = say("the page expects %q, but the engine finds %q", "expectは%qですが、計算すると%qです")
	QuestTooHard   = say("no single switch gives %q; change the cells, the steps or the quest", "どのスイッチを1つ切りかえても%qになりません。セルかstepsかquestを変えてください")
)
