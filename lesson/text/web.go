package text

import "lifelesson/engine"

// What the web page adds, mostly for a screen reader.
var (
	ProductName   = say("Life, step by step", "ライフゲーム入門")
	BoardName     = say("Board", "盤")
	LargeBoard    = say("A large board. %v", "大きな盤。%v")
	CrowdOf       = say("A world of particles: %v", "粒子の世界：%v")
	SquareIsAlive = say("alive", "セル")
	SquareIsEmpty = say("empty", "空きマス")
	SquareCount   = counted("%v neighbor", "%v neighbors", "となりは%v個")
	IsFound       = say("found", "見つけた")
	IsOriginal    = say("here from the start", "最初からいる")
	IsCircled     = say("circled", "丸印")
	IsDifferent   = say("differs", "ちがうマス")
	IsInBox       = say("in the marked area", "印のついたところ")
	IsDone        = say("done", "できた")
	IsFaulty      = say("the bug", "バグ")
	IsMended      = say("mended", "直した行")
	ActionsName   = say("Actions", "操作")
	AnswersName   = say("Choices", "選ぶもの")
	LegendName    = say("The rule", "ルール")
	WordsName     = say("Lesson", "説明")
	TrendName     = say("Graph of the number of cells", "セルの数のグラフ")
	PageOfPages   = say("Page %v of %v", "%v/%vページ")
	ForceOnFrom   = say("%v, from %v: %v", "%vが%vから受ける力：%v")
	EndBlank      = say("Show the screen again", "画面をもどす")

	NotReadByPage   = say("The browser could not read %v.", "ブラウザーが%vを読めませんでした。")
	TooLargeForPage = say("%v is too large to open in a browser. The limit is %v MB.", "%vは大きすぎて、ブラウザーでは開けません（%v MBまで）。")
)

// FateNames names what happens to a square.
var FateNames = [...]Phrase{
	engine.StaysEmpty: {},
	engine.Survives:   LegendSurvives,
	engine.Dies:       LegendDies,
	engine.Born:       LegendBorn,
}
