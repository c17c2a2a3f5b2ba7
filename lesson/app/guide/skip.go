package guide

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/text"
)

// skipActions lists the way to skip the chapter, if another follows. It is on a clicker's slide-show button.
func (g *Screen) skipActions() []screen.Action {
	if _, ok := g.session.nextChapter(); !ok || g.Pinned || g.session.inHomework() {
		return nil
	}
	return []screen.Action{screen.Do(action.SlideShow, text.SkipChapter, g.askSkip).Ranked(action.Secondary)}
}

// askSkip asks first, since that button is often pressed by mistake.
func (g *Screen) askSkip() {
	next, _ := g.session.nextChapter()
	list := dialog.OpenList(g.host, text.SkipTitle, []dialog.Item{
		{Label: text.SkipTo.With(next.Chapter+1, g.session.course[next.Chapter].Title), Do: g.skip},
		{Label: text.StayHere, Do: func() {}},
	})
	list.Intro = text.SkipKeys
	list.Own = []screen.Action{
		screen.Do(action.PageDown, text.SkipChapter, func() {
			g.host.Close()
			g.skip()
		}).Ranked(action.Unlisted),
		screen.Do(action.PageUp, text.Close, g.host.Close).Ranked(action.Unlisted),
		screen.Do(action.SlideShow, text.Close, g.host.Close).Ranked(action.Unlisted),
	}
}

func (g *Screen) skip() {
	g.session.Skip()
	g.startBeat()
	g.NotePlace()
}
