package screen

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// StampActions returns the actions that put down, turn and mirror a stamp, and let go of it.
func StampActions(stamp *patterns.Stamp, putDown, letGo func()) []Action {
	return []Action{
		Do(action.Confirm, text.PutDown, putDown).AtTheCursor(),
		Do(action.Turn, text.TurnShape, func() { *stamp = patterns.NewStamp(patterns.Turn(stamp.Shape)) }),
		Do(action.Mirror, text.FlipShape, func() { *stamp = patterns.NewStamp(patterns.Mirror(stamp.Shape)) }),
		Do(action.Cancel, text.Done, letGo),
	}
}
