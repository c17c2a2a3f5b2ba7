package app

import (
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// offerChallenges lists the challenges, with the solved ones ticked. They are the pages of a course of their own.
func (a *App) offerChallenges() error {
	if a.challenges == nil {
		challenges, err := course.Challenges()
		if err != nil {
			return err
		}
		a.challenges = guide.New(a.host(), challenges, 0)
	}
	var items []dialog.Item
	for i, page := range a.challenges.Session().Course()[0].Pages {
		open := func() {
			a.challenges.Go(0, i)
			a.screen = a.challenges
		}
		items = append(items, dialog.Item{Check: scene.CheckIf(a.progress.Solved[page.ID]), Number: i + 1, Label: page.Title, Do: open})
	}
	dialog.OpenList(a.host(), text.ChallengesTitle, items)
	return nil
}

func (a *App) noteSolvedChallenge() {
	if a.challenges == nil {
		return
	}
	if attempt := a.challenges.Session().Attempt(); attempt.Controls().Solved {
		a.progress.Solved[attempt.Page().ID] = true
	}
}
