package particlescene

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lifelesson/engine/particle"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
)

func cellsScene() Scene { return Presets()[0].Scene }

func worldOf(t rapid.TB, s Scene) *particle.World {
	t.Helper()
	world, err := s.World()
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func TestWorldStartsAtRestWhereTheSeedSays(t *testing.T) {
	s := cellsScene()
	first, counts := worldOf(t, s), make([]int, 3)
	for i := range first.Len() {
		p := first.Particle(i)
		counts[p.Color]++
		if p.Velocity != (particle.Vector{}) {
			t.Fatalf("particle %d is moving", i)
		}
	}
	if !slices.Equal(counts, s.Counts) || !reflect.DeepEqual(first, worldOf(t, s)) {
		t.Errorf("counts %v, or a second world that differs", counts)
	}
	s.Seed++
	if first.Particle(0) == worldOf(t, s).Particle(0) {
		t.Error("another seed gave the same place")
	}
}

func TestReshapingKeepsTheDensityAndTheShares(t *testing.T) {
	s := cellsScene()
	if got := s.Resized(640, 88*3); !slices.Equal(got.Counts, []int{720, 1200, 1500}) {
		t.Errorf("three times the area holds %v", got.Counts)
	}
	if got := s.WithCount(285); got.Width != 160 || got.Height != 88 || !slices.Equal(got.Counts, []int{60, 100, 125}) {
		t.Errorf("a quarter of the particles: %+v", got)
	}
	if got := s.Resized(1e15, 1e15); worldOf(t, got).Len() != particle.MaxParticles {
		t.Errorf("a vast world: %+v", got)
	}
	if got := s.WithColors(2); !reflect.DeepEqual(got.Forces, [][]float64{s.Forces[0][:2], s.Forces[1][:2]}) {
		t.Errorf("two colors: %v", got.Forces)
	}
}

func TestReshapingGivesAValidSceneAndLeavesTheOldOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Random(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(-1, 10).Draw(t, "colors"))
		for color := range s.Counts {
			s.Counts[color] = rapid.IntRange(0, 300).Draw(t, "count")
		}
		before := s.Clone()
		n, colors := rapid.IntRange(0, 5000).Draw(t, "n"), rapid.IntRange(1, particle.MaxColors).Draw(t, "new colors")
		counted, colored := s.WithCount(n), s.WithColors(colors)
		resized := s.Resized(rapid.Float64Range(0, 900).Draw(t, "width"), rapid.Float64Range(0, 900).Draw(t, "height"))
		if worldOf(t, counted).Len() != n || worldOf(t, colored).Colors() != colors || colored.Total() != s.Total() {
			t.Fatalf("got %+v and %+v", counted, colored)
		}
		worldOf(t, resized)
		for _, made := range []Scene{counted, colored, resized} {
			made.Counts[0] = -1
			made.Forces[0][0] = 9
		}
		if !reflect.DeepEqual(s, before) {
			t.Fatalf("the scene became %+v", s)
		}
	})
}

func TestRandomsHaveRoundForcesAndAChase(t *testing.T) {
	for seed := range uint64(100) {
		s := Random(seed, 2+int(seed%7))
		if !reflect.DeepEqual(s, Random(seed, len(s.Counts))) || s.Seed != seed || s.Forces[1][0] >= 0 || s.Forces[0][1] <= 0 {
			t.Fatalf("seed %d: %+v", seed, s)
		}
		for _, g := range slices.Concat(s.Forces...) {
			if math.Abs(g) > 0.5 || g != math.Round(g*100)/100 || g == 0 && math.Signbit(g) {
				t.Fatalf("seed %d has the force %v", seed, g)
			}
		}
	}
}

func TestPresetsOpenByIDAndSpeakBothLanguages(t *testing.T) {
	for _, preset := range Presets() {
		scene, err := Open(files.Disk{}, preset.ID)
		if err != nil || !reflect.DeepEqual(scene, preset.Scene) || worldOf(t, scene).Len() == 0 {
			t.Errorf("%s opens as %+v, %v", preset.ID, scene, err)
		}
		if slices.Contains([]string{preset.Name.EN, preset.Name.JA, preset.About.EN, preset.About.JA}, "") {
			t.Errorf("%s lacks words", preset.ID)
		}
	}
}

func TestEveryColorHasItsOwnInitial(t *testing.T) {
	initials := map[byte]bool{}
	for _, name := range text.ColorNames {
		initials[name.EN[0]] = true
	}
	if len(initials) != particle.MaxColors {
		t.Errorf("%d initials for %d colors", len(initials), particle.MaxColors)
	}
}
