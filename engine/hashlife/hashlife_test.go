package hashlife_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"lifelesson/engine"
	"lifelesson/engine/hashlife"
	"lifelesson/engine/kernel"
)

func soup(rule engine.Rule, side int, seed uint64) *engine.World {
	w := engine.Plane(rule)
	random := rand.New(rand.NewPCG(seed, 1))
	for p := range engine.Squares(engine.Square(engine.Pt(-70, 3)).Inset(-side / 2)) {
		_ = w.Set(p, random.IntN(3) == 0)
	}
	return w
}

func TestASmallBudgetForcesCollectionAndChangesNoCell(t *testing.T) {
	const budget = 150_000
	collections := 0
	rapid.Check(t, func(t *rapid.T) {
		rule, _ := engine.ParseRule(rapid.SampledFrom([]string{"B3/S23", "B36/S23", "B3678/S34678", "B368/S245"}).Draw(t, "rule"))
		w := soup(rule, 70, rapid.Uint64().Draw(t, "seed"))
		u := hashlife.New(kernel.Compile(rule.Next), budget)
		u.Load(w.Tree())
		bytes := 0
		watch := func() bool {
			if u.Bytes() < bytes {
				collections++
			}
			bytes = u.Bytes()
			return false
		}
		for _, exponent := range rapid.SliceOfN(rapid.SampledFrom([]int{9, 8, 0, 3, 5}), 2, 3).Draw(t, "exponents") {
			if err := u.Jump(exponent, watch); err != nil {
				t.Fatal(err)
			}
			for range 1 << exponent {
				_ = w.Step()
			}
			tree, _ := u.Tree()
			if got, _ := engine.FromTree(rule, tree, 0); !got.AsTiles().Equal(w) {
				t.Fatalf("got %d cells, want %d", got.Population(), w.Population())
			}
		}
	})
	if collections < 20 {
		t.Errorf("only %d collections were seen", collections)
	}
}

func TestAStoppedJumpGoesOnAndItsProgressOnlyGrows(t *testing.T) {
	w := soup(engine.Life, 200, 1)
	u := hashlife.New(kernel.Compile(engine.Life.Next), 1<<30)
	u.Load(w.Tree())
	progress := 0.0
	stops := 0
	for errors.Is(u.Jump(8, func() bool { return true }), hashlife.ErrStopped) {
		if u.Progress() < progress || u.Progress() >= 1 {
			t.Fatalf("the progress went from %v to %v", progress, u.Progress())
		}
		progress = u.Progress()
		stops++
	}
	for range 256 {
		_ = w.Step()
	}
	if tree, _ := u.Tree(); tree.Population() != w.Population() || stops < 10 || progress < 0.5 {
		t.Errorf("got %d cells after %d stops, the last at %v; want %d", tree.Population(), stops, progress, w.Population())
	}
}

func TestAPatternOverTheBudgetIsRefusedAndKept(t *testing.T) {
	w := soup(engine.Life, 1000, 1)
	u := hashlife.New(kernel.Compile(engine.Life.Next), 100_000)
	u.Load(w.Tree())
	if err := u.Jump(3, func() bool { return false }); !errors.Is(err, hashlife.ErrFull) {
		t.Fatal(err)
	}
	if tree, _ := u.Tree(); tree.Population() != w.Population() {
		t.Errorf("got %d cells, want %d", tree.Population(), w.Population())
	}
}
