package text

import "lifelesson/patterns/phrase"

// The report command.
var (
	ReportHelp = CommandHelp{
		say("Say what to teach again, from handed-in files or this computer's classes", "提出ファイルやこのパソコンの授業から、教え直す点をまとめます"),
		[]string{"lifelesson report", "lifelesson report handed-in -o report.html", "lifelesson report mine.toml handed-in.zip -o marks.csv"},
	}
	ReportJSONFlag   = say("print the report as JSON", "レポートをJSONで表示する")
	ReportOutputFlag = say("save the report as `FILE`: .html to print, or .csv for a spreadsheet", "`FILE`に保存する（印刷には.html、表計算には.csv）")
	ReportClassFlag  = say("report only on the class with this ID, or on the latest with \"last\"", "このIDの授業だけをまとめる（lastなら最新の授業）")

	ReportBadOutput     = say("%v: end the name in .html or .csv", "%v: 名前を.htmlか.csvにしてください")
	ReportClassAndFiles = say("--class picks one of this computer's classes, so it takes no handed-in files", "--classはこのパソコンの授業を選ぶので、提出ファイルといっしょには使えません")
	ReportNoSuchClass   = say("this computer has no class %v; lifelesson report shows the ID of each", "このパソコンに授業%vはありません。IDはlifelesson reportで確認できます")
	ReportNothingHere   = say("this computer has no learner's work and no class yet; name the handed-in files, or their folder", "このパソコンには、学習の記録も授業もまだありません。提出ファイルか、そのフォルダーを指定してください")
	ReportNothingRead   = say("no handed-in file could be read", "読める提出ファイルがありませんでした")
	ReportSameLesson    = say("%v: records could not tell this lesson from an earlier one; give each an id of its own", "%v: 先に指定したレッスンと区別できません。それぞれに別のidを付けてください")
	ReportMade          = say("Wrote %v.", "%vを作りました。")
	ReportSkippedFile   = say("skipped %v", "読みませんでした: %v")
	ReportEmptyClass    = say("that class has no work to report on", "その授業には、まとめられる記録がありません")
	ReportNotAFile      = say("this is not an ordinary file", "ふつうのファイルではありません")
	ReportBadZip        = say("this is not a whole zip file", "zipファイルとして読めません")
	ReportEmptyFolder   = say("there are no files in it", "中にファイルがありません")
	ReportLessonInside  = say("a lesson is used only when it is named in the command", "レッスンは、コマンドで直接指定したときだけ使われます")
)

// The headings and sentences of a report.
var (
	ReportTitle    = say("Class report", "学習レポート")
	ReportHandedIn = say("Handed-in work", "提出された学習")
	ReportLearners = say("This computer's learners", "このパソコンの学習者")
	ReportClass    = say("Class of %v (--class %v)", "%vの授業（--class %v）")
	ReportPupils   = counted("%v pupil", "%v pupils", "%v人")
	ReportNoName   = say("(no name)", "（名前なし）")
	ReportOutOf    = say("%v of %v", "%[2]v人中%[1]v人")

	ReportTeachAgain   = say("Mistakes to teach again", "教え直したいまちがい")
	ReportNoMistakes   = say("No known mistake was found.", "よくあるまちがいは見つかりませんでした。")
	ReportMadeMistake  = say("%v %v.", "%vが、%v。")
	ReportInPrograms   = say("%v did so in their own program.", "うち%vは、自分のプログラムでのまちがいです。")
	ReportTeachWith    = say("Chapter %v, %v:", "第%v章「%v」:")
	ReportShowWith     = say("A small board:", "小さな盤:")
	ReportMoreMistakes = counted("%v rarer mistake is in the CSV and the JSON.", "%v rarer mistakes are in the CSV and the JSON.", "ほかの%v種類は、CSVとJSONにあります。")

	ReportHardest     = say("Hardest questions", "むずかしかった問題")
	ReportNoAnswers   = say("No question that has a right answer was answered.", "正解のある問題への答えは、まだありません。")
	ReportAllRight    = say("Every answer was right at the first try.", "どの答えも、1回目で正解でした。")
	ReportPlace       = say("Chapter %v, %v, page %v", "第%v章「%v」%vページ")
	ReportOwnPlace    = say("%v, page %v", "「%v」%vページ")
	ReportFirstTry    = say("Right at the first try: %v.", "1回目の正解: %v。")
	ReportSecondVote  = say("Right in the second vote: %v (%v changed to right, %v to wrong).", "2回目の投票の正解: %v（正解に変えた人%v人、不正解に変えた人%v人）。")
	ReportCommonWrong = say("Commonest wrong answer: %v (%v).", "いちばん多い誤答: %v（%v）。")
	ReportNoCommon    = say("No two wrong answers were alike.", "同じ誤答はありませんでした。")
	ReportLine        = say("line %v", "%v行目")
	ReportNoSquares   = say("no squares", "マスなし")
	ReportManySquares = counted("the same %v square", "the same %v squares", "同じ%vマス")

	ReportFinished    = say("Who finished", "終わった人")
	ReportOfHomework  = say("%v finished the homework.", "%vが宿題を終えました。")
	ReportOfChapters  = say("%v finished every chapter.", "%vが全部の章を終えました。")
	ReportOfClass     = say("%v finished every chapter that the class got through.", "%vが、授業で最後まで進んだ章を全部終えました。")
	ReportNoChapter   = say("The class took no chapter to its end.", "この授業で、最後まで進んだ章はありません。")
	ReportOfEither    = say("%v finished their homework or, with none set, every chapter.", "%vが、宿題（宿題のない人は全部の章）を終えました。")
	ReportName        = say("Name", "名前")
	ReportDone        = say("Done", "完了")
	ReportRightFirst  = say("First try", "1回目の正解")
	ReportStillToDo   = say("Still to do", "残り")
	ReportChapters    = say("ch. %v", "%v章")
	ReportProved      = say("Who has proved the rule", "ルールの星を取った人")
	ReportProvedMeans = say("The proof is %v fresh boards in a row, right at the first try.", "初めての盤に%v問続けて一発で正解すると、星がそろいます。")
	ReportHasProved   = say("Proved (%v):", "取った（%v人）:")
	ReportAlsoWrap    = say("Under wrap (%v):", "つながる端で取った（%v人）:")
	ReportNotYet      = say("Not yet (%v):", "まだ（%v人）:")

	ReportNotes         = say("Notes", "注意")
	ReportSkipped       = say("Skipped", "読まなかったファイル")
	ReportMerged        = say("Handed in more than once, and counted once: %v.", "2回以上の提出を、1人分にまとめました: %v。")
	ReportJoined        = say("Work from two or more devices is counted as one pupil's, since it has one name and no question was answered twice: %v.", "名前が同じで、答えた問題が重ならないので、別の端末の記録を1人分にまとめました: %v。")
	ReportRenamed       = say("One learner's work came under the names %v. It is counted once, as %v.", "同じ学習者の記録が、ちがう名前（%v）で提出されています。「%v」の1人分として数えました。")
	ReportNamesakes     = say("These share a name, or have none, and are counted as different pupils: %v.", "名前が同じか、名前がありませんが、別の人として数えました: %v。")
	ReportNoLesson      = say("The answers of %v to the lesson \"%v\" are not counted. Add that lesson's .toml file to the command.", "%vの、レッスン「%v」への答えは、数えていません。そのレッスンの.tomlファイルを、コマンドに足してください。")
	ReportUnjudged      = counted("%v answer cannot be judged by this version of the lesson, and is not counted.", "%v answers cannot be judged by this version of the lesson, and are not counted.", "%v個の答えは、今のレッスンでは判定できないので、数えていません。")
	ReportUnfounded     = say("A verdict, proof or solved challenge that the answers do not bear out is not counted. The record may be from an older version: %v.", "答えで確かめられない正解・星・チャレンジは、数えていません。古いバージョンの記録かもしれません: %v。")
	ReportOtherHomework = say("These files name other homework than most do: %v.", "ほかの多くの人とは、宿題の内容がちがいます: %v。")
)

// The columns of a report's spreadsheet.
var (
	ColumnGroup      = say("Group", "グループ")
	ColumnFinished   = say("Finished", "全部完了")
	ColumnDone       = say("Parts done", "完了した数")
	ColumnSet        = say("Parts set", "課題の数")
	ColumnRight      = say("Right at first try", "1回目の正解数")
	ColumnAnswered   = say("Answered", "答えた数")
	ColumnProved     = say("Proved the rule", "ルールの星")
	ColumnProvedWrap = say("Proved wrap", "つながる端の星")
	ColumnSolved     = say("Challenges solved", "解いたチャレンジ")
	ColumnMistakes   = say("Mistakes", "まちがい")
	ColumnFiles      = say("Files", "ファイル")
)

// DidByHand says what pupils did, by the ID of a mistake in a drawing. Each follows a number of pupils.
var DidByHand = map[string]phrase.Phrase{
	"no-diagonals":  say("left out the diagonal neighbors", "ななめを数え忘れました"),
	"counts-itself": say("counted a cell as its own neighbor", "自分もとなりの数に入れました"),
	"only-three":    say("let only cells with 3 neighbors survive", "となりが3個のセルだけを残しました"),
	"no-crowding":   say("let crowded cells live", "過密のセルを残しました"),
	"no-loneliness": say("let lonely cells live", "過疎のセルを残しました"),
	"no-deaths":     say("kept every old cell", "元のセルを全部残しました"),
	"no-births":     say("forgot the births", "誕生を忘れました"),
	"born-on-two":   say("gave birth with 2 neighbors", "となりが2個でも誕生させました"),
	"born-on-more":  say("gave birth with 4 or more neighbors", "となりが4個以上でも誕生させました"),
	"in-place":      say("changed squares one at a time", "数えたマスから1つずつ書きかえました"),
	"births-first":  say("did the births before the deaths", "誕生を先に決めました"),
	"deaths-first":  say("did the deaths before the births", "死ぬセルを先に消しました"),
	"no-survivors":  say("drew only the newborns", "生まれるセルだけをかきました"),
	"no-change":     say("copied the board unchanged", "元の形をそのまま写しました"),
	"no-wrap":       say("did not count across a wrapped edge", "端のつながりを忘れました"),
	"cells-move":    say("slid the whole shape", "形をそのまま動かしました"),
}

// What pupils did in a program, and the cures that need no board beside them.
var (
	DidUnchanged   = say("checked a program that changes nothing", "盤を変えないプログラムを試しました")
	DidHalfWrap    = say("wrote a program that wraps at the top and left only", "上と左だけがつながるプログラムを書きました")
	DidWrongEdge   = say("wrote a program with another edge than was asked for", "指定とちがう端のプログラムを書きました")
	DidSwapAxes    = say("mixed up rows and columns in a program", "プログラムで行と列を取りちがえました")
	DidCrash       = say("wrote a program that stopped with an error", "エラーで止まるプログラムを書きました")
	DidTimeout     = say("wrote a program that never finished", "終わらないプログラムを書きました")
	DidUnreadable  = say("wrote a program whose answer was no board", "盤を返さないプログラムを書きました")
	CureOnlyBorn   = say("The survivors are in the next generation too, so draw them as well.", "生き残るセルも、次の世代に入ります。いっしょにかきます。")
	CureUnchanged  = say("step must fill a new board, and return that one.", "stepでは、新しい盤を作って、それを返します。")
	CureHalfWrap   = say("Skip an index below 0, or else wrap all four sides.", "0より小さい番号を飛ばすか、上下左右を全部つなげます。")
	CureWrongEdge  = say("Decide what a neighbor outside the board counts as.", "盤の外のとなりをどう数えるかを決めます。")
	CureSwapAxes   = say("The row comes first: old[y][x].", "行が先です。old[y][x]と書きます。")
	CureCrash      = say("Read the error aloud, and go to the line that it names.", "エラーを声に出して読み、そこに書かれた行を調べます。")
	CureTimeout    = say("Check that each loop comes to an end.", "どのくり返しも終わることを確かめます。")
	CureUnreadable = say("The answer is one board, of the size that was given.", "答えは、わたされた盤と同じ大きさの盤1つです。")
)
