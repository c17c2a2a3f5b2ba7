//go:build !amd64

package kernel

func hasAVX2() bool { return false }

const noAVX2 = "kernel: UseAVX2 is set on a processor without it"

func stepLeavesLifeAVX2(_ *Rule, _, _, _, _, _ *Leaf, _ int)    { panic(noAVX2) }
func stepLeavesAnyRuleAVX2(_ *Rule, _, _, _, _, _ *Leaf, _ int) { panic(noAVX2) }

func stepTileLifeAVX2(*Rule, *Frame, int, uint64) (_, _, _ uint64)    { panic(noAVX2) }
func stepTileAnyRuleAVX2(*Rule, *Frame, int, uint64) (_, _, _ uint64) { panic(noAVX2) }
