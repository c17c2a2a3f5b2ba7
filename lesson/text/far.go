package text

// Far generations, and worlds with more cells than can be gone through.
var (
	JumpingStatus = say("JUMPING", "ジャンプ中")
	Jumped        = say("Jumped %v ahead", "%v世代ジャンプ")
	RunningAt     = say("%v generations/s", "1秒に%v世代")
	ViewWidth     = say("This view is %v squares wide.", "見えているのは、横%vマス分です。")
	ZoomToCells   = keyed("Press [[]]] again and again, to zoom in on the cells.", "[[]]]を何度もおして、セルに近づいてみましょう。")
	SeeTheRest    = keyed("There is more out there. Press [[f]] to see it.", "画面の外にもセルがあります。[[f]]で見てみましょう。")
	JumpIdea      = keyed("Open a gun from the gallery. Press [[g]], and type 1 billion.", "ずかんから銃（じゅう）を開いて[[g]]をおし、「10億」と入力しましょう。")

	TooLargeToStudy = say("Too big to look ahead", "大きすぎて先を読めません")
	TooLargeToHold  = say("That is too much to hold. Select a smaller part.", "多すぎて持てません。もっと小さく囲んでください。")
	TooLargeForEdge = say("These cells spread over more than %v squares, so no board can hold them.", "セルが%vマスより広がっているので、どの盤にも入りません。")
	TooFarToPicture = say("That view is too wide for a picture. Zoom in first.", "広すぎて画像にできません。先に拡大してください。")

	ReachedPlaneEnd = say("A cell has gone a trillion squares. That is as far as this program goes.",
		"セルが1兆マス先まで行きました。このプログラムで進めるのは、ここまでです。")
	ReachedMostCells = say("Next there would be over 10^18 cells, more than this program can count.",
		"次はセルが100京個をこえます。このプログラムでは数えきれません。")
	ReachedLastGeneration = say("Generation 10^18 is the last that this program can count.", "このプログラムで数えられるのは、第100京世代までです。")

	AsLength         = rich("If a square were 1 cm, this view would be %v wide.", "1マスを1cmとすると、この絵のはばは%vです。")
	Centimeters      = say("%v cm", "%vcm")
	Meters           = say("%v meters", "%vメートル")
	Kilometers       = say("%v km", "%vkm")
	Jumping          = say("Jumping...", "ジャンプ中…")
	ZoomAllTheWay    = say("dive in", "近づく")
	OpenThisInPlay   = say("explore in free play", "自由に見て回る")
	CloseUpNeedsJump = say("close_up is shown only after a jump; add jump, or drop it", "close_upはjumpのあとにだけ表示されます。jumpを足すか、close_upを消してください")
	JumpNeeds        = say("a jump needs one board, with edge = \"infinite\", and no steps, running or code; it is at most %v generations", "jumpには、edge = \"infinite\"の盤が1つだけ必要で、steps、running、codeは使えません。上限は%v世代です")
	FactOfJump       = say("only population can be asked after a jump, on a page that has one", "jumpのあとについて聞けるのは、jumpのあるページのpopulationだけです")
)
