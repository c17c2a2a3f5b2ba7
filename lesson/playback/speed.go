package playback

import (
	"math"
	"math/bits"
	"slices"
	"time"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Speed is generations a second.
type Speed int

// FullSpeed is as fast as the machine goes.
const FullSpeed Speed = 1 << 30

// FastestStepped is the highest set speed that every player has. Above it, a run goes in leaps.
const FastestStepped Speed = 1200

// ladder is the speeds that a user can choose from, slowest first.
type ladder []Speed

var (
	stepSpeeds = ladder{1, 2, 5, 10, 20, 60, 240, FastestStepped, FullSpeed}
	leapSpeeds = slices.Insert(slices.Clone(stepSpeeds), len(stepSpeeds)-1, doubling(2000)...)
)

// doubling returns a speed, twice that, and so on below FullSpeed.
func doubling(first Speed) (speeds []Speed) {
	for speed := first; speed < FullSpeed; speed *= 2 {
		speeds = append(speeds, speed)
	}
	return speeds
}

func (l ladder) above(s Speed) Speed {
	i, _ := slices.BinarySearch(l, s+1)
	return l[min(i, len(l)-1)]
}

func (l ladder) below(s Speed) Speed {
	i, _ := slices.BinarySearch(l, s)
	return l[max(i-1, 0)]
}

// Words returns the speed as the screen shows it.
func (s Speed) Words() phrase.Phrase {
	switch {
	case s == FullSpeed:
		return text.FullSpeed
	case s > FastestStepped:
		return text.PerSecond.With(text.Roughly(int(s)))
	}
	return text.PerSecond.With(int(s))
}

// ticksPerSecond is the most ticks that a set speed asks for. Faster speeds take several steps in each.
const ticksPerSecond = 60

// atOnce is the pace of a player that has work waiting.
const atOnce = time.Nanosecond

// pace returns the time between ticks at this speed, and the steps to take in each.
// Where they can be a leap they are a power of two, which costs least.
func (s Speed) pace() (interval time.Duration, steps int) {
	switch {
	case s == FullSpeed:
		return atOnce, math.MaxInt
	case s > FastestStepped:
		steps = 1 << (bits.Len(uint(s)*3/2/ticksPerSecond) - 1)
		return time.Second * time.Duration(steps) / time.Duration(s), steps
	}
	return time.Second / time.Duration(min(s, ticksPerSecond)), max(1, int(s)/ticksPerSecond)
}
