package text

// Verdicts on challenges.
var (
	OutsideArea    = say("Change only the squares inside the marked area.", "変えてよいのは、印のついた所だけです。")
	NotARow        = say("That is not one straight row.", "まっすぐな1列になっていません。")
	SurviveAndBorn = say("Survivors: %v. Newborns: %v.", "生き残るのは%v個、生まれるのは%v個です。")
	HoldsTarget    = say("Your drawing already holds today's shape. Find a different yesterday.", "今日の形がそのまま入っています。別の形を見つけましょう。")
	MissesTarget   = say("Its next generation is %v off.", "次の世代が%vちがいます。")
	HitsTarget     = say("One step turns it into today.", "1世代で今日の形になります。")
	ItDid          = say("It %v.", "結果：%v。")
	NotAtOnce      = say("Close! It must do that from the very start.", "おしい！最初からそうなる形にしましょう。")
	UnderWrap      = say("Under wrap it %v.", "つながる端での結果：%v。")
	SeveralPieces  = say("But it is not one piece: %v.", "でも、1つにつながっていません（%v）。")
)

// Free play.
var (
	PlayTitle       = say("Free play", "自由に遊ぶ")
	ChallengesTitle = say("Challenges", "チャレンジ")
	FieldGuide      = say("Field guide: %v of %v", "見つけた形 %v/%v")
	Turnover        = say("+%v born  -%v died", "誕生+%v  死-%v")
	TallyOf         = say("%v: %v", "%v：%v")
	OtherStill      = say("Other still life", "ほかの固定物体")
	OtherOscillator = say("%v-step oscillator", "%v世代でもどる振動子")
	OtherSpaceship  = say("%v-step spaceship", "%v世代で進む宇宙船")
	StillChanging   = say("Shape that changes", "変わっていく形")
	MysteryShape    = say("Mystery shape", "なぞの形")
	OnTheWay        = say("Going to %v: %v%%", "第%v世代へ %v%%")
	RandomName      = say("Random %v%%, no. %v", "ランダム%v%%（%v番）")
	TryThis         = rich("*Try:* %v", "*やってみよう：*%v")
	Selecting       = keyed("Drag[[ or use the arrows|]] to select. So far: %vx%v.", "[[ドラッグか矢印キーで|指でなぞって]]囲みましょう（%vx%v）。")
	Holding         = keyed("[[Move the shape, then put it|Tap or drag to put the shape]] down.", "[[形を動かして、|タップするか動かして、形を]]置きましょう。")

	WriteName       = say("type your name", "名前を書く")
	WriteNamePrompt = say("Type a name, to write it in cells", "セルで書く名前を入力しましょう")
	NameWritten     = keyed("Press [[Tab]]. What will your name become?", "[[Tab]][[で再生する|をおす]]と、名前は何に変わるでしょう？")

	NameIdea    = keyed(`Press [["]][[ and type your name|]]. How long can it stay alive?`, `[[「|]][["]][[」|]]をおして、名前を入力しましょう。何世代生きるでしょう？`)
	OneCellIdea = keyed("[[Click|Tap]] to add just one cell, then press [[Tab]]. What does it change?", "セルを1個だけ足して[[Tab]]をおすと、何が変わるでしょう？")

	Ideas = []Phrase{
		NameIdea,
		OneCellIdea,
		keyed("Draw a face, then press [[Tab]]. What does it become?", "顔をかいて[[Tab]]をおすと、何になるでしょう？"),
		keyed("Press [[n]] for a [[random|new]] board, and fill your field guide.", "[[n]]でランダムな盤を作り、いろいろな形を見つけましょう。"),
		keyed("Press [[p]] for a gun, and aim it at a blinker.", "[[p]]で銃（じゅう）を置いて、ブリンカーをねらいましょう。"),
		say("Crash two gliders. Does the angle matter?", "グライダーを2機ぶつけましょう。向きで結果は変わりますか？"),
		keyed("Press [[x]], and run the same board under another rule.", "[[x]]でルールを変えて、同じ盤を動かしましょう。"),
		JumpIdea,
		keyed("Open [[the menu with |]][[Esc]], and take a challenge.", "[[Esc]][[のメニュー|]]から、チャレンジを選びましょう。"),
	}

	ZoomIn     = say("zoom in", "拡大")
	ZoomOut    = say("zoom out", "縮小")
	Fit        = say("see all", "全体")
	Pan        = say("move view", "画面を動かす")
	Undo       = say("undo", "元にもどす")
	Redo       = say("redo", "やり直す")
	Stamp      = say("stamp", "スタンプ")
	Select     = say("select", "囲んで選ぶ")
	MoveCells  = say("pick up", "持ち上げる")
	CopyCells  = say("copy", "コピー")
	Delete     = say("delete", "消す")
	PutDown    = say("put down", "置く")
	TurnShape  = say("turn", "回す")
	FlipShape  = say("mirror", "裏返す")
	Cancel     = say("cancel", "やめる")
	Done       = say("done", "終わり")
	RandomFill = say("random", "ランダム")
	GoTo       = say("go to generation", "世代へ飛ぶ")
	ChangeEdge = say("edge", "端")
	ChangeRule = say("rule", "ルール")
	Save       = say("save", "保存")
	Paste      = say("paste", "はりつけ")
	NextIdea   = say("next idea", "次のアイデア")
	Predict    = say("predict the next step", "次の世代を予想")
	OpenGuide  = say("field guide", "見つけた形")
	OpenPlay   = say("Open in free play", "自由に遊ぶ")

	GoToPrompt    = say("Go to generation (500, or 1 billion)", "第何世代へ？（500、10億など）")
	DensityPrompt = say("How full, from 1 to 100%?", "何%うめますか（1～100）")
	SeedPrompt    = say("Pick a number. Same number, same board", "好きな番号は？（同じ番号なら同じ盤）")
	BadNumber     = say("%q is not a whole number from %v to %v", "%qは%vから%vまでの整数ではありません")
	StampOffBoard = say("The shape does not fit here. Move it, or make the board larger.", "ここには入りません。動かすか、盤を大きくしてください。")
	FillTooLarge  = say("That is past the limit of 16,384 squares a side. Zoom in first.", "一辺16,384マスの上限をこえています。先に拡大してください。")

	PredictTitle    = say("Predict", "予想する")
	PredictAsk      = keyed("Draw the next generation on the second board. Then [[press [[Space]]|check it]].", "2つ目の盤に次の世代をかいて、[[[[Space]]をおしましょう|答え合わせをしましょう]]。")
	PredictDone     = keyed("[[Space]] goes back to your board.", "[[Space]]で自分の盤にもどります。")
	PredictEmpty    = say("Draw some cells first.", "先にセルをかきましょう。")
	PredictTooLarge = say("To predict, the cells must fit in 10x10 squares, away from the edge.", "予想できるのは、端からはなれた10x10マス以内の形です。")
)

// Files.
var (
	OpenTitle    = say("Open", "開く")
	SaveTitle    = say("Save as", "名前をつけて保存")
	NameHint     = say("Type a name, or choose below", "名前を入力するか、下から選びましょう")
	ReplaceTitle = say("%v is already there", "%vはすでにあります")
	KeepFile     = say("Keep it, and choose another name", "残して、別の名前にする")
	ReplaceFile  = say("Replace it", "上書きする")
	SavedAs      = say("Saved as %v.", "%vに保存しました。")
	PasteTitle   = keyed("Paste a pattern here, then press [[Tab]]", "ここにパターンをはりつけて、[[Tab]]をおしましょう")
	Working      = say("Working...", "処理中…")
)
