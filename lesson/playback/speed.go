package playback

import (
	"slices"
	"time"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Speed is generations a second.
type Speed int

// FullSpeed is as fast as the machine goes.
const FullSpeed Speed = 1 << 30

var speeds = []Speed{1, 2, 5, 10, 20, 60, 240, 1200, FullSpeed}

// Faster returns the next speed up.
func (s Speed) Faster() Speed {
	i, _ := slices.BinarySearch(speeds, s+1)
	return speeds[min(i, len(speeds)-1)]
}

// Slower returns the next speed down.
func (s Speed) Slower() Speed {
	i, _ := slices.BinarySearch(speeds, s)
	return speeds[max(i-1, 0)]
}

// Words returns the speed as the screen shows it.
func (s Speed) Words() phrase.Phrase {
	if s == FullSpeed {
		return text.FullSpeed
	}
	return text.PerSecond.With(int(s))
}

// ticksPerSecond is the most ticks that a set speed asks for. Faster speeds take several steps in each.
const ticksPerSecond = 60

// pace returns the time between ticks at this speed, and the steps to take in each.
func (s Speed) pace() (interval time.Duration, steps int) {
	if s == FullSpeed {
		return time.Nanosecond, int(s)
	}
	return time.Second / time.Duration(min(s, ticksPerSecond)), max(1, int(s)/ticksPerSecond)
}
