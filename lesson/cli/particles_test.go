package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"lifelesson/engine/particle"
	"lifelesson/lesson/particlescene"
)

func TestParticlesWithoutATerminal(t *testing.T) {
	expectOutput(t, "", "particles --json",
		`{"width":320,"height":176,"walls":"wrap","forces":[[-0.3,-0.03,0.15],`, `"particles":[{"color":0,"x":`, `"vx":0,"vy":0}`)
	expectOutput(t, "", "particles cells --frames 0", "Frame 0: 1,140 particles (320x176 Wrap), mean speed 0.000\n")
	expectOutput(t, "", "particles --frames 3 --count 4560 --walls bounce", "Frame 3: 4,560 particles (640x352 Bounce)")
	expectOutput(t, "", "particles --frames 3 --count 1 --lang ja", "3コマ目：粒子1個")
	expectOutput(t, "", "particles --frames 3 --count 0 --json", `"particles":[]}`)
	seeded := func(seed string) string { return invoke(t, "", "particles --frames 3 --json --seed "+seed).stdout }
	if first := seeded("5"); first != seeded("5") || first == seeded("6") {
		t.Error("the seed does not decide the result")
	}
}

func TestParticlesFailures(t *testing.T) {
	expectFailure(t, "particles cels --json", exitBadInput, `Did you mean "cells"?`)
	expectFailure(t, "particles gone.toml --json", exitBadInput, "gone.toml: no such file")
	expectFailure(t, "particles - --json", exitBadInput, `no preset or file "-"`)
	expectFailure(t, "particles --count 200001 --json", exitBadInput, "limit of 200,000")
	expectFailure(t, "particles --count 9223372036854775807 --json", exitBadInput, "limit of 200,000")
	expectFailure(t, "particles --frames -1", exitBadUsage, "whole number")
	expectFailure(t, "particles --seed x", exitBadUsage, "whole number")
	expectFailure(t, "particles --walls dead", exitBadUsage, "wrap, bounce")
}

// allPairs advances a state with all-pairs.js, and returns the result and the seconds that the stepping took.
func allPairs(t testing.TB, start frameJSON, frames int) (end frameJSON, seconds float64) {
	t.Helper()
	shared := os.Getenv("LIFELESSON_SHARED")
	if _, err := exec.LookPath("node"); err != nil || shared == "" {
		t.Skip("needs node, and LIFELESSON_SHARED set to the folder that holds particles/all-pairs.js")
	}
	input, _ := json.Marshal(start)
	var report bytes.Buffer
	node := exec.CommandContext(t.Context(), "node", filepath.Join(shared, "particles", "all-pairs.js"), strconv.Itoa(frames))
	node.Stdin = bytes.NewReader(input)
	node.Stderr = &report
	output, err := node.Output()
	if err != nil {
		t.Fatal(err, &report)
	}
	if err := json.Unmarshal(output, &end); err != nil {
		t.Fatal(err, &report)
	}
	if _, err := fmt.Fscan(&report, &seconds); err != nil {
		t.Fatal(err)
	}
	return end, seconds
}

func TestParticlesAgreeWithTheScript(t *testing.T) {
	for _, walls := range particle.AllWalls {
		state := func(frames int) (s frameJSON) {
			got := invoke(t, "", fmt.Sprintf("particles --json --walls %v --frames %d", walls, frames))
			if err := json.Unmarshal([]byte(got.stdout), &s); err != nil {
				t.Fatal(err)
			}
			return s
		}
		want, _ := allPairs(t, state(0), 5)
		for i, p := range state(5).Particles {
			if q := want.Particles[i]; math.Hypot(p.X-q.X, p.Y-q.Y)+math.Hypot(p.VX-q.VX, p.VY-q.VY) > 1e-7 {
				t.Fatalf("%v: particle %d is %v, want %v", walls, i, p, q)
			}
		}
	}
}

// BenchmarkParticles times a frame beside all-pairs.js, both from the moment when the cells have formed.
func BenchmarkParticles(b *testing.B) {
	for _, count := range []int{4000, 20_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			cells, _ := particlescene.FindPreset("cells")
			setup := cells.Scene.WithCount(count)
			setup.Walls = particle.Bounce
			world, err := setup.World()
			if err != nil {
				b.Fatal(err)
			}
			for range 100 {
				world.Step()
			}
			frames := max(3, 100_000/count) // enough for node to have compiled the script
			_, seconds := allPairs(b, newFrameJSON(world, setup), frames)
			b.ReportAllocs()
			for b.Loop() {
				world.Step()
			}
			b.ReportMetric(seconds*1e9/float64(frames), "node-ns/op")
			b.ReportMetric(seconds/float64(frames)/(b.Elapsed().Seconds()/float64(b.N)), "x-node")
		})
	}
}
