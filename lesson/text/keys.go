package text

// What keys do, as the footer, the help and the menu name them.
var (
	ArrowKeys   = say("Arrows", "矢印")
	Next        = say("next", "次へ")
	Back        = say("back", "もどる")
	Reveal      = say("reveal", "答え")
	Check       = say("check", "答え合わせ")
	Hint        = say("hint", "ヒント")
	ShowMe      = say("show me", "お手本")
	Step        = say("step", "1世代")
	Watch       = say("watch", "見る")
	Pick        = say("pick", "選ぶ")
	Toggle      = say("draw", "置く/消す")
	EditAgain   = say("edit", "かき直す")
	Choose      = say("choose", "決定")
	TurnPages   = say("turn pages", "ページをめくる")
	Move        = say("move", "移動")
	Inspect     = say("inspect", "調べる")
	Run         = say("run", "再生")
	Pause       = say("stop", "停止")
	Faster      = say("faster", "速く")
	Slower      = say("slower", "遅く")
	Reset       = say("reset", "最初から")
	Clear       = say("clear", "全部消す")
	Menu        = say("menu", "メニュー")
	OK          = say("OK", "決定")
	Close       = say("close", "閉じる")
	Help        = say("help", "ヘルプ")
	Quit        = say("quit", "終了")
	SavePicture = say("save a picture", "絵を保存")
	Blank       = say("blank the screen", "画面を消す")
	Counts      = say("counts", "数字")
	Language    = say("日本語", "English")
	Theme       = say("colors: %v", "配色：%v")
)

// The frame around every screen.
var (
	MenuTitle     = say("Menu", "メニュー")
	HelpTitle     = say("Keys", "キー")
	ChaptersGroup = say("Chapters", "章")
	ToolsGroup    = say("Explore", "ためす")
	BackToLesson  = say("Back to the lesson", "レッスンにもどる")
	ScreenGroup   = say("This screen", "この画面")
	SettingsGroup = say("Settings", "設定")
	HelpClicker   = say("A clicker is enough: PgDn is next and PgUp is back. You can click the keys in the bottom line.",
		"クリッカーだけでも進められます。PgDnで次へ、PgUpでもどります。いちばん下の行のキーはクリックできます。")
	TooSmall  = say("Make the window larger: %vx%v or more.", "画面を%vx%v以上に広げてください。")
	IMEIsOn   = say("Japanese input is on. Turn it off to use letter keys.", "日本語入力がオンです。文字のキーを使うときはオフにしてください。")
	TheEnd    = say("That is the end. Esc opens the menu.", "これでおしまいです。Escでメニューが開きます。")
	Running   = say("RUNNING %v", "再生中 %v")
	Stopped   = say("STOPPED", "停止中")
	SpeedIs   = say("Speed: %v. Tab runs.", "速さ：%v。Tabで再生します。")
	PerSecond = say("%v/s", "%v/秒")
	FullSpeed = say("max", "最速")

	ThemeNames  = [...]Phrase{say("auto", "自動"), say("dark", "暗い"), say("light", "明るい"), say("mono", "白黒")}
	CountsNames = [...]Phrase{
		say("Counts are hidden.", "数字をかくしました。"), {}, {},
		say("Counts on live cells and births.", "セルと誕生のマスに数字を出します。"),
		say("Counts on every square.", "すべてのマスに数字を出します。"),
	}
)
