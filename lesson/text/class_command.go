package text

// The classes that are kept.
var (
	ClassUnreadable = say("class %v cannot be read: %v", "授業%vを読みこめません: %v")
	ClassDamaged    = say("its file is damaged", "ファイルがこわれています")
	ClassTooNew     = say("a newer lifelesson wrote it", "新しいバージョンのlifelessonで作られています")
	NoSuchClass     = say("no class has the ID %v; see lifelesson class --list", "IDが%vの授業はありません。lifelesson class --list で確かめてください")
	ClassIsRunning  = say("class %v is running in another window; use that window, or quit it first", "授業%vは別のウィンドウで実行中です。そのウィンドウを使うか、先に終了してください")
)
