package guide

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/course"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Actions lists what the learner can do at this beat.
func (g *Screen) Actions() []screen.Action {
	attempt := g.session.attempt
	controls := attempt.Controls()
	actions := slices.Concat(g.stampActions(), g.cardActions(controls), g.lineActions(controls), g.answerActions(controls))
	if len(controls.Options) > 0 {
		actions = append(actions, screen.Action{ID: action.Number, Label: text.Choose, Rank: action.Unlisted, Do: g.chooseByNumber})
	}
	if controls.Stamps {
		actions = append(actions, screen.Do(action.Pattern, text.Stamp, g.pickStamp))
	}
	if g.CanRestore() {
		actions = append(actions, screen.Do(action.Open, text.MyEarlierDrawing, g.restore))
	}
	if controls.Run {
		run := screen.RunActions(g.host, attempt.Player(), primaryIf(!attempt.Page().Running))
		run[0].Do = func(action.Request) { attempt.RunOrPause() }
		actions = append(actions, run...)
	}
	if controls.Zoom {
		actions = append(actions, g.zoomActions()...)
	}
	if controls.Clear {
		actions = append(actions,
			screen.Do(action.Clear, text.Clear, attempt.Clear),
			screen.Do(action.Reset, text.Reset, g.reset),
			screen.Do(action.Undo, text.Undo, attempt.Life().Undo),
		)
	}
	actions = append(actions, g.lookActions(controls)...)
	if g.Leave != nil {
		actions = append(actions, screen.Do(action.Cancel, text.Close, g.Leave))
	}
	actions = append(actions, g.skipActions()...)
	return append(actions, screen.Do(action.Reset, text.Reset, g.reset).Ranked(action.Secondary))
}

// lookActions lists the ways to look back, and to look closer.
func (g *Screen) lookActions(controls course.Controls) []screen.Action {
	attempt := g.session.attempt
	back := screen.Do(action.Back, text.Back, g.back)
	if controls.Typing && attempt.Typed() != "" { // the key that goes back elsewhere must erase here
		back.ID = action.PageUp
		back.Rank = action.Unlisted
	}
	actions := slices.Concat([]screen.Action{back}, g.codeLanguageActions(), g.whatIfActions())
	actions = append(actions, g.moveAction(controls))
	if !controls.Asking && attempt.Life() != nil && attempt.Page().Code.Empty() && attempt.Page().Jump == 0 {
		actions = append(actions, screen.Do(action.Counts, text.Counts, g.cycleCounts).Ranked(primaryIf(attempt.HasCursor())))
	}
	// A newcomer needs the room for the language, the help and the way out.
	if attempt.Page().Kind() == (course.Poke{}) {
		for i := range actions {
			actions[i].Rank = action.Secondary
		}
	}
	return actions
}

func primaryIf(prominent bool) action.Rank {
	if prominent {
		return action.Primary
	}
	return action.Secondary
}

// answerActions lists the ways to answer and to go on.
func (g *Screen) answerActions(controls course.Controls) []screen.Action {
	next := screen.Action{ID: action.Next, Label: controls.NextLabel, Do: g.next}
	touch := screen.Action{ID: action.Confirm, Label: controls.TouchLabel, Do: unlessHeld(g.confirm), AtCursor: true}
	switch {
	case controls.Typing:
		return []screen.Action{{ID: action.Confirm, Label: next.Label, Do: next.Do}, next.Ranked(action.Unlisted)}
	case controls.Touch:
		return []screen.Action{touch, next}
	case controls.Highlights():
		choose := screen.Action{ID: action.Confirm, Label: text.Choose, Do: unlessHeld(func() { g.choose(g.highlight) })}
		if g.aimed && controls.Asking {
			next.Label = choose.Label
			next.Do = choose.Do
		}
		return []screen.Action{choose.AtTheCursor(), next, {ID: action.Move, Label: text.Move, Do: g.moveHighlight}}
	}
	return []screen.Action{next, {ID: action.Confirm, Label: controls.NextLabel, Rank: action.Unlisted, Do: g.next}}
}

func unlessHeld(do func()) func(action.Request) {
	return func(r action.Request) {
		if r.Repeat == action.Fresh {
			do()
		}
	}
}

// moveAction moves the cursor or, on a page with none, turns pages.
func (g *Screen) moveAction(controls course.Controls) screen.Action {
	attempt := g.session.attempt
	moveCursor := func(r action.Request) { attempt.MoveCursor(r.Direction) }
	switch {
	case !attempt.HasCursor() || controls.Typing:
		return screen.Action{ID: action.Move, Label: text.TurnPages, Rank: action.Secondary, Do: g.turnPage}
	case controls.Touch:
		return screen.Action{ID: action.Move, Label: text.Move, Do: moveCursor}
	}
	return screen.Action{ID: action.Move, Label: text.Inspect, Do: moveCursor}
}

func (g *Screen) turnPage(r action.Request) {
	if r.Forward() > 0 {
		g.next(r)
	} else {
		g.back()
	}
}

// next goes on one beat. A held key only steps generations: it neither reveals nor turns the page.
func (g *Screen) next(r action.Request) {
	if r.Repeat == action.HeldSinceLast && g.revealed {
		g.back()
		return
	}
	reveals := !g.session.attempt.Controls().Stepping
	if reveals && r.Repeat != action.Fresh {
		return
	}
	g.startBeat()
	if g.Pinned {
		g.stayUnless(g.session.attempt.Next())
		return
	}
	from := g.session.Place()
	moved := g.session.Next()
	if !moved || g.session.Place() != from {
		g.notePassed(from)
	}
	g.NotePlace()
	switch {
	case moved:
		g.revealed = reveals
	case g.session.inHomework():
		g.session.homework.Leave()
	case g.Leave != nil:
		g.Leave()
	case len(g.session.attempt.Controls().Options) > 0:
		g.host.Notify(text.WhereNext)
	default:
		g.host.Notify(phrase.Sentences(g.score(), text.TheEnd))
	}
}

func (g *Screen) back() {
	g.startBeat()
	if g.Pinned {
		g.stayUnless(g.session.attempt.Back())
		return
	}
	moved := g.session.Back()
	if moved {
		g.NotePlace()
	} else if g.session.inHomework() {
		g.session.homework.Leave()
	}
	if !moved && g.Leave != nil {
		g.Leave()
	}
}

// stayUnless says why a pinned page stays, unless it had a beat to go to.
func (g *Screen) stayUnless(moved bool) {
	if !moved {
		g.host.Notify(text.WaitForTeacher)
	}
}

func (g *Screen) reset() {
	g.startBeat()
	g.notes().Restarted()
	g.session.attempt.Reset()
}

func (g *Screen) moveHighlight(r action.Request) {
	options := len(g.session.attempt.Controls().Options)
	g.highlight = (g.highlight + r.Forward() + options) % options
	g.aimed = true
}

func (g *Screen) choose(index int) {
	attempt := g.session.attempt
	g.startBeat()
	switch tool := attempt.Controls().Options[index].Opens; {
	case tool == course.NoTool:
		attempt.Choose(index)
	case g.Pinned:
		g.stayUnless(false)
	case g.purpose == Scratch:
		g.takeTo(tool)
	default:
		g.host.Visit(tool)
	}
}

func (g *Screen) chooseByNumber(r action.Request) {
	options := g.session.attempt.Options()
	index := slices.IndexFunc(options, func(o scene.Option) bool { return o.Number == r.Number })
	if index < 0 {
		g.host.Notify(text.NotAChoice)
		return
	}
	g.choose(index)
}

func (g *Screen) cycleCounts() {
	switch g.session.attempt.CycleCounts() {
	case scene.NoCounts:
		g.host.Notify(text.NoCountsShown)
	case scene.FateCounts:
		g.host.Notify(text.FateCountsShown)
	case scene.AllCounts:
		g.host.Notify(text.AllCountsShown)
	case scene.CursorCount, scene.LiveCounts: // a page can ask for these, but the cycle skips them
	}
}
