//go:build !js

package webtest

import (
	"fmt"
	"testing"
	"time"
)

// patience is how long a test waits for anything. It is long, for a busy machine.
const patience = time.Minute

// Browser is what a test can do in either browser.
type Browser interface {
	Press(keys ...string)
	String(script string) string
	Photograph() []byte
}

// await waits until some JavaScript is true.
func await(t testing.TB, b Browser, condition string) {
	t.Helper()
	for start := time.Now(); b.String("Boolean("+condition+")") != "true"; time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("never true: %s\nThe page says:\n%s", condition, b.String("document.body.innerText"))
		}
	}
}

func says(words string) string {
	return fmt.Sprintf(`document.body.innerText.includes(%s)`, quoted(words))
}

// middleOf returns JavaScript that scrolls to an element if need be, and gives its middle as a Point.
func middleOf(element string) string {
	return `((element) => {
		element.scrollIntoView({block: "nearest"});
		const {x, y, width, height} = element.getBoundingClientRect();
		return {X: x + width / 2, Y: y + height / 2};
	})(` + element + `)`
}
