package text

import "lifelesson/engine"

// The check command.
var (
	CheckHelp = CommandHelp{
		say("Test a Life program that you wrote, and name its mistake", "自分で書いたライフゲームのプログラムを調べます"),
		[]string{"lifelesson check --new life.py", "lifelesson check -- python3 life.py", "lifelesson check --edge wrap --json -- node life.js"},
	}
	CheckContract = say("Your program runs once for each board. It reads one row a line, as 0 and 1 with spaces\nbetween, until the input ends. Then it prints the next generation in the same way.",
		"プログラムは、盤ごとに1回ずつ動きます。盤は1行に1段ずつ、0と1を空白で区切って\nわたされます。最後まで読んだら、次の世代を同じ形で表示してください。")
	CheckEdgeFlag = say("the edge that the program must have (default: any)", "プログラムが守る端（省略すると、どれでも合格）")
	CheckNewFlag  = say("write a program to start from: life.py, life.js or life.go", "書きはじめ用のプログラムを作ります（life.py、life.js、life.go）")

	CheckNeedsCommand = say("say how to run your program, like this: lifelesson check -- python3 life.py", "プログラムの動かし方を、このように書いてください: lifelesson check -- python3 life.py")
	CheckNeedsDashes  = say("put -- before the command that runs your program: lifelesson check -- %v", "プログラムを動かすコマンドの前に -- を書いてください: lifelesson check -- %v")
	CheckNewAlone     = say("--new takes only a file name: lifelesson check --new life.py", "--newにはファイル名だけを書きます: lifelesson check --new life.py")
	NoStarterFor      = say("there is no starter for %q; end the name with .py, .js or .go", "%qは作れません。名前の終わりを.py、.js、.goのどれかにしてください")
	StarterMade       = say("Wrote %v. Fill in its step, then try: lifelesson check -- %v", "%vを作りました。stepの中を書いたら、lifelesson check -- %v で調べましょう。")
	CheckRunning      = say("Running your program...", "プログラムを動かしています...")

	NoSuchProgram       = say("found no program called %q; check its spelling, and that it is installed", "%qというプログラムが見つかりません。つづりと、インストールしてあるかを確かめてください")
	NoSuchProgramQuoted = say("found no program called %q; write the command without quotes around it", "%qというプログラムが見つかりません。コマンド全体を引用符で囲まずに書いてください")
	NeedsInterpreter    = say("%v cannot run by itself; try: lifelesson check -- %v", "%vだけでは動きません。こう書いてください: lifelesson check -- %v")
	NeedsFolder         = say("to run the %v in this folder, write %v", "このフォルダーの%vを動かすには、%vと書いてください")
	NotAProgram         = say("%v is not a program that you may run; put the command that runs it first, such as python3", "%vは、そのままでは動かせません。python3のような、動かすためのコマンドを前に書いてください")
	CannotStart         = say("could not start %v: %v", "%vを動かせません: %v")
)

// The comments in the step function of a starter.
var (
	StarterGiven    = say("old is a list of rows. old[y][x] is 1 for a live cell, and 0 for an empty square.", "oldは行のリストです。old[y][x]は、セルがいれば1、空きマスなら0です。")
	StarterWanted   = say("Return the next generation, in a new list of the same size.", "次の世代を、同じ大きさの新しいリストにして返します。")
	StarterYourTurn = say("Your turn: count the live neighbors in old, then choose 1 or 0.", "ここを書きかえます。oldでとなりのセルを数えて、1か0かを決めましょう。")
)

// The verdict on a program.
var (
	CheckPassed    = say("Passed! Your program got all %v boards right.", "合格です！ %v個の盤が、すべて正解でした。")
	CheckEdgeIs    = say("Its edge is %v.", "%vで計算しています。")
	CheckNotYet    = say("Not yet. This small board goes wrong.", "もう少しです。この小さな盤で、答えがちがいます。")
	CheckStarted   = say("Your program runs, and it reads and prints the board. Good start!", "プログラムは動いて、盤を読んで表示できています。いいスタートです！")
	CheckCrashed   = say("Your program stopped with an error (%v).", "プログラムがエラーで止まりました（%v）。")
	CheckTimeout   = say("Your program was still running after %v s, so it was stopped.", "プログラムが%v秒たっても終わらないので、止めました。")
	CheckFlooded   = say("Your program kept on printing, so it was stopped.", "プログラムの表示が終わらないので、止めました。")
	CheckSilent    = say("Your program printed nothing.", "プログラムは何も表示しませんでした。")
	CheckNoGrid    = say("What your program printed could not be read. In that output: %v", "プログラムの表示を読めませんでした。表示の中の問題: %v")
	CheckWrongSize = say("The board is %v wide and %v high, but your answer is %v wide and %v high.", "盤は横%v、たて%vですが、答えは横%v、たて%vになっています。")

	PanelBoard  = say("Board", "元の盤")
	PanelCounts = say("Neighbors", "となりの数")
	PanelDue    = say("Should be", "正しい答え")
	PanelGot    = say("Yours", "あなたの答え")
	PanelKey    = say("# is a live cell. [ ] marks a wrong square.", "#はセル、[ ]はまちがっているマスです。")
	PanelEdge   = say("The edge here is %v.", "この盤は、%vです。")
	YoursLives  = say("Your program has a cell there.", "あなたの答えでは、セルがいます。")
	YoursEmpty  = say("Your program has it empty.", "あなたの答えでは、空きマスです。")
	ItWasGiven  = say("It was given this board:", "わたした盤:")
	ItPrinted   = say("The end of what it printed:", "表示されたものの終わり:")
	ItsErrors   = say("The end of its error messages:", "エラーメッセージの終わり:")
)

// EdgeMeanings gives each edge's name in --edge, and says what it means.
var EdgeMeanings = [...]Phrase{
	engine.Dead:    say("dead: the outer ring is always empty", "住めない端（dead: いちばん外側はいつも空きマス）"),
	engine.Bounded: say("bounded: all outside the board is empty", "かべの端（bounded: 盤の外は空きマス）"),
	engine.Wrap:    say("wrap: each side joins the opposite one", "つながる端（wrap: 反対側とつながる）"),
}

// What to look for in a program that gave no answer, or one that no known mistake explains.
var (
	HintIndex    = say("It reached for a square outside the board. At an edge, x+1, y+1 or y-1 is off the board: check an index before you use it, or wrap it with the remainder. Check too that the row comes first, as in [y][x], and that the size comes from the board.", "盤の外のマスを見ようとしています。端では、x+1、y+1、y-1が盤の外になります。使う前に盤の中かを調べるか、わり算のあまりで反対側につなげましょう。[y][x]の順番と、大きさを盤から求めているかも確かめましょう。")
	HintInput    = say(`It asked for more input than there is. Take out any line that waits for Enter at the end. Only the rows come, with no size before them and no empty line after. In Python, "for line in sys.stdin:" reads them all.`, "入力が終わったのに、まだ読もうとしています。最後にEnterを待つ行があれば、消しましょう。わたされるのは盤の行だけで、大きさも空の行もありません。Pythonなら「for line in sys.stdin:」で全部読めます。")
	HintNoFile   = say("It could not find a file. Check the name, and that you are in its folder.", "ファイルが見つからないようです。名前と、今いるフォルダーを確かめましょう。")
	HintReturn   = say("Something gave back no value. Check that step, and each function that it calls, ends with a return.", "値を返していない関数があるようです。stepや、そこから呼ぶ関数の終わりに、returnがあるかを確かめましょう。")
	HintNumber   = say("It tried to read a whole row as one number. No size comes first, only the rows. Split each at its spaces.", "盤の1行を、1つの数として読もうとしています。盤の大きさはわたされません。どの行も、空白で区切って読みましょう。")
	HintCrash    = say("Error messages often name the line. Start there.", "エラーメッセージに行の番号があれば、そこから調べましょう。")
	HintTimeout  = say("Look for a loop that never ends, or a wait for more input or a key. It should read until the input ends, print one generation, and finish.", "終わらないくり返しや、入力やキーを待っているところはありませんか。入力の終わりまで読み、1世代だけ表示して、終わるようにしましょう。")
	HintFlood    = say("Look for a loop that never ends around a print. It should print one generation, and finish.", "表示が終わらないくり返しはありませんか。1世代だけ表示して、終わるようにしましょう。")
	HintPrint    = say("Print the next generation once, at the size of the board that was given. Take out any print that was only for debugging.", "次の世代を1回だけ、わたされた盤と同じ大きさで表示しましょう。調べるために足した表示は、消しておきます。")
	HintUnknown  = noUsualMistake.With(say("print the count for this square and compare, then take that print out.", "このマスで数えた数を表示して比べ、あとでその表示を消しましょう。"))
	HintThin     = say("Only boards 1 or 2 squares across go wrong. Look for code that expects a square on each side.", "うまくいかないのは、はばか高さが1か2の盤だけです。両側にマスがあると決めているところはありませんか。")
	HintThinWrap = say("Under wrap, such a board puts one square in several of the 8 places, and it counts each time. Skip the middle when dx and dy are both 0, not by its position.", "つながる端では、同じマスがまわりの8か所に何度も出てきて、そのたびに数えます。真ん中は、マスの位置ではなく、ずれが(0, 0)かどうかで飛ばしましょう。")
	HintRing     = say("Only squares near the edge go wrong. Look at where your loops start and stop, and at how you test that a neighbor is on the board. Test both x and y: 0 is on the board, and the size is not.", "まちがうのは端の近くだけです。くり返しの始めと終わりや、となりが盤の中かを調べるところを見ましょう。xもyも、0以上で、盤の大きさより小さければ盤の中です。")
	HintSameRows = say("All the rows of your answers are the same. They may be one list, as [[0] * w] * h and fill([...]) make. Make a new list for each row.", "答えの行が、いつも全部同じです。[[0] * w] * h や fill([...]) では、どの行も同じ1つのリストになります。行ごとに新しいリストを作りましょう。")
)

// The mistakes in programs. Each says what the program does, and then where to look.
var (
	BugUnchanged     = say("It prints the same board that it was given. Now make step work out the next generation. If you have, check that you return and print the new board, not the old one.", "今は、わたされた盤をそのまま表示しています。次は、stepで次の世代を求めましょう。もう書いたなら、元の盤ではなく新しい盤を返して表示しているかを確かめましょう。")
	BugAllEmpty      = say(`Your program always prints an empty board. Check that it writes each 1 with =, not ==, and adds to the count with +=, not =+. Check that it reads the squares as numbers: "1" is not 1.`, `答えがいつも空っぽです。1を書きこむのは == ではなく = で、数を足すのは =+ ではなく += です。マスは数として読んでいますか。文字の"1"と数の1は別のものです。`)
	BugInPlace       = inPlace.With("new = old", "old.copy()")
	BugBirthsFirst   = say("Your program does the births first, and then counts the newborns when it decides who dies. Find where it counts: every count must use the old board, and every change must go to a new one.", "誕生を先に書きこみ、生まれたセルも数えて、死ぬセルを決めています。数えるところを見ましょう。いつも元の盤で数えて、新しい盤に書きます。")
	BugDeathsFirst   = say("Your program removes the dying cells first, and then counts for births without them. Find where it counts: every count must use the old board, and every change must go to a new one.", "死ぬセルを先に消してから、誕生のために数えています。数えるところを見ましょう。いつも元の盤で数えて、新しい盤に書きます。")
	BugOnlyThree     = say("In your program a cell with 2 neighbors dies. Find the test for survival: it must allow 2 as well as 3.", "となりが2個のセルが死んでいます。生存を決める条件を見ましょう。3個だけでなく、2個でも生き残ります。")
	BugBornOnMore    = say("In your program 4 or more neighbors also give birth. Find the test for birth: it must be == 3, not >= 3.", "となりが4個以上でも誕生しています。誕生を決める条件を見ましょう。>= 3 ではなく == 3 です。")
	BugBornOnTwo     = say("In your program 2 neighbors also give birth. Find the test for 2: it is only for a cell that is already alive. Check the brackets around its \"and\" and \"or\".", "となりが2個でも誕生しています。2個の条件を見ましょう。2個でよいのは、もう生きているセルだけです。andやorのかっこも確かめましょう。")
	BugNoBirths      = say("In your program nothing is ever born. Find what it does with an empty square: with exactly 3 neighbors, that must become 1.", "セルが1つも誕生していません。空きマスをあつかうところを見ましょう。となりがちょうど3個なら、1にします。")
	BugNoCrowding    = say("In your program crowded cells live on. Find the test for survival: with 4 or more neighbors, a cell must die.", "過密のセルが生き残っています。生存を決める条件を見ましょう。となりが4個以上なら死にます。")
	BugNoLoneliness  = say("In your program lonely cells live on. Find the test for survival: with 0 or 1 neighbors, a cell must die.", "過疎のセルが生き残っています。生存を決める条件を見ましょう。となりが0個か1個なら死にます。")
	BugNoDiagonals   = say("Your program counts only up, down, left and right. Find where it counts: the 4 corners are neighbors too.", "上下左右しか数えていません。となりを数えるところを見ましょう。ななめの4マスも、となりです。")
	BugCountsItself  = say("Your program counts each cell as its own neighbor. Find where it counts: skip the middle square, where the steps to it, such as dx and dy, are both 0.", "自分もとなりの数に入れています。となりを数えるところで、たても横もずれが0の、真ん中のマスを飛ばしましょう。")
	BugOneTooMany    = say("Every count in your program is 1 too high, as if a square always counted itself. Find where it counts: start at 0, and skip the middle square.", "となりの数がいつも1多く、自分を必ず数えているようです。数えるところを見ましょう。0から始めて、真ん中のマスは飛ばします。")
	BugOneTooFew     = say("In your program a birth takes 4 neighbors. If it adds all 9 squares and takes 1 off, take off the middle square's own value instead. If not, the test for birth must be == 3.", "となりが4個のときに誕生しています。9マスを足して1を引いているなら、1ではなく真ん中のマスの値を引きましょう。そうでなければ、誕生の条件を == 3 にします。")
	BugNoSurvivors   = say("In your program no cell ever survives. The new board starts empty, so a cell with 2 or 3 neighbors must be written into it too.", "生き残るセルが1つもありません。新しい盤は空っぽから始まるので、となりが2個か3個のセルも書きこみましょう。")
	BugNoDeaths      = noDeaths.With("n == 2 or 3", "n == 2 or n == 3")
	BugOnlyDiagonals = say("Your program counts only the 4 corners. Find the test that skips the middle: it must skip only when dx and dy are both 0, so check its \"and\" or \"or\".", "ななめの4マスしか数えていません。真ん中を飛ばす条件のandとorを見ましょう。飛ばすのは、たても横もずれが0のときだけです。")
	BugShortRange    = say("Your program never counts the neighbors to the right or below. Find the loops that look around a square: they must reach +1, as range(-1, 2) and <= 1 do.", "右と下のとなりを数えていません。ずれのくり返しを見ましょう。range(-1, 2) や <= 1 のように、+1まで進めます。")
	BugHalfWrap      = halfWrap.With(say("In Python,", "Pythonでは"))
	BugRingKept      = say("Your program leaves the outer ring as it was. For a dead edge the ring must become empty: start the new board as all 0, not as a copy.", "いちばん外側のマスが、元のまま残っています。住めない端では空きマスになります。新しい盤は、コピーではなく全部0から始めましょう。")
	BugRingFirst     = say("Your program does not count cells on the outer ring. They die, but they are still neighbors for this one step: count them on the old board.", "いちばん外側のセルを数えていません。そのセルは死にますが、この世代ではまだとなりです。元の盤のまま数えましょう。")
	BugSwappedAxes   = say("Your program mixes up rows and columns, so a board that is not square goes wrong. The height is the number of rows, and the width is the length of one row. Check each loop, each bound and each [y][x].", "行と列を取りちがえているので、正方形でない盤でうまくいきません。高さは行の数、はばは1行の長さです。くり返し、はんいの条件、[y][x]の順番を確かめましょう。")
	BugWrongEdge     = say("Your program's edge is %v. But --edge asks for %v. Look at what it does with a neighbor outside the board, and at where its loops start and stop.", "プログラムは%vで計算していますが、--edgeで選んだのは%vです。盤の外のとなりのあつかいと、くり返しの始めと終わりを見ましょう。")

	BugTable           = say("Your program counts correctly, but its rule is not Life's.", "となりの数え方は合っていますが、ルールがちがいます。")
	BugExtraBirth      = say("It gives birth at a count of %v.", "となりが%v個で誕生しています。")
	BugMissingBirth    = say("It gives no birth at a count of %v.", "となりが%v個でも誕生していません。")
	BugExtraSurvival   = say("It lets a cell live at a count of %v.", "となりが%v個のセルが生き残っています。")
	BugMissingSurvival = say("It lets a cell die at a count of %v.", "となりが%v個のセルが死んでいます。")
	BugTableCure       = say("Find the tests on the count: birth takes exactly 3, and survival 2 or 3.", "数をくらべる条件を見ましょう。誕生はちょうど3個、生存は2個か3個です。")
	BugAlso            = say("Also: %v", "もう1つ: %v")
)

// Advice whose blanks depend on the programming language, or on where the program runs.
var (
	noUsualMistake = say("No usual mistake explains every board. Does the count start at 0 for each square? Is each line inside the right loop? Does a break stand where you meant continue? If you are stuck, %v", "よくあるまちがいでは、全部の盤を説明できません。数はマスごとに0から数えていますか。どの行も、正しいくり返しの中にありますか。continueのつもりでbreakと書いていませんか。わからなければ、%v")
	inPlace        = say("Your program changes the board while it is still counting, so later squares count new cells. Find the line that writes a square: it must write to a second board. Neither %v nor %v makes one: each row needs its own copy.", "数えている間に盤を書きかえているので、あとのマスが新しいセルを数えています。マスに書きこむ行をさがして、別の新しい盤に書くようにしましょう。%v や %v では、別の盤になりません。コピーは1行ずつ作ります。")
	noDeaths       = say(`In your program no cell ever dies. Find the test for survival: "%v" is always true, so write "%v". Any other live cell must be set to 0, with = and not ==.`, "セルが1つも死んでいません。生存の条件を見ましょう。「%v」はいつも成り立つので、「%v」と書きます。それ以外のセルは、== ではなく = で0にします。")
	halfWrap       = say("Your program wraps at the top and left only. %v index -1 is no error: it means the last one. Find where it reads a neighbor, and skip an index below 0, or else wrap all four sides.", "上と左の端だけが、反対側につながっています。%v、-1番目はエラーにならず、最後のものになります。となりを読むところで0より小さい番号を飛ばすか、上下左右を全部つなげましょう。")
)
