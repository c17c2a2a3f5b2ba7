package text

// Reading a file that was handed in.
var (
	NotAHandIn     = say(`this is not a file that "Hand in" saved`, "「提出する」で保存したファイルではありません")
	HandInEmpty    = say("this file is empty; ask for it to be handed in again", "ファイルが空です。もう一度提出してもらってください")
	HandInDamaged  = say("this file is damaged; ask for it to be handed in again", "ファイルがこわれています。もう一度提出してもらってください")
	HandInTooLarge = say("this file is over %v MiB, too large to be handed-in work", "%v MiBをこえています。提出ファイルにしては大きすぎます")
)
