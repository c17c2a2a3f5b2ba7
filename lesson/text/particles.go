package text

import "lifelesson/engine/particle"

// Particles and what pushes them.
var (
	ParticlesTitle = say("Particles", "粒子")
	FrameNumber    = say("Frame %v", "%vコマ目")
	PushesOn       = say("*Forces on %v*", "*%vが受ける力*")
	PushFrom       = say("%v from %v", "%v %vから")
	PushSum        = say("%v in all", "%v 合計")
	SomeOf         = say("%v %v", "%[2]v%[1]v個")
	TooClose       = say("%v: too close!", "近すぎる%v")
	NoneInRange    = say("None: nobody is in range.", "なし（とどく相手がいません）")

	// OwnForces and MutualForces are indexed by attracts, ignores, repels.
	OwnForces    = [3]Phrase{say("%v sticks together", "%vどうしは集まる"), say("%v ignores itself", "%vどうしは気にしない"), say("%v spreads out", "%vどうしは散らばる")}
	MutualForces = [3][3]Phrase{
		{say("%v and %v attract", "%vと%vは引き合う"), say("%v follows %v", "%vは%vについていく"), say("%v chases %v", "%vは%vを追いかける")},
		{say("%v ignores %v", "%vは%vを気にしない"), say("%v ignores %v", "%vは%vを気にしない"), say("%v ignores %v", "%vは%vを気にしない")},
		{say("%v flees from %v", "%vは%vからにげる"), say("%v avoids %v", "%vは%vをさける"), say("%v and %v repel", "%vと%vは反発し合う")},
	}
	WallNames = [...]Phrase{particle.Wrap: say("Wrap", "ループ"), particle.Bounce: say("Bounce", "はね返る")}

	MatrixTitle  = say("How each row feels", "左の色が受ける力")
	Attracts     = say("pull", "引く")
	Repels       = say("push", "おす")
	SandboxHint  = say("Drag to stir. Click a particle to follow it.", "ドラッグでかきまぜ、クリックで粒子を追いかけます。")
	ParticleSum  = counted("%v particle", "%v particles", "%v個")
	ChangeForce  = say("change force", "力を変える")
	AdjustForce  = say("weaker or stronger", "強さを変える")
	OneFrame     = say("step", "1コマ")
	Presets      = say("presets", "見本")
	Follow       = say("follow a particle", "粒子を追う")
	Unfollow     = say("let go", "追うのをやめる")
	ChangeWalls  = say("walls", "かべ")
	ChangeCounts = say("colors and counts", "色と数")
	FitWorld     = say("fit to the window", "画面に合わせる")
	ColorCount   = say("Colors: %v", "色の数：%v")
	HowManyColor = say("How many colors?", "何色にしますか")
	HowManyOf    = say("How many %v?", "%vを何個にしますか")
	ForceSeed    = say("Seed: the same number gives the same forces", "シード（同じ数なら同じ力になります）")
	RandomForces = say("Random, seed %v", "ランダム シード%v")

	BadParticlePage = say("particles go on a tell, choose or step page with no fact or edit",
		"particlesはfactやeditのないtell、choose、stepのページで使います")
	BadForce = say("then needs on and from between 0 and %v, and is within ±%v", "thenのonとfromは0から%vまで、isは±%v以内にしてください")
)
