package text

// The screen on which a learner writes a program.
var (
	EditorTitle   = say("Code editor", "コードエディター")
	EditorName    = say("Your program, in JavaScript", "あなたのプログラム（JavaScript）")
	EditorTask    = say("Finish the function step, so that it returns the next generation.", "次の世代を返すように、関数stepを完成させましょう。")
	EditorHow     = say(`Then choose "%v" to try it on many boards. The edge may be dead, bounded or wrap: that is up to you.`, "書けたら「%v」で、いろいろな盤をためします。端は、住めない端、かべの端、つながる端のどれでもかまいません。")
	EditorLogTip  = say("To see a value, write console.log(x, y). It shows here when a board goes wrong.", "値を見たいときは、console.log(x, y) のように書きます。まちがえた盤があると、ここに出ます。")
	EditorChanged = say("You have changed the program since this check.", "この答え合わせのあとで、プログラムを書きかえています。")
	EditorLog     = say("What console.log wrote for this board", "この盤でconsole.logが書いたもの")
	EditorGlider  = say("A glider, moved by your step", "あなたのstepで動くグライダー")
	EditorTooLong = say("That would make the program longer than %v characters, so it was not taken. Life needs far fewer.", "プログラムが%v文字をこえてしまうので、入れられません。ライフゲームは、もっと短く書けます。")
	EditorWasNew  = say(`This is the starter again. "%v" brings your program back.`, "最初のプログラムにもどしました。「%v」で、書いていたものにもどれます。")
	EditorEarlier = say("earlier programs", "前に書いたプログラム")
	EditorLines   = counted("%v line", "%v lines", "%v行")
)

// The verdict on a script, which returns its answer and does not print it.
var (
	ScriptStarted   = say("Your program runs, and step returns a board. Good start!", "プログラムは動いて、stepが盤を返しています。いいスタートです！")
	ScriptSyntax    = say("JavaScript could not read your program (%v).", "プログラムをJavaScriptとして読めませんでした（%v）。")
	ScriptAtLine    = say("Look at line %v.", "%v行目を見ましょう。")
	ScriptNoStep    = say("Your program has no function named step.", "stepという名前の関数がありません。")
	ScriptNoReturn  = say("Your step returned nothing.", "stepが何も返していません。")
	ScriptNoRows    = say("What your step returned is not a list of rows.", "stepが返したものが、行のリストになっていません。")
	ScriptMisshapen = say("Your answer does not have the shape of the board.", "答えの形が、盤の形とちがいます。")
	ScriptOddSquare = say("In your answer, square [%v][%v] is %v.", "答えの[%v][%v]のマスが、%vになっています。")
	ScriptBooleans  = say("Your step gives true and false, which were counted as 1 and 0. To give the numbers themselves, put ? 1 : 0 after the test.", "stepが返したtrueとfalseは、1と0として数えました。条件のあとに ? 1 : 0 と書くと、数で返せます。")

	ScriptHintSyntax  = say("Check that each (, [ and { has its partner, and that each quote is closed. The slip is often just before the place where it was noticed.", "( [ { や引用符を、全部閉じていますか。全角の記号がまざっていませんか。まちがいは、見つかった場所の少し前にあることが多いです。")
	ScriptHintStep    = say("The check calls it by that name, in small letters. Begin it like this: function step(old) {", "答え合わせでは、小文字のstepという名前で呼び出します。function step(old) { で書き始めましょう。")
	ScriptHintReturn  = say("End step with a line such as return next; after all its loops.", "stepの終わり、全部のくり返しのあとに、return next; のように書きましょう。")
	ScriptHintLoop    = say("Look for a loop that never ends. Does each loop change the same variable that it tests, and in the right direction?", "終わらないくり返しはありませんか。どのくり返しも、条件で調べている変数を、正しい向きに変えていますか。")
	ScriptHintSize    = say("Return a list with as many rows as old has, each as long as a row of old. Look at where your loops start and stop.", "行の数も1行の長さも、oldと同じリストを返しましょう。くり返しの始めと終わりを見てみましょう。")
	ScriptHintSquare  = say("Each square must be 1 or 0. Check that every square is given one, and that nothing is read from outside the board.", "マスは1か0です。どのマスにも書きこんでいるか、盤の外を読んでいないかを確かめましょう。")
	ScriptHintName    = say("JavaScript does not know that name there. Check its spelling, and that a let or a const makes it first. A name made inside { } is known only inside them.", "その名前は、そこでは使えません。つづりと、先にletかconstで作ってあるかを確かめましょう。{ }の中で作った名前は、その中だけで使えます。")
	ScriptHintConst   = say("A name made with const cannot be changed. For one that must change, such as a count, use let.", "constで作った名前は、あとから変えられません。となりの数のように変わるものには、letを使います。")
	ScriptHintCrash   = say("Look for the words of that message in your program. console.log can show what a name holds just before it stops.", "メッセージに出てくる名前を、プログラムの中でさがしましょう。止まる直前の値は、console.logで見られます。")
	ScriptHintUnknown = noUsualMistake.With(say("show the count for this square with console.log, and compare.", "このマスで数えた数をconsole.logで見て、比べましょう。"))

	ScriptUnchanged = say("It returns the same board that it was given. Now make step work out the next generation. If you have, check that you return the new board, not the old one.", "今は、わたされた盤をそのまま返しています。次は、stepで次の世代を求めましょう。もう書いたなら、元の盤ではなく新しい盤を返しているかを確かめましょう。")
	ScriptAllEmpty  = say("Your step always returns an empty board. Check that it writes each 1 with =, not ==, and adds to the count with +=, not =+.", "答えがいつも空っぽです。1を書きこむのは == ではなく = で、数を足すのは =+ ではなく += です。")
	ScriptInPlace   = inPlace.With("next = old", "old.slice()")
	ScriptNoDeaths  = noDeaths.With("n == 2 || 3", "n == 2 || n == 3")
	ScriptHalfWrap  = halfWrap.With(say("For at and slice,", "atやsliceでは"))
)
