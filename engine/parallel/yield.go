package parallel

// Yield is called about every millisecond, or oftener, from each long loop that a job can run. A platform whose
// goroutines share one thread replaces it, before any work starts, with a function that may block while others have a
// turn. Any goroutine calls it, and never with a lock held.
var Yield = func() {}

// YieldEvery calls Yield for one in so many values of a loop's counter. It is for turns too short to be worth a call.
func YieldEvery(turns, counter int) {
	if counter%turns == turns-1 {
		Yield()
	}
}
