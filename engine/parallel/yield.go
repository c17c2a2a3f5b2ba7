package parallel

import (
	"slices"
	"sync/atomic"
)

// Yield is called about every millisecond, or oftener, from each long loop that a job can run. A platform whose
// goroutines share one thread replaces it, before any work starts, with a function that may block while others have a
// turn. Any goroutine calls it, and never with a lock held.
var Yield = func() {}

// YieldEvery calls Yield for one in so many values of a loop's counter. It is for turns too short to be worth a call.
func YieldEvery(turns, counter int) {
	if uint(counter)%uint(turns) == uint(turns-1) {
		Yield()
	}
}

// SortFunc is slices.SortFunc, with calls of Yield.
func SortFunc[T any](items []T, compare func(a, b T) int) {
	slices.SortFunc(items, yielding(len(items), compare))
}

// SortStableFunc is slices.SortStableFunc, with calls of Yield.
func SortStableFunc[T any](items []T, compare func(a, b T) int) {
	slices.SortStableFunc(items, yielding(len(items), compare))
}

// yielding returns a comparison that calls Yield, if sorting so many items takes long enough to need it.
func yielding[T any](items int, compare func(a, b T) int) func(a, b T) int {
	const perYield = 1024
	if items <= perYield {
		return compare
	}
	made := 0
	return func(a, b T) int {
		made++
		YieldEvery(perYield, made)
		return compare(a, b)
	}
}

// Lazy is sync.OnceValue for work that may call Yield. It takes no lock: a caller that finds another at work does the
// work too, and all get the first result.
func Lazy[T any](work func() T) func() T {
	var result atomic.Pointer[T]
	return func() T {
		if result.Load() == nil {
			result.CompareAndSwap(nil, new(work()))
		}
		return *result.Load()
	}
}
