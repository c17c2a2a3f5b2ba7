package text

// The classes that are kept.
var (
	ClassUnreadable = say("class %v cannot be read: %v", "授業%vを読みこめません: %v")
	ClassDamaged    = say("its file is damaged", "ファイルがこわれています")
	ClassTooNew     = say("a newer lifelesson wrote it", "新しいバージョンのlifelessonで作られています")
	NoSuchClass     = say("no class has the ID %v; see lifelesson class --list", "IDが%vの授業はありません。lifelesson class --list で確かめてください")
	ClassIsRunning  = say("class %v is running in another window; use that window, or quit it first, or start a second class with --new and another --listen port", "授業%vは別のウィンドウで実行中です。そのウィンドウを使うか、先に終了してください。2つ目の授業を始めるには、--newを付け、--listenで別のポートを指定します")
)

// The class command.
var (
	ClassHelp = CommandHelp{
		say("Teach a class whose devices follow the lesson and answer back", "生徒の端末とつないで授業をし、答えを集めます"),
		[]string{"lifelesson class", "lifelesson class --short --lang ja", "lifelesson class mine.toml", "lifelesson class --list"},
	}
	ListenFlag        = say("listen at `HOST:PORT` (default: this computer's private addresses, port 8642)", "`HOST:PORT`で接続を待つ（省略するとこのコンピューターのプライベートアドレスの8642番ポート）")
	NewClassFlag      = say("start a new class, even if the last was cut short", "前の授業が途中で止まっていても、新しい授業を始める")
	ContinueClassFlag = say("carry on the latest class, even if it has ended", "終了した授業でも、最後の授業の続きをする")
	ListClassesFlag   = say("list the classes that are kept", "保存されている授業の一覧を表示する")
	DeleteClassFlag   = say("delete the class with this `ID|all`, with its names and answers", "授業を、名前や答えとともに削除する（`ID|all`）")

	ClassUsage        = say("give only one of --new, --continue, --list and --delete; the last two take no LESSON or --listen", "--new、--continue、--list、--deleteは1つだけ指定してください。--listと--deleteには、LESSONや--listenを付けられません")
	NoClassFolder     = say("there is no folder to keep a class in: %v", "授業を保存するフォルダーがありません: %v")
	NoClassToContinue = say("there is no class to carry on; leave out --continue to start one", "続きをする授業がありません。新しく始めるには--continueを外してください")
	NoClassOfLesson   = say("no class was taught from %v as it is now; leave out the file to carry on the latest class with the lesson that it had", "今の内容の%vを使った授業はありません。ファイル名を外すと、最後の授業をそのときのレッスンで続けられます")
	ClassNotStored    = say("the last answers could not be stored: %v", "最後の答えを保存できませんでした: %v")

	PortIsOpen     = say("port %v is open until you quit; pupils join at %v", "終了するまで%v番ポートを開いています。参加用のアドレス: %v")
	AlsoOpenAt     = say("or at %v", "別のアドレス: %v")
	ClassCarriesOn = say("carrying on class %v (%v) with the same code; to start another, use --new", "授業%v（%v）の続きを、同じコードで始めます。新しく始めるには--newを付けてください")
	ClassIsOver    = say("The class is over. To see how it went, run: lifelesson report", "授業を終了しました。結果を見るコマンド: lifelesson report")
	NobodyJoined   = say("Nobody joined, so the class was not kept.", "参加者がいなかったので、授業は保存していません。")

	PupilsInClass = counted("%v pupil", "%v pupils", "%v人")
	ClassOfCourse = say("the built-in course", "標準のコース")
	NoClassesKept = say("No classes are kept.", "保存されている授業はありません。")
	ClassDeleted  = say("Deleted class %v.", "授業%vを削除しました。")
)

// Why a class's port cannot be opened.
var (
	BadListen = say("%q is not HOST:PORT; write this computer's IP address and a port, as in 192.168.1.23:8642, or only a port, as in :8643",
		"%qはHOST:PORTの形ではありません。192.168.1.23:8642のようにこのコンピューターのIPアドレスとポートを書くか、:8643のようにポートだけを書いてください")
	NoNetwork = say("this computer is on no network, so no pupil could join; connect it to the pupils' Wi-Fi, or make a page with lifelesson web and have them hand in homework files",
		"このコンピューターはネットワークにつながっていないため、生徒が参加できません。生徒と同じWi-Fiにつなぐか、lifelesson web でページを作って配り、宿題のファイルを提出してもらってください")
	OnlyPublic = say("this computer has only public addresses, which the whole internet may reach; connect it to the pupils' Wi-Fi, or allow one with --listen %v",
		"このコンピューターには、インターネット全体から届くおそれのあるグローバルアドレスしかありません。生徒と同じWi-Fiにつなぐか、--listen %v で許可してください")
	PortInUse     = say("port %v is in use, perhaps by another class; quit that program, or choose another port, as in --listen %v", "%v番ポートは使用中です。別の授業が開いているのかもしれません。そのプログラムを終了するか、--listen %v のように別のポートを指定してください")
	PortForbidden = say("this user may not open port %v; choose another, as in --listen %v", "このユーザーは%v番ポートを開けません。--listen %v のように別のポートを指定してください")
	NotOwnAddress = say("%v is not an address of this computer; leave out --listen to have one found", "%vはこのコンピューターのアドレスではありません。--listenを外すと自動で探します")
	CannotListen  = say("cannot listen at %v: %v; try another address or port, as in --listen %v", "%vで接続を待てません: %v。--listen %v のように別のアドレスやポートを試してください")
)

// The page that asks a pupil for the code.
var (
	DoorWelcome   = say("Type the code that is on your teacher's screen.", "先生の画面に出ているコードを入力してください。")
	DoorWrongCode = say("No class here has that code. Look at your teacher's screen, and try again.", "そのコードのクラスは見つかりません。先生の画面を見て、もう一度入力してください。")
	DoorWait      = say("Too many wrong codes have been tried. Wait a minute, and try again.", "まちがったコードが何度も入力されました。1分ほど待ってから、もう一度入力してください。")
	DoorLabel     = say("Code", "コード")
	DoorButton    = say("Join", "参加する")
)
