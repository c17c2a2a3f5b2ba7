package text

// Reading a file that was handed in.
var (
	NotAHandIn     = say(`this is not a file that "Hand in" saved`, "「提出する」で保存したファイルではありません")
	HandInEmpty    = say("this file is empty; ask for it to be handed in again", "ファイルが空です。もう一度提出してもらってください")
	HandInDamaged  = say("this file is damaged; ask for it to be handed in again", "ファイルがこわれています。もう一度提出してもらってください")
	HandInTooLarge = say("this file is over %v MiB, too large to be handed-in work", "%v MiBをこえています。提出ファイルにしては大きすぎます")
)

// Setting homework.
var (
	HomeworkFlag       = say("set the chapters in `LIST` as homework, such as 3,4,6 or 3-6", "`LIST`の章を宿題にする（例：3,4,6 や 3-6）")
	LessonHomeworkFlag = say("set the whole lesson as homework; it needs no `LIST`", "レッスン全体を宿題にする（`LIST`は不要）")
	ChallengesFlag     = say("set the challenges in `LIST` as homework, such as 1,2", "`LIST`のチャレンジを宿題にする（例：1,2）")

	NotWithHomework = say("--%v cannot go with --homework or --challenges", "--%vは、--homeworkや--challengesといっしょには使えません")
	NoSuchChallenge = say("there is no challenge %q; use 1 to %v, or one of: %v", "%qというチャレンジはありません。1～%vの番号か、次の名前を使ってください: %v")
	WholeLessonOnly = say("a lesson of your own is set as a whole; leave out %q", "自分のレッスンは、全体を宿題にします。%qは書かないでください")
)

// The list of what is set.
var (
	Homework         = say("Homework", "宿題")
	HomeworkOf       = say("%v's homework", "%vさんの宿題")
	SeeHomework      = say("See the homework", "宿題を見る")
	PartsDone        = say("%v of %v done", "%v/%v 完了")
	PagesDone        = say("%v of %v pages", "%v/%vページ")
	HomeworkToDo     = say("%v. When you have finished, hand it in.", "%v。終わったら、提出しましょう。")
	HomeworkFinished = say("All done! Hand it in, if you have not yet.", "全部終わりました！まだなら、提出しましょう。")
	EverythingElse   = say("Everything else", "宿題のほかのもの")
)

// Handing in.
var (
	HandIn         = say("Hand in", "提出する")
	NotAllDone     = say("You have not finished yet. You can hand in now, and again later.", "まだ終わっていません。今提出して、あとで出し直すこともできます。")
	HandInAnyway   = say("Hand in what I have done", "できたところまで提出する")
	ChaptersLeft   = say("Chapters still to do", "残っている章")
	ChallengesLeft = say("Challenges still to do", "残っているチャレンジ")
	NameForTeacher = say("Your name, as your teacher knows it", "名前（先生に分かるように）")

	WhoseWork          = say("Whose work is this?", "だれの記録ですか？")
	NameHasOtherWork   = say("%v already has other work on this computer.", "このコンピューターには、%vさんの別の記録があります。")
	WorkHasOtherName   = say("The work that is open is saved as %v's.", "今開いているのは、%vさんの記録です。")
	AddToMyWork        = say("I am %v: hand in both together", "わたしは%v：両方を合わせて提出する")
	OpenMyWork         = say("I am %v: hand in that other work", "わたしは%v：その別の記録を提出する")
	MineRenameIt       = say("It is mine: change my name to %v", "わたしの記録：名前を%vに変える")
	NotMineStartAfresh = say("It is not mine: start afresh as %v", "ほかの人の記録：%vとして初めからやる")
	TypeAnotherName    = say("Type the name again", "名前を入れ直す")

	OneStepLeft        = say("Saved. One step is left", "保存しました。あと一つです")
	FileIsAt           = say("Your answers are in the file\n%v\nin the folder\n%v", "答えを入れたファイル：\n%v\nフォルダー：\n%v")
	InDownloads        = say("Your answers are in your downloads, as %v.", "答えは、「%v」という名前でダウンロードしました。")
	GiveItToTeacher    = say("Nothing has been sent. Give the file to your teacher, in the way that they asked.", "まだ先生には届いていません。先生に言われた方法で、ファイルをわたしてください。")
	SaveElsewhere      = say("Save it somewhere else too", "ほかの場所にも保存する")
	ChooseAnotherPlace = say("Choose another place: %v", "ほかの場所を選んでください：%v")
)
