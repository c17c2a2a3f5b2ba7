package text

// The web command.
var (
	WebHelp = CommandHelp{
		say("Make the lesson into one web page, for Chromebooks and tablets", "レッスンを、Chromebookやタブレット用の1つのウェブページにします"),
		[]string{
			"lifelesson web", "lifelesson web --lang ja --short -o life.html", "lifelesson web mine.toml -o mine.html",
			"lifelesson web --homework 3-6 --challenges 1,2 -o week1.html",
		},
	}
	WebOutputFlag = say("save the page as `FILE`, ending in .html (default: lesson.html)", "`FILE`（.html）に保存する（省略するとlesson.html）")

	WebNotHTML  = say("%v: a web page is HTML; end the name in .html", "%v: ウェブページはHTMLです。名前を.htmlにしてください")
	WebBuilding = say("Building the program for browsers. This may take a minute, but only the first time.", "ブラウザー用のプログラムを作っています。初回だけ、1分ほどかかることがあります。")
	WebNeedsGo  = say("this lifelesson needs Go to make a web page, and there is no go command on the PATH; install Go from https://go.dev/dl, or use a release archive of lifelesson, which needs none",
		"このlifelessonでウェブページを作るにはGoが必要ですが、PATHにgoコマンドがありません。https://go.dev/dl からGoをインストールするか、Goのいらないリリース版のlifelessonを使ってください")
	WebBuildFailed = say("Go could not build the program for browsers: %v", "Goでブラウザー用のプログラムを作れませんでした: %v")
	WebMade        = say("Wrote %v. Open it in a browser, or hand out copies; for iPads, put it on a web site.", "%vを作りました。ブラウザーで開くか、コピーを配ってください。iPadで使うには、ウェブサイトに置いてください。")
)

// What a web page says while its program is not running.
var (
	PageTitle    = say("The Game of Life", "ライフゲーム")
	PageLoading  = say("Loading…", "読みこみ中…")
	PageNoScript = say("This lesson cannot run here. Open it in a web browser, with JavaScript on. On an iPad or an iPhone, ask your teacher for a link to it.",
		"ここではレッスンを動かせません。JavaScriptが使えるブラウザーで開いてください。iPadやiPhoneでは、先生にリンクを教えてもらってください。")
	PageTooOld = say("This browser is too old for the lesson, or has WebAssembly turned off. Update it, or try another.",
		"ブラウザーが古いか、WebAssemblyがオフになっているため、レッスンを動かせません。新しくするか、別のブラウザーで開いてください。")
	PageFailed = say("The lesson could not run. Reload the page. If that does not help, ask your teacher for a new copy.",
		"レッスンを動かせませんでした。ページを読みこみ直してください。直らないときは、先生に新しいファイルをもらってください。")
)
