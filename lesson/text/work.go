package text

// The learner's home.
var (
	MyWorkAction  = say("my work", "記録")
	MyWork        = say("My work", "わたしの記録")
	WorkOf        = say("%v's work", "%vさんの記録")
	MenuOf        = say("Menu: %v", "メニュー：%vさん")
	WelcomeBack   = say("Welcome back!", "おかえりなさい！")
	WelcomeBackTo = say("Welcome back, %v!", "%vさん、おかえりなさい！")
	WorkIsSaved   = keyed("Your work is saved: [[F4]] opens it, and so does the menu.", "前の記録は、[[F4]]かメニューから開けます。")
	Continue      = say("Continue", "続きから")
	ContinueAt    = say("Continue: %v", "続きから：%v")
	PlaceInCourse = say("%v, page %v", "「%v」%vページ")
	PageNumber    = say("page %v", "%vページ")
	StartLesson   = say("Start the lesson", "レッスンを始める")
	FromTheStart  = say("start from here", "初めから")
	SeeMyWork     = say("My creations and progress", "作品と記録を見る")
	NotMe         = say("I am not %v", "%vさんではない")
	DoneOf        = say("%v of %v done", "%v/%v 学習済み")
	SolvedOf      = say("%v of %v solved", "%v/%v クリア")
	FoundOf       = say("%v of %v found", "%v/%v 発見")

	MyEarlierDrawing = say("my last drawing", "前にかいた絵")
	PageHasChanged   = say("This page has changed since you drew on it.", "このページは、前にかいたときから変わっています。")

	NewFind     = say("New find: %v! %v", "新発見：%v！ %v")
	NotFoundYet = say("Not found yet", "まだ見つけていません")
	ZoomedIn    = keyed("Now you are near enough: [[click|tap]] to draw. [[f]] shows everything again.", "拡大しました。[[クリック|タップ]]でかけます。[[f]]で全体が見えます。")
	HowToFind   = say("Draw and run to find more", "かいて動かすと見つかります")
)

// Names of learners.
var (
	SwitchLearner   = say("Take a name, or switch learner", "名前をつける・人を変える")
	WhoIsLearning   = say("Who is learning?", "だれが使いますか？")
	NewLearner      = say("I am new here", "初めて使う")
	TakeName        = say("Put my name on this work", "今の記録に名前をつける")
	ChangeName      = say("Change my name", "名前を変える")
	NoName          = say("(no name)", "（名前なし）")
	AboutNewLearner = say("Start fresh under your own name. Everyone else's work stays.", "自分の名前で最初から始めます。ほかの人の記録は残ります。")
	AboutNaming     = say("The progress and the creations stay yours.", "ここまでの記録と作品は、そのまま残ります。")
	NoPasswords     = say("Choose your own name. There are no passwords.", "自分の名前を選びましょう。パスワードはありません。")
	WhatIsYourName  = say("What is your name? A nickname will do", "名前は？（ニックネームでもOK）")
	Hello           = say("Hello, %v! Your work is kept under that name.", "%vさん、こんにちは！この名前で記録します。")
	NameIsEmpty     = keyed("Type a name, or press [[Esc]].", "名前を入力するか、[[Esc]]をおしてください。")
	NameTooLong     = say("That is past the limit of %v characters.", "名前は%v文字までにしてください。")
	NameIsTaken     = say("Someone here is called %v already. Add a letter, or switch to them.", "「%v」はもう使われています。文字を足すか、自分の名前なら一覧から選んでください。")
)

// Creations.
var (
	MyCreations   = say("My creations", "わたしの作品")
	CreationCount = counted("%v creation", "%v creations", "%v点")
	CellCount     = counted("%v cell", "%v cells", "セル%v個")
	NoCreations   = say("Nothing here yet. Draw in free play, try a challenge or change the particles: what you make is kept here by itself.",
		"作品はまだありません。「自由に遊ぶ」やチャレンジで絵をかいたり、粒子の力を変えたりすると、自動でここに残ります。")
	DrawingNumber = say("Drawing %v", "作品%v")
	DrawingOf     = counted("Drawing of %v cell", "Drawing of %v cells", "セル%v個の絵")
	Changed       = say("%v, my way", "%vのアレンジ")
	AsItWas       = say("%v, as it was", "%v（変える前）")
	LaterOn       = say("%v, later on", "%vのその後")
	Yesterday     = say("yesterday", "昨日")

	PageOf     = say("Page %v of %v", "%v/%vページ")
	NextPage   = say("next page", "次のページ")
	PageBefore = say("page before", "前のページ")

	OpenOrRename     = say("open, rename", "作品を選ぶ")
	Rename           = say("Rename", "名前を変える")
	Export           = say("export", "書き出す")
	ExportToFile     = say("Export to a file", "ファイルに書き出す")
	BringBack        = say("bring back", "元にもどす")
	BringBackNamed   = say("Bring back \"%v\"", "「%v」を元にもどす")
	NameCreation     = say("What is it called?", "作品の名前は？")
	Deleted          = say("Deleted \"%v\". Undo brings it back.", "「%v」を消しました。元にもどせます。")
	BroughtBack      = say("\"%v\" is back.", "「%v」を元にもどしました。")
	CannotOpen       = say("It cannot be opened: %v", "開けません：%v")
	ChangedElsewhere = say("another window has changed it; open My creations again", "ほかのウィンドウで書きかえられました。「わたしの作品」を開き直してください")

	SaveWhich = say("Save which?", "どちらを保存しますか？")
	AsDrawn   = say("As I drew it (generation %v)", "かいたときの形（第%v世代）")
	AsItIsNow = say("As it is now (generation %v)", "今の形（第%v世代）")
)

// What became of a creation.
var (
	Generations     = counted("%v generation", "%v generations", "%v世代")
	Gliders         = counted("%v glider", "%v gliders", "%v機")
	AsSentence      = say("%v.", "%v。")
	KnownAs         = say("It has a name: %v!", "「%v」という形です！")
	LivedAndDied    = say("Lived %v, then died out.", "%v生きて、全滅しました。")
	LivedAndStopped = say("Lived %v, then stood still.", "%v生きて、動かなくなりました。")
	LivedAndRepeats = say("Lived %v, then settled into a loop.", "%v生きて、同じ動きのくり返しになりました。")
	LivedAndSettled = say("Lived %v, then settled down.", "%v生きて、落ち着きました。")
	LivedAndFired   = say("Lived %v, and fired %v.", "%v生きて、グライダーを%v飛ばしました。")
	StillGoing      = say("Still going after %v!", "%vたっても変化しています！")
	GoingAndFired   = say("Still going after %v, and has fired %v!", "%vたっても変化し、グライダーを%v飛ばしました！")
	KeepsItsSize    = say("Keeps moving, and never dies out.", "全滅せずに、動き続けます。")
)

// Saving by itself, and copies of a learner's work.
var (
	NotSaved         = say("NOT SAVED", "未保存")
	DiskIsFull       = keyed("the [[disk|storage]] is full", "[[ディスク|保存先]]がいっぱいです")
	FolderIsReadOnly = keyed("[[its folder|the storage]] is read-only", "保存先が読み取り専用です")
	CannotSave       = say("Your work cannot be saved: %v. It is safe while the program is open, and saving is tried again.",
		"記録を保存できません（%v）。このまま続けられます。保存は自動でやり直します。")
	SavedAgain    = say("Saving works again, and nothing was lost.", "保存できるようになりました。なくなったものはありません。")
	FileIsDamaged = say("a file is damaged", "こわれたファイルがあります")
	CannotRead    = say("Some saved work cannot be read: %v.", "読めない記録があります（%v）。")
	LeftOutOfCopy = say("The copy lacks a creation that could not be read: %v.", "読めない作品は、コピーに入っていません（%v）。")
	SetAside      = say("A damaged save file was set aside.", "こわれた保存ファイルは、別の名前で残しました。")

	NotSavedTitle   = say("Your work is not saved", "記録が保存されていません")
	SaveCopyBecause = say("It cannot be saved as usual: %v. Put a copy somewhere else, such as a USB stick.",
		"いつもの場所に保存できません（%v）。USBメモリーなどにコピーを保存しましょう。")
	KeepGoing  = say("Do not quit yet", "終わらずに続ける")
	QuitAnyway = say("Quit, and lose it", "保存しないで終わる")

	SaveCopy     = say("Save a copy of my work", "記録のコピーを保存")
	OpenCopy     = say("Open a copy", "コピーを開く")
	HowToRestore = say("To get it back, choose \"My work\" in the menu, then \"Open a copy\".",
		"もどすには、メニューの「わたしの記録」で「コピーを開く」を選びます。")
	TakenBack  = say("It is taken back when the program next starts.", "次に起動したとき、自動で読みこまれます。")
	Restored   = say("The work in the copy has been added.", "コピーに入っていた記録を追加しました。")
	Rescued    = say("your work could not be saved as usual (%v), so a copy is in %v.", "いつもの場所に保存できなかったので（%v）、コピーを%vに保存しました。")
	NotRescued = say("your work could not be saved (%v), and no other folder would take a copy", "記録を保存できず（%v）、コピーを置ける場所もありませんでした")

	NotABackup = say("this is not a whole copy of a learner's work; choose a file that \"Save a copy of my work\" made",
		"このファイルは記録のコピーとして読めません。「記録のコピーを保存」で作ったファイルを選んでください")
	BackupTooNew   = say("a later version made this copy; update lifelesson", "新しいバージョンで作ったコピーです。lifelessonを新しくしてください")
	BackupTooLarge = say("the copy is past the limit of 256 MiB", "コピーが上限の256 MiBをこえています")
)
