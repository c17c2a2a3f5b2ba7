package screen

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// RunActions returns the actions that run, stop and pace some worlds. The first of them has the given rank.
func RunActions(host Host, player playback.Controller, rank action.Rank) []Action {
	label := text.Run
	if player.Running() {
		label = text.Pause
	}
	changeSpeed := func(change func()) {
		change()
		if !player.Running() { // the header shows the speed only in a run
			host.Notify(text.SpeedIs.With(player.Speed().Words()))
		}
	}
	return []Action{
		Do(action.Run, label, player.RunOrPause).Ranked(rank),
		Do(action.Faster, text.Faster, func() { changeSpeed(player.Faster) }).Ranked(action.Secondary),
		Do(action.Slower, text.Slower, func() { changeSpeed(player.Slower) }).Ranked(action.Secondary),
	}
}

// RunStatus shows whether some worlds are running, and how fast.
func RunStatus(player playback.Controller) scene.Status {
	if player.Running() {
		return scene.Status{Kind: scene.RunningStatus, Words: text.Running.With(player.Speed().Words())}
	}
	return scene.Status{Kind: scene.StoppedStatus, Words: text.Stopped}
}
