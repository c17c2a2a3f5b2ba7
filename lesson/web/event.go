package web

import "lifelesson/lesson/web/widget"

// Event is something that happened in the page, as its script reports it.
type Event struct {
	Kind  Kind   `json:"kind"`
	Focus Focus  `json:"focus"`
	Text  string `json:"text"` // what was typed or pasted, or the address's fragment

	// Of a key, with the names of a KeyboardEvent.
	Key    string `json:"key"`
	Ctrl   bool   `json:"ctrl"`
	Meta   bool   `json:"meta"`
	Alt    bool   `json:"alt"`
	Shift  bool   `json:"shift"`
	Repeat bool   `json:"repeat"`

	// Of a pointer.
	Zone    string  `json:"zone"` // the ID of an element
	Pointer Pointer `json:"pointer"`
	ID      int     `json:"id"`      // tells fingers apart
	Primary bool    `json:"primary"` // it is the first that is down
	Button  int     `json:"button"`  // 0 for a mouse's main one
	X       float64 `json:"x"`       // in CSS pixels from the top left of the zone
	Y       float64 `json:"y"`

	Value float64 `json:"value"` // of the slider, or how far the wheel turned in CSS pixels
	Done  bool    `json:"done"`  // the slider was let go of

	Window widget.Window `json:"window"`
	Dark   bool          `json:"dark"`
}

// Kind says what an event is.
type Kind string

// The kinds of event.
const (
	Key     Kind = "key"
	Click   Kind = "click"
	Over    Kind = "over"
	Slide   Kind = "slide"
	Type    Kind = "type"
	Paste   Kind = "paste"
	Dismiss Kind = "dismiss" // the browser's own way to close a dialog, such as a phone's back button

	// On a surface.
	Down  Kind = "down"
	Move  Kind = "move"
	Up    Kind = "up"
	Lost  Kind = "lost" // the browser has taken the pointer, to scroll or zoom the page
	Wheel Kind = "wheel"

	Resize Kind = "resize"
	Follow Kind = "follow" // the fragment has changed
	Scheme Kind = "scheme" // the system has turned dark or light
	Hide   Kind = "hide"
	Leave  Kind = "leave" // the tab is closing; if this is taken, the browser asks first
)

// Focus says what has the keyboard.
type Focus string

// The kinds of thing that can have the keyboard.
const (
	OnPage    Focus = ""
	OnControl Focus = "control" // a button, or a part of the page that the user has moved to
	OnBoard   Focus = "board"
	OnField   Focus = "field"
	OnSlider  Focus = "slider"
)

// Pointer says what points.
type Pointer string

// The pointers.
const (
	NoPointer Pointer = "" // a key, or a screen reader
	Mouse     Pointer = "mouse"
	Finger    Pointer = "finger" // or a pen
)
