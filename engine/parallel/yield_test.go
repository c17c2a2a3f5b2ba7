package parallel

import "testing"

func TestLazyDoesNotWaitForACallerThatIsHeldUp(t *testing.T) {
	var value func() int
	calls := 0
	value = Lazy(func() int {
		calls++
		mine := calls
		if mine == 1 {
			value() // as the app's goroutine might, while this one is in Yield
		}
		return mine
	})
	if first := value(); first != 2 || value() != 2 || calls != 2 {
		t.Errorf("got %d after %d calls", first, calls)
	}
}
