package class

import (
	"strings"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// joinScreen shows the class its address.
type joinScreen struct{ teacher *Teacher }

func (j *joinScreen) Show(view *scene.View) {
	addresses := j.teacher.room.Addresses()
	join := &scene.Join{Address: addresses[0], How: text.JoinHow}
	if len(addresses) > 1 {
		join.More = text.OtherAddress.With(strings.Join(addresses[1:], " "))
	}
	view.Scene = &scene.Scene{Header: scene.Header{Chip: text.ClassChip, Title: text.JoinTitle}, Join: join}
}

func (j *joinScreen) Actions() []screen.Action {
	pop := j.teacher.app.Pop
	next := step(action.Next, text.StartClass, pop)
	var actions []screen.Action
	if j.teacher.begun {
		next.Label = text.BackToPage
		actions = append(actions, screen.Do(action.Cancel, text.Close, pop))
		actions = append(actions, screen.Do(action.Back, text.Close, pop).Ranked(action.Unlisted))
	}
	actions = append([]screen.Action{next, step(action.Confirm, next.Label, pop).Ranked(action.Unlisted)}, actions...)
	return append(actions, turnPages(actions))
}

func (*joinScreen) Point(action.Pointer) {}
