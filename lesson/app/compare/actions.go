package compare

import (
	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/gallery"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// Actions lists what can be done with the worlds.
func (c *Screen) Actions() []screen.Action {
	actions := []screen.Action{screen.Do(action.Next, text.Step, c.player.Step)}
	actions = append(actions, screen.RunActions(c.host, c.player, action.Primary)...)
	actions = append(actions, c.zoomActions()...)
	return append(actions,
		screen.Do(action.FirstDifference, text.JumpToParting, c.jumpToParting),
		screen.Do(action.SwapEdges, text.SwapEdges, c.swapEdges),
		screen.Do(action.Back, text.Back, c.player.Back),
		screen.Do(action.Confirm, text.Toggle, c.toggle).AtTheCursor(),
		screen.Action{ID: action.Move, Label: text.Move, Do: func(r action.Request) { c.pointAt(c.cursor.Add(r.Direction)) }},
		screen.Do(action.Pattern, text.ChangePattern, func() { gallery.Pick(c.host, c.changePattern) }),
		screen.Do(action.Size, text.ChangeSize, func() { dialog.AskSize(c.host, c.space().Size, c.resize) }),
		screen.Do(action.Counts, text.Counts, c.cycleCounts),
		screen.Do(action.Edge, text.ChooseEdges, c.askEdges),
		screen.Do(action.Reset, text.Reset, c.player.Reset),
		screen.Do(action.Clear, text.Clear, c.clear),
		screen.Do(action.Undo, text.Undo, c.player.Undo),
		screen.Do(action.Redo, text.Redo, c.player.Redo),
	)
}

// Point moves the cursor to a square, and draws on it if it is on the board. Too far out to aim, a press zooms in.
func (c *Screen) Point(p action.Pointer) {
	square, ok := p.Target.(action.Square)
	if !ok {
		return
	}
	if p.Gesture == action.Drag && !square.Exact() { // the press has zoomed in
		return
	}
	c.pointAt(square.At)
	switch {
	case p.Gesture == action.Press && !square.Exact():
		c.zoomIn(clickedSize)
	case square.At != c.cursor:
	case p.Gesture == action.Press:
		c.toggle()
	case p.Gesture == action.Drag:
		c.player.Stroke(c.cursor)
	}
}

// toggle gives the square, in every world, the opposite of what it has in the first world in focus.
func (c *Screen) toggle() {
	shown := c.player.Worlds()[focuses[c.focus].first]
	c.player.Paint(!shown.Alive(c.cursor), c.cursor)
}

func (c *Screen) swapEdges() {
	c.focus = focuses[c.focus].next
	c.leaveCloseUp()
}

// cycleCounts shows more counts, or none. Over a spotlit parting, it brings back those that were showing.
func (c *Screen) cycleCounts() {
	if c.spotlit() {
		c.closeUp = nil
		return
	}
	c.counts = c.counts.Next()
}

func (c *Screen) clear() { c.player.Clear(0) }

// resize starts again on a board of another size.
func (c *Screen) resize(size engine.Point) error {
	worlds, err := c.lineup().place(c.player.First(), &size)
	if err != nil {
		return err
	}
	c.player.Rebuild(worlds...)
	c.centerCursor()
	return nil
}

// changePattern keeps the board's size if the new pattern has room inside its ring.
func (c *Screen) changePattern(entry patterns.Entry) {
	cells := entry.Shape()
	size := new(c.space().Size)
	if !cells.Bounds().Add(engine.Pt(1, 1)).In(c.space().Rect().Inset(1)) {
		cells = entry.Pattern().World
		size = nil
	}
	worlds, _ := c.lineup().place(cells, size) // it has room here, or else on a board of its own
	c.player.Open(worlds...)
	c.centerCursor()
}
