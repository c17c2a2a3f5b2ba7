package widget

import (
	"image"
	"slices"

	"lifelesson/lesson/action"
)

// Zone is a place in a picture that answers the mouse. It is a button for an action, or has targets, or else only
// shields what is behind it.
type Zone struct {
	Area     image.Rectangle
	Button   action.ID
	TargetAt func(image.Point) action.Target
	Drags    bool // a drag that starts here means something
}

// Zones lists zones from back to front.
type Zones []Zone

// At returns the front zone at a character, or the zero Zone.
func (z Zones) At(p image.Point) Zone {
	for _, zone := range slices.Backward(z) {
		if p.In(zone.Area) {
			return zone
		}
	}
	return Zone{}
}

// targetZone returns a zone with the same target all over.
func targetZone(area image.Rectangle, target action.Target) Zone {
	return Zone{Area: area, TargetAt: func(image.Point) action.Target { return target }}
}

// moved returns zones, each with the same target all over, at another place.
func (z Zones) moved(by image.Point) Zones {
	moved := slices.Clone(z)
	for i := range moved {
		moved[i].Area = moved[i].Area.Add(by)
	}
	return moved
}

// row returns the one row from a character up to column end.
func row(from image.Point, end int) image.Rectangle {
	return image.Rectangle{Min: from, Max: image.Pt(end, from.Y+1)}
}
