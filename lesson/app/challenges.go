package app

import (
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/guide"
	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// challengePages returns the challenges, which are the pages of a course of their own. It loads them at the first call.
func (a *App) challengePages() []*course.Page {
	if a.challenges == nil {
		challenges, err := course.Challenges()
		if err != nil {
			panic(err) // the tests load them
		}
		a.challenges = guide.New(a.host(), guide.Challenges, challenges, 0)
		a.fenceChallenges()
	}
	return a.challenges.Session().Course()[0].Pages
}

// offerChallenges lists the challenges, with the solved ones ticked.
func (a *App) offerChallenges() {
	var items []dialog.Item
	for i := range a.challengePages() {
		items = append(items, a.challengeItem(i))
	}
	dialog.OpenList(a.host(), text.ChallengesTitle, items)
}

func (a *App) challengeItem(index int) dialog.Item {
	page := a.challengePages()[index]
	solved := a.record.Solved.Has(page.ID)
	open := func() {
		a.challenges.Go(guide.Place{Page: index})
		a.goTo(a.challenges)
		if !solved && a.challenges.CanRestore() { // the drawing that solved it would give it away
			a.openLatestFor(page)
		}
	}
	return dialog.Item{Check: scene.CheckIf(solved), Number: index + 1, Label: page.Title, Do: open}
}

// openLatestFor opens the latest creation that was drawn for a challenge, if there is one.
func (a *App) openLatestFor(challenge *course.Page) {
	a.withWork(func(all []learner.Creation) {
		i := slices.IndexFunc(all, func(c learner.Creation) bool { return c.Challenge == challenge.ID && c.Deleted.IsZero() })
		if i >= 0 {
			a.openCreation(all[i])
		}
	})
}

func (a *App) challengesSolved() phrase.Phrase {
	return text.SolvedOf.With(len(a.record.Solved), len(a.challengePages()))
}

// reopenChallenge opens a creation in the challenge that it was drawn for, and reports whether it still suits that.
func (a *App) reopenChallenge(c learner.Creation, drawing *engine.World) bool {
	i := slices.IndexFunc(a.challengePages(), func(page *course.Page) bool { return page.ID == c.Challenge })
	reopened := i >= 0 && a.challenges.Reopen(guide.Place{Page: i}, c.ID, drawing)
	if reopened {
		a.goTo(a.challenges)
	}
	return reopened
}
