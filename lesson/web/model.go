// Package web is the browser's front end. It turns what the page's script reports into the app's events, and the app's
// view into a frame for the script to paint. It decides nothing, and runs on any system, so that tests need no browser.
package web

import (
	"cmp"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/web/widget"
	"lifelesson/patterns/phrase"
)

// firstPage is what the empty fragment stands for.
const firstPage = "chapter=1"

// Visit is what the browser says as the page opens.
type Visit struct {
	Window   widget.Window `json:"window"`
	Language string        `json:"language"` // such as "ja-JP"
	Dark     bool          `json:"dark"`
	Touch    bool          `json:"touch"`
	Address  string        `json:"address"` // without the fragment
	Fragment string        `json:"fragment"`
	Reloaded bool          `json:"reloaded"`
}

// Model is the app in a page.
type Model struct {
	App *app.App

	scheduler   app.Scheduler
	preferences preferences
	window      widget.Window
	painter     widget.Painter
	page        widget.Page // what is on screen, which is what a pointer points at

	section *string // the start of the last frame's fragment; nil after the browser has moved

	pointers pointers
	sliding  bool // the slider has moved since it was last let go of
}

// New starts the app as a page's settings and its address ask.
func New(platform app.Platform, settings Settings, visit Visit) (*Model, error) {
	lesson, err := courseOf(settings)
	if err != nil {
		return nil, err
	}
	m := &Model{scheduler: platform.Scheduler, preferences: loadPreferences(platform.Saved, settings, visit), window: visit.Window}
	platform.Address = visit.Address
	options := app.Options{Language: m.preferences.language, Theme: m.preferences.theme, Course: lesson, Short: settings.Short}
	options.Homework = settings.Homework
	m.App, err = app.New(platform, options)
	if err != nil {
		return nil, err
	}
	m.useDevice(visit.Touch)
	m.App.Show(m.window)
	if visit.Reloaded {
		m.App.Resume(visit.Fragment)
	} else {
		m.App.Follow(visit.Fragment)
	}
	return m, nil
}

func courseOf(settings Settings) (course.Course, error) {
	if settings.Lesson == nil {
		return course.BuiltIn()
	}
	chapter, err := settings.Lesson.Open()
	return course.Course{chapter}, err
}

func (m *Model) useDevice(touch bool) {
	if touch {
		m.App.SetDevice(phrase.Touch)
	} else {
		m.App.SetDevice(phrase.Keyboard)
	}
}

// Handle passes an event on to the app. It reports whether it took the event, so that the browser should not.
func (m *Model) Handle(e Event) (taken bool) {
	switch e.Kind {
	case Key:
		return m.onKey(e)
	case Click:
		m.click(e)
	case Over:
		if zone := m.page.Zones[e.Zone]; zone.Hovers {
			m.App.Point(action.Pointer{Gesture: action.Hover, Target: zone.Target})
		}
	case Down, Move, Up, Lost, Wheel:
		return m.onSurface(e)
	case Slide:
		m.slide(e)
	case Type:
		m.App.Type(e.Text)
	case Paste:
		return m.paste(e)
	case Dismiss:
		m.App.Do(action.Request{ID: action.Cancel})
	case Resize:
		m.window = e.Window
		m.App.Show(m.window)
	case Follow:
		m.section = nil
		m.App.Follow(cmp.Or(e.Text, firstPage))
	case Scheme:
		m.preferences.followScheme(m.App, e.Dark)
	case Hide:
		m.App.Flush()
	case Leave:
		m.App.Flush()
		return m.App.AtRisk()
	}
	return true
}

func (m *Model) click(e Event) {
	if e.Pointer != NoPointer {
		m.useDevice(e.Pointer == Finger)
	}
	zone := m.page.Zones[e.Zone]
	if zone.Target == nil {
		m.App.Do(action.Request{ID: zone.Button})
		return
	}
	m.App.Point(action.Pointer{Gesture: action.Press, Target: zone.Target})
}

// slide makes one drag of all that the slider does until it is let go of.
func (m *Model) slide(e Event) {
	gesture := action.Press
	if m.sliding {
		gesture = action.Drag
	}
	m.sliding = !e.Done
	m.App.Point(action.Pointer{Gesture: gesture, Target: action.Slider(e.Value)})
}

func (m *Model) paste(e Event) (taken bool) {
	taken = m.App.Paste(e.Text)
	if taken || e.Focus == OnField {
		return taken
	}
	m.App.OpenText(e.Text)
	return true
}
