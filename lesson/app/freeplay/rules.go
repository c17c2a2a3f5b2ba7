package freeplay

import (
	"slices"

	"golang.org/x/text/width"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/rulecard"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// ruleChooser is a dialog with the rule card, and the named rules under it. A flip changes the board's rule at once,
// and the dialog stays open. Choosing from the list closes it.
type ruleChooser struct {
	play   *Screen
	cursor rulecard.Cursor
	list   *dialog.Column
	items  []dialog.Item
	inList bool // the list has the cursor, and not the card
}

func (f *Screen) askRule() {
	var items []dialog.Item
	for _, named := range rulecard.Named {
		items = append(items, dialog.Item{
			Label:    named.Name,
			Trailing: phrase.Plain(named.Notation),
			Note:     named.About,
			Do:       func() { screen.Report(f.host, f.setNotation(named.Notation)) },
		})
	}
	items = append(items, dialog.Item{
		Label: text.TypeRule,
		Note:  text.AboutTypeRule,
		Do:    func() { dialog.Ask(f.host, text.RulePrompt, f.world().Rule().String(), f.setNotation) },
	})
	f.host.Open(&ruleChooser{play: f, items: items, list: dialog.NewColumn(items)})
}

func (f *Screen) setNotation(notation string) error {
	rule, err := engine.ParseRule(width.Fold.String(notation))
	if err != nil {
		return err
	}
	return f.setRule(rule)
}

func (f *Screen) setRule(rule engine.Rule) error { return f.rebuild(patterns.Placement{Rule: &rule}) }

func (c *ruleChooser) rule() engine.Rule { return c.play.world().Rule() }

func (*ruleChooser) Yields() {}

func (c *ruleChooser) Show(view *scene.View) {
	notation := c.rule().String()
	chooser := &scene.RuleChooser{Named: c.list.Scene(c.inList), Note: text.WrittenAs.With(notation)}
	cursor := &c.cursor
	if c.inList {
		cursor = nil
		chooser.Note = c.items[c.list.Index()].Note
	}
	chooser.Card = rulecard.Scene(c.rule(), engine.Life, cursor)
	// The tick follows the switches.
	chooser.Named.Items = slices.Clone(chooser.Named.Items)
	for i, item := range chooser.Named.Items {
		chooser.Named.Items[i].Check = scene.CheckIf(item.Trailing == phrase.Plain(notation))
	}
	view.Dialog = &scene.Dialog{Title: text.ChangeRule.Capitalized(), Rules: chooser}
}

func (c *ruleChooser) Actions() []screen.Action {
	confirm := screen.Do(action.Confirm, text.FlipSwitch, c.flip).AtTheCursor()
	if c.inList {
		confirm = screen.Do(action.Confirm, text.Choose, c.choose).AtTheCursor()
	}
	return []screen.Action{confirm, {ID: action.Move, Label: text.Move, Do: c.move}, screen.Do(action.Run, text.Run, c.run)}
}

// run closes the dialog, so that the rule can be watched.
func (c *ruleChooser) run() {
	c.play.host.Close()
	if !c.play.player.Running() {
		c.play.player.RunOrPause()
	}
}

// move takes the card's two rows and the list's items as one column, which goes round at the ends.
func (c *ruleChooser) move(r action.Request) {
	down := r.Direction.Y > 0
	entry := c.list.Len() - 1 // the item at which this direction comes into the list
	exit := 0
	if down {
		entry, exit = exit, entry
	}
	switch {
	case r.Direction.Y == 0:
		c.inList = false
		c.cursor.Move(r.Direction)
	case c.inList && c.list.Index() == exit:
		c.inList = false
		c.cursor.Move(r.Direction.Mul(-1)) // to the nearer row
	case c.inList:
		c.list.Move(r.Direction.Y)
	case c.cursor.Switch().Survival == down:
		c.inList = true
		c.list.Select(entry)
	default:
		c.cursor.Move(r.Direction)
	}
}

func (c *ruleChooser) Point(p action.Pointer) {
	switch target := p.Target.(type) {
	case action.Outside:
		if p.Gesture == action.Press {
			c.play.host.Close()
		}
	case action.Switch:
		onCard := c.cursor.MoveTo(target)
		c.inList = c.inList && !onCard
		if onCard && p.Gesture == action.Press {
			c.flip()
		}
	case action.Item, action.MoreItems:
		c.inList = true
		chosen := c.list.Point(p)
		if chosen {
			c.choose()
		}
	}
}

func (c *ruleChooser) flip() {
	screen.Report(c.play.host, c.play.setRule(rulecard.Flip(c.rule(), c.cursor.Switch())))
}

func (c *ruleChooser) choose() {
	c.play.host.Close() // first, since the item may open the prompt
	c.list.Choose()
}
