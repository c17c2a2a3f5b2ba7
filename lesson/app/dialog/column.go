// Package dialog holds the small screens that open over a large one: lists, prompts, the file chooser and the wait
// for a job.
package dialog

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/patterns/phrase"
)

// Item is a scene.Item, with what it does. One with nothing to do is a heading.
type Item struct {
	Check                 scene.Check
	Number                int
	Action                action.ID
	Lead, Label, Trailing phrase.Phrase

	Note phrase.Phrase // shown with the list while the item is selected
	Do   func()
}

// Column is items to choose among. Its selection is never on a heading, unless there is nothing else.
type Column struct {
	items    []Item
	shown    []scene.Item // made once, since a folder can have thousands
	selected int
}

// NewColumn returns a column with its first choice selected.
func NewColumn(items []Item) *Column {
	first := slices.IndexFunc(items, func(item Item) bool { return item.Do != nil })
	c := &Column{items: items, selected: max(first, 0)}
	for _, item := range items {
		c.shown = append(c.shown, scene.Item{
			Heading:  item.Do == nil,
			Check:    item.Check,
			Number:   item.Number,
			Action:   item.Action,
			Lead:     item.Lead,
			Label:    item.Label,
			Trailing: item.Trailing,
			Note:     item.Note,
		})
	}
	return c
}

// Len returns how many items there are, headings included.
func (c *Column) Len() int { return len(c.items) }

// Index returns the index of the selected item.
func (c *Column) Index() int { return c.selected }

// Select selects an item, and reports whether it is one that can be chosen.
func (c *Column) Select(index int) bool {
	if index < 0 || index >= len(c.items) || c.items[index].Do == nil {
		return false
	}
	c.selected = index
	return true
}

// Move selects the next choice in a direction, 1 or -1, going round at the ends.
func (c *Column) Move(direction int) {
	index := c.selected
	for range c.items {
		index = wrapIndex(index+direction, len(c.items))
		if c.Select(index) {
			return
		}
	}
}

func wrapIndex(index, length int) int { return (index%length + length) % length }

// itemOf returns the item that a pointer names, if it names one.
func itemOf(p action.Pointer) (item action.Item, ok bool) {
	switch target := p.Target.(type) {
	case action.Item:
		return target, true
	case action.MoreItems:
		return action.Item(target), true
	}
	return item, false
}

// Point follows a pointer, if it is at the column's items, and reports whether it chose one.
func (c *Column) Point(p action.Pointer) (chosen bool) {
	item, ok := itemOf(p)
	_, inView := p.Target.(action.Item)
	switch {
	case !ok:
	case p.Gesture == action.WheelUp:
		c.Move(-1)
	case p.Gesture == action.WheelDown:
		c.Move(1)
	case p.Gesture == action.Hover && inView:
		c.Select(item.Index)
	case p.Gesture == action.Press:
		selected := c.Select(item.Index)
		return selected && inView
	}
	return false
}

// Choose does the selected item, if there is one.
func (c *Column) Choose() {
	if do := c.selectedItem().Do; do != nil {
		do()
	}
}

func (c *Column) selectedItem() Item {
	if len(c.items) == 0 {
		return Item{}
	}
	return c.items[c.selected]
}

// Scene returns the column to show.
func (c *Column) Scene(focused bool) scene.Column {
	return scene.Column{Items: c.shown, Selected: c.selected, Focused: focused}
}
