package text

// Links to a page or a drawing.
var (
	LinkToDrawing = say("link to this drawing", "この絵のリンク")
	LinkToPage    = say("link to this page", "このページのリンク")
	LinkToWhich   = say("Link to which?", "どちらのリンクにしますか？")
	CopyLink      = say("copy the link", "リンクをコピー")
	LinkCopied    = say("The link is copied.", "リンクをコピーしました。")

	SendLink = say("Copy this link and send it. Whoever opens it starts here.",
		"このリンクをコピーして送りましょう。開いた人は、ここから始められます。")
	SendDrawing = say("Copy this link and send it. The whole drawing is inside the link.",
		"このリンクをコピーして送りましょう。絵は、まるごとリンクの中に入っています。")
	SendLocalLink = say("This link opens only on this device. Send it anyway: a friend can paste it into their own copy of this page.",
		"このリンクをそのまま開けるのは、この機械だけです。友だちに送ったら、その人が開いているこのページに、はり付けてもらいましょう。")

	TooLargeForLink = say("This drawing is too large for a link. Save it, and send the file.",
		"この絵は大きすぎて、リンクに入りません。保存して、ファイルを送りましょう。")
	LinkIsDamaged = say("This link is damaged or cut short. Ask for it again, and copy all of it.",
		"このリンクは、こわれているか、とちゅうで切れています。もう一度送ってもらい、全部をコピーしてください。")
	LinkIsTooLong = say("This link is too long to open. Ask for the drawing as a file.",
		"このリンクは長すぎて開けません。絵をファイルで送ってもらいましょう。")
	LinkIsTooNew = say("A later version made this link. Open it in a newer copy of this page.",
		"新しいバージョンで作ったリンクです。新しいページで開いてください。")
	LinkLeadsNowhere = say("This link names a place that is not here. It may be cut short, or be for another lesson.",
		"このリンクの行き先が見つかりません。とちゅうで切れているか、別のレッスンのリンクかもしれません。")
	WorkIsNotHere = say("What you were making is no longer saved in this browser.", "作っていた作品は、このブラウザーに残っていません。")
)

// Files that are dropped or downloaded, and text that is pasted.
var (
	NameTheFile = say("What should the file be called?", "ファイルの名前は？")
	IsALesson   = say("This is a lesson file. To make a page of it, run lifelesson web with its name on a computer.",
		"これはレッスンのファイルです。パソコンで lifelesson web にこのファイルを指定すると、ページになります。")
	NothingToOpen = say("This is not a pattern, a particle scene or a copy of your work, so it cannot be opened.",
		"パターンでも、粒子のシーンでも、記録のコピーでもないので、開けません。")
	NothingInPaste = say("The pasted text is not a pattern or a link, so nothing has changed.",
		"はり付けた文字はパターンでもリンクでもないので、何も変えていません。")
)

// Failures of a browser's storage.
var (
	StorageIsFull    = say("this browser's storage is full", "ブラウザーの保存場所がいっぱいです")
	StorageIsBlocked = say("this browser does not let the page store anything", "ブラウザーが保存を許可していません")
	CannotSaveInATab = say(`Your work cannot be saved: %v. Before you close this tab, choose "My work" in the menu, then "Save a copy of my work".`,
		"記録を保存できません（%v）。タブを閉じる前に、メニューの「わたしの記録」で「記録のコピーを保存」を選びましょう。")
)
