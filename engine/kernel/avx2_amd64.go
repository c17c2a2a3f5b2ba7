package kernel

import "golang.org/x/sys/cpu"

// hasAVX2 also asks for the bit instructions that came with it.
func hasAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 }

//go:noescape
func stepLeavesLifeAVX2(r *Rule, middle, nw, ne, sw, se *Leaf, generations int)

//go:noescape
func stepLeavesAnyRuleAVX2(r *Rule, middle, nw, ne, sw, se *Leaf, generations int)

//go:noescape
func stepTileLifeAVX2(r *Rule, f *Frame, now int, rows uint64) (changed, west, east uint64)

//go:noescape
func stepTileAnyRuleAVX2(r *Rule, f *Frame, now int, rows uint64) (changed, west, east uint64)
