package playback

import (
	"slices"

	"lifelesson/engine"
)

// Undo keeps at most this much, and always the latest step.
const (
	undoSteps = 500
	undoBytes = 128 << 20
)

// state is the history of each of a player's worlds.
type state[W World[W]] = []*engine.History[W]

// undoStack holds the states before each change, and those that undo has left.
type undoStack[W World[W]] struct{ done, undone []state[W] }

// push keeps a copy of the state before a change, and forgets the oldest states that are over budget.
func (u *undoStack[W]) push(now state[W]) {
	u.undone = nil
	u.done = append(u.done, forkAll(now))
	bytes := 0
	for i := len(u.done) - 1; i > 0; i-- {
		bytes += u.done[i][0].World().Bytes() * len(now)
		if bytes > undoBytes || len(u.done)-i >= undoSteps {
			u.done = slices.Delete(u.done, 0, i)
			return
		}
	}
}

func forkAll[W World[W]](histories state[W]) state[W] {
	copies := make(state[W], len(histories))
	for i, history := range histories {
		copies[i] = history.Fork()
	}
	return copies
}
