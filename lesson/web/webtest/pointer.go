//go:build !js

package webtest

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
)

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Add returns a point some way from p.
func (p Point) Add(x, y float64) Point { return Point{X: p.X + x, Y: p.Y + y} }

// Selected returns JavaScript for the first element that matches a selector.
func Selected(selector string) string { return fmt.Sprintf(`document.querySelector(%q)`, selector) }

// Labeled returns JavaScript for the last button, in the dialog if one is open, that has some words as its name or as
// one of its parts.
func Labeled(words string) string {
	return fmt.Sprintf(`[...(document.querySelector("dialog") ?? document).querySelectorAll("button")].findLast((button) =>
		button.ariaLabel === %[1]q ||
		[...button.querySelectorAll("span, b"), button].some((part) => part.textContent === %[1]q))`, words)
}

// Square returns JavaScript for a square of the last board, by its name.
func Square(name string) string {
	return fmt.Sprintf(`[...document.querySelectorAll('[role=gridcell][id$="-%s"]')].pop()`, name)
}

// Find waits for an element to stand still, scrolls to it if need be, and returns its middle.
func (tab *Tab) Find(element string) Point {
	tab.t.Helper()
	var last Point
	for {
		tab.Await(element)
		middle := Eval[Point](tab, middleOf(element))
		if middle == last {
			return middle
		}
		last = middle
		tab.Settle()
	}
}

// Tap taps or clicks the middle of some elements in turn, as suits the device.
func (tab *Tab) Tap(elements ...string) {
	tab.t.Helper()
	for _, element := range elements {
		tab.Drag(tab.Find(element))
	}
}

// Choose taps the buttons that have some labels, in turn.
func (tab *Tab) Choose(labels ...string) {
	tab.t.Helper()
	for _, label := range labels {
		tab.Tap(Labeled(label))
	}
}

// Drag takes a finger or the mouse through some points. With one point it is a tap.
func (tab *Tab) Drag(points ...Point) {
	tab.t.Helper()
	if tab.Touch {
		tab.Fingers(points)
		return
	}
	mouse := func(kind input.DispatchMouseEventType, at Point, button input.MouseButton) {
		Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: button, ClickCount: 1})
	}
	mouse(input.DispatchMouseEventTypeMouseMoved, points[0], input.MouseButtonNone)
	mouse(input.DispatchMouseEventTypeMousePressed, points[0], input.MouseButtonLeft)
	for _, at := range points[1:] {
		mouse(input.DispatchMouseEventTypeMouseMoved, at, input.MouseButtonLeft)
	}
	mouse(input.DispatchMouseEventTypeMouseReleased, points[len(points)-1], input.MouseButtonLeft)
	tab.Settle()
}

// Fingers moves several fingers at once, each along a path of the same length.
func (tab *Tab) Fingers(paths ...[]Point) {
	tab.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for step := range paths[0] {
		var fingers []*input.TouchPoint
		for id, path := range paths {
			fingers = append(fingers, &input.TouchPoint{X: path[step].X, Y: path[step].Y, ID: new(float64(id))})
		}
		Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	lifted := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}}
	Call(tab, input.DispatchTouchEvent, lifted)
	tab.Settle()
}
