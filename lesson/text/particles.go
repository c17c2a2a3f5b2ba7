package text

import "lifelesson/engine/particle"

// Feeling is the sign of a force.
type Feeling uint8

// The feelings.
const (
	Attracted Feeling = iota
	Indifferent
	Repelled
)

// Particles and what pushes them.
var (
	ParticlesTitle = say("Particles", "粒子（りゅうし）")
	FrameNumber    = say("Frame %v", "%vコマ目")
	PushesOn       = rich("*What moves %v*", "*%vが受ける力*")
	PushFrom       = say("%v from %v", "%v %vから")
	PushSum        = say("%v in all", "%v 合計")
	PushHeading    = say("%v all together", "%v 合わせた向き")
	SomeOf         = say("%v %v", "%[2]v%[1]v個")
	TooClose       = say("%v: too close!", "近すぎる%v")
	NoneInRange    = say("None: nobody is near enough.", "なし（近くにだれもいません）")

	// OwnForces says what a color does among itself.
	OwnForces = [...]Phrase{
		Attracted:   say("%v sticks together", "%v同士は集まる"),
		Indifferent: say("%v ignores its own color", "%v同士は気にしない"),
		Repelled:    say("%v spreads out", "%v同士は散らばる"),
	}
	// MutualForces is indexed by what one color feels from another, and then by what that one feels back.
	MutualForces = [...][3]Phrase{
		Attracted: {
			Attracted:   say("%v and %v pull together", "%vと%vは引き合う"),
			Indifferent: say("%v follows %v", "%vは%vについていく"),
			Repelled:    say("%v chases %v", "%vは%vを追いかける"),
		},
		Indifferent: {
			Attracted:   say("%v ignores %v", "%vは%vを気にしない"),
			Indifferent: say("%v ignores %v", "%vは%vを気にしない"),
			Repelled:    say("%v ignores %v", "%vは%vを気にしない"),
		},
		Repelled: {
			Attracted:   say("%v runs from %v", "%vは%vからにげる"),
			Indifferent: say("%v avoids %v", "%vは%vをさける"),
			Repelled:    say("%v and %v push apart", "%vと%vはおし合う"),
		},
	}
	WallNames = [...]Phrase{particle.Wrap: say("Wrap", "つながる端"), particle.Bounce: say("Bounce", "はね返る")}

	MatrixTitle  = say("Pull and push", "引く力とおす力")
	Attracts     = say("pull", "引く")
	Repels       = say("push", "おす")
	SandboxHint  = keyed("Drag to stir. [[Click|Tap]] a particle to follow it.", "[[ドラッグで|指でなぞって]]かき混ぜ、[[クリック|タップ]]で粒子を追いかけます。")
	ParticleSum  = counted("%v particle", "%v particles", "%v個")
	ChangeForce  = say("change force", "力を変える")
	AdjustForce  = say("weaker or stronger", "強さを変える")
	OneFrame     = say("step", "1コマ")
	Presets      = say("examples", "見本")
	Follow       = say("follow a particle", "粒子を追う")
	Unfollow     = say("let go", "追うのをやめる")
	ChangeWalls  = say("walls", "かべ")
	ChangeCounts = say("colors and counts", "色と数")
	FitWorld     = say("fit to the window", "画面に合わせる")
	ColorCount   = say("Colors: %v", "色の数：%v")
	HowManyColor = say("How many colors?", "色をいくつにしますか？")
	HowManyOf    = say("How many %v?", "%vを何個にしますか？")
	ForceSeed    = say("Pick a number. Same number, same world", "好きな番号は？（同じ番号なら同じ世界）")
	RandomForces = say("Random, no. %v", "ランダム（%v番）")

	BadParticlePage = say("particles go on a tell, choose or step page with no fact or edit",
		"particlesはfactやeditのないtell、choose、stepのページで使います")
	NoSuchPreset  = say("there is no preset %q.", "%qというプリセットはありません。")
	CloseUpMatrix = say("give a row and a column for each color, from 1 color to the limit of %v; or name a preset", "色ごとに1行1列ずつ書くか（色の数は1から上限の%vまで）、presetを指定してください")
	CloseUpPlaces = say("give at most one [x, y] for each row of forces, each from -%[1]v to %[1]v", "[x, y]はforcesの1行につき1つまでで、-%[1]vから%[1]vまでの数にしてください")
	BadForce      = say("then needs on and from between 0 and %v, and is within ±%v", "thenのonとfromは0から%vまで、isは±%v以内にしてください")
)
