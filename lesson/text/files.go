package text

// Faults in lesson and scene files. Each names the cause and the mend.
var (
	FileTooLarge = say("the file is past the limit of 1 MiB; split it", "ファイルが上限の1 MiBをこえています。分けてください")
	NotUnicode   = say("the file is not UTF-8; save it again with the encoding UTF-8", "UTF-8ではありません。文字コードをUTF-8にして保存し直してください")
	NewerFormat  = say("this file has format %v, and this program reads format %v; update lifelesson", "このファイルは形式%vですが、読めるのは形式%vです。lifelessonを更新してください")
	NoFormat     = say("start the file with the line: format = %v", "ファイルの先頭に format = %v と書いてください")
	UnknownKey   = say("there is no key %q here.", "ここに%qという項目はありません。")

	WrongType = say("%v takes %v", "%vには%vを書いてください")
	TypeNames = map[string]Phrase{
		"string": say("text in double quotes", "\"\"で囲んだ文字"), "bool": say("true or false, with no quotes", "trueかfalse（\"\"なし）"),
		"number": say("a number with no quotes", "数（\"\"なし）"), "list": say("a list in [brackets], or a table under [[double brackets]]", "[ ]で囲んだリストか、[[ ]]の表"),
	}

	NoSuchChapter = say("there is no chapter %q; use 1 to %v, or one of: %v", "%qという章はありません。1～%vの番号か、次の名前を使ってください: %v")
	NoPages       = say("the lesson has no pages; add a [[page]]", "ページがありません。[[page]]を書いてください")
	OutsideFolder = say("%q is outside the lesson's folder; copy the file beside the lesson", "%qはレッスンのフォルダーの外です。レッスンと同じ場所にコピーしてください")
	BadSquare     = say("%q is not a square; write it like D4 or 3,3", "%qはマスではありません。D4や3,3のように書いてください")
	OffTheBoard   = say("%v is off the board; choose a square on it, or a larger size", "%vは盤の外です。盤の中のマスを選ぶか、盤を大きくしてください")
	BoardTooLarge = say("a lesson's board is limited to %v squares a side", "レッスンの盤は一辺%vマスが上限です")
	BadGeneration = say("%v is out of range; a lesson is limited to generations 0 to %v", "%vは範囲の外です。レッスンで使える世代は0から上限の%vまでです")

	NeedsChoices  = say(`a choose page needs two or more [[page.choice]], or fact = "fate D4"`, `chooseのページには[[page.choice]]を2つ以上か、fact = "fate D4"が必要です`)
	NeedsFind     = say(`a pick page needs find = "births", "deaths", "survivors" or "around D4"`, `pickのページには find = "births"、"deaths"、"survivors"、"around D4"のどれかが必要です`)
	NeedsSolution = say("a goal needs solution.cells and solution.at", "goalにはsolution.cellsとsolution.atが必要です")
	NeedsSteps    = say("a step page needs steps = 1 or more, or edit = true", "stepのページには1以上のstepsか、edit = trueが必要です")
	NeedsWords    = say("the page says nothing; add say or ask", "ページに文がありません。sayかaskを書いてください")
	NeedsLabel    = say("the choice needs a label", "選択肢にlabelが必要です")
	NeedsOneRight = say("mark exactly one choice with right = true", "right = trueの選択肢をちょうど1つにしてください")
	NotForKind    = say("%v does nothing on a %v page; remove it, or change the kind", "%vは%vのページでは使われません。消すか、kindを変えてください")
	NeedsSquare   = say("%v needs a square, as in \"%[1]v D4\"", "%vにはマスが必要です。例: \"%[1]v D4\"")
	BadClaim      = say("%v is not a claim; write it like {population = 6}", "%vの書き方がちがいます。{population = 6}のように書いてください")
	WrongClaim    = say("the text says %v, but the engine finds %v; change the number", "文には%vとありますが、計算すると%vです。数を直してください")
	WrongAnswer   = say("the right choice has is = %q, but the engine finds %q; mark the choice that has that value", "正解の選択肢は is = %q ですが、計算すると%qです。その値の選択肢を正解にしてください")
	NothingToFind = say("there is nothing to find on this board; change the board or find", "この盤には見つけるマスがありません。盤かfindを変えてください")
	StartsSolved  = say("the task is solved before the learner does anything; change the board or the goal", "何もしなくても正解になります。盤かgoalを変えてください")
	SolutionFails = say("the solution does not meet the goal: %v", "solutionがgoalを満たしていません: %v")
	NoteOutside   = say("no step reaches generation %v; raise steps, or move the note", "第%v世代までは進みません。stepsを増やすか、noteを動かしてください")
	NotRemembered = say("no earlier page has remember = %q", "これより前に remember = %q のページがありません")
	OneLanguage   = say("this text has no %v, and the rest of the lesson does; add it", "ほかの文にはある%vが、この文にはありません。書き足してください")
	DoesNotFit    = say("the page does not fit a %vx%v window (%v); shorten the text, or show less of the board with board.view", "ページが%vx%vの画面に入りません（%v）。文を短くするか、board.viewで見せる範囲をせまくしてください")
)
