package tui

import (
	"image"
	"slices"

	"lifelesson/lesson/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui/canvas"
	"lifelesson/lesson/tui/ui"
)

// smallest is the least window that the screens are drawn in.
var smallest = image.Pt(40, 12)

func (a *app) tooSmall() bool { return a.size.X < smallest.X || a.size.Y < smallest.Y }

// View returns the window's text. Bubble Tea asks after every message, so it draws only after a change.
func (a *app) View() string {
	if !a.stale {
		return a.view
	}
	f := &a.frame
	f.Reset(a.size, a.theme)
	f.ClearZones()
	f.Language, f.Boards = a.language, nil
	switch {
	case a.blanked:
	case a.tooSmall():
		f.Paragraph(f.Area, text.TooSmall.With(smallest.X, smallest.Y), ui.Plain)
	default:
		if a.screen.Draw(f); a.dialog != nil {
			f.ClearZones()
			a.dialog.Draw(f)
		}
		_, typing := a.top().(ui.Typer)
		drawFooter(f, slices.DeleteFunc(a.actions(), func(action ui.Action) bool { return typing && len(action.Key.Help().Key) == 1 }))
		a.drawNotice(f)
	}
	a.view, a.stale = f.String(), false
	return a.view
}

// drawFooter shows as many keys as fit, and always Esc, which leads to the rest.
func drawFooter(f *ui.Frame, actions []ui.Action) {
	actions = slices.DeleteFunc(actions, func(a ui.Action) bool { return a.Quiet || a.Key.Help().Key == "" })
	gap := 2 + min(f.Area.Dx()/100, 1)
	width := func(a ui.Action) int { return f.Width(a.KeyName()) + 1 + f.Width(a.Label) + gap }
	escape := slices.IndexFunc(actions, func(a ui.Action) bool { return a.Key.Help() == ui.Escape.Help() })
	room, at := f.Area.Dx()-1+gap-width(actions[escape]), image.Pt(1, f.Area.Max.Y-1)
	for i, action := range actions {
		if i != escape {
			if width(action) > room {
				continue
			}
			room -= width(action)
		}
		end := f.Say(f.Text(at, f.Area.Max.X, action.KeyName().In(f.Language)+" ", ui.Strong), f.Area.Max.X, action.Label, ui.Dim)
		if clickable(action) {
			f.OnClick(ui.Span(at, end.X), func() { action.Do(ui.Press{}) })
		}
		at.X = end.X + gap
	}
}

// clickable reports whether an action makes sense without knowing which of its keys was pressed.
func clickable(action ui.Action) bool {
	return action.Key.Help() != ui.Arrows.Help() && action.Key.Help() != ui.Pan.Help() && action.Key.Help() != ui.Numbers.Help()
}

func (a *app) drawNotice(f *ui.Frame) {
	if a.notice.Empty() {
		return
	}
	body := f.Body()
	body.Min.Y = max(body.Min.Y, body.Max.Y-len(text.Wrap(a.notice.In(f.Language), body.Dx()-2)))
	f.Fill(body, palette.Accent)
	f.Paragraph(image.Rect(1, body.Min.Y, body.Max.X-1, body.Max.Y), a.notice, canvas.Pen{Ink: palette.OnAccent, Bold: true, Reverse: true})
}
