package scene

import (
	"lifelesson/lesson/action"
	"lifelesson/patterns/phrase"
)

// Dialog is a small box over the scene. It shows one of the fields after its title.
type Dialog struct {
	Title phrase.Phrase

	List   *List
	Prompt *Prompt
	Files  *FileChooser
	Busy   *Busy
	Rules  *RuleChooser
	Link   *Link
}

// List offers items in one or more columns.
type List struct {
	Note    phrase.Phrase // about the list, or about its selected item
	Columns []Column
}

// Column is items to choose among.
type Column struct {
	Items    []Item
	Selected int
	Focused  bool // the selected item is the one that Confirm would choose
}

// Item is one line of a list.
type Item struct {
	Heading  bool // it cannot be chosen; with no label, it is a gap
	Check    Check
	Number   int       // shown in front, unless it is 0
	Action   action.ID // the action that the item stands for, whose shortcut can be shown
	Lead     phrase.Phrase
	Label    phrase.Phrase
	Trailing phrase.Phrase
	Note     phrase.Phrase // for a display with room to show it beside the item
}

// Check is the tick in front of an item.
type Check uint8

// The states of a tick.
const (
	NoCheck Check = iota // the item is not one to be ticked
	Unchecked
	Checked
)

// CheckIf returns the tick of an item that is done, or is not.
func CheckIf(done bool) Check {
	if done {
		return Checked
	}
	return Unchecked
}

// TextField is text to edit. The front end does the editing, and hands the app the whole of each new value.
type TextField struct {
	Value       string
	Placeholder phrase.Phrase
	Multiline   bool
	OneWord     bool // it takes no spaces, so that key keeps its usual meaning
}

// Prompt asks for some text.
type Prompt struct {
	Field TextField
	Fault phrase.Phrase // why the last answer was refused
}

// FileChooser asks for a file: by its name, or from the entries of a folder.
type FileChooser struct {
	Folder  string
	Name    TextField
	Entries Column
}

// RuleChooser asks for a rule: by the switches of its card, or from a list.
type RuleChooser struct {
	Card  RuleCard
	Named Column
	Note  phrase.Phrase // about the card or the item, whichever has the cursor
}

// Link is a URL to copy and send.
type Link struct {
	Address string
	Note    phrase.Phrase // what to do with it
}

// Busy says that a job is still running.
type Busy struct {
	Ticks int // grows as it waits
}
