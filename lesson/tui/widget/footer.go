package widget

import (
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"

	"lifelesson/lesson/action"
	"lifelesson/lesson/keymap"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/patterns/phrase"
)

// footerSpec is all that the footer depends on.
type footerSpec struct {
	style   style
	width   int
	actions []action.Action
}

// footerSpec takes the primary actions, without those whose key would be typed into a text field.
func (f *frame) footerSpec(view *scene.View) footerSpec {
	spec := footerSpec{style: f.style, width: f.window.X}
	for _, a := range view.Actions {
		if a.Rank == action.Primary && (!f.input.active || !keymap.Shortcuts[a.ID].Typed) {
			spec.actions = append(spec.actions, a)
		}
	}
	return spec
}

// renderFooter shows as many keys as fit, and always Esc, which leads to the rest. Each is a button.
func renderFooter(spec footerSpec) rendered {
	const margin = 1
	s := spec.style
	gap := 2
	if spec.width >= 100 {
		gap = 3
	}
	width := func(a action.Action) int { return s.width(keymap.Shortcuts[a.ID].Name) + 1 + s.width(a.Label) }
	isEscape := func(a action.Action) bool { return a.ID == action.Cancel || a.ID == action.Menu }

	room := spec.width - margin
	for _, a := range spec.actions {
		if isEscape(a) {
			room -= width(a)
		}
	}
	var bindings []key.Binding
	var zones Zones
	at := image.Pt(margin, 0)
	for _, a := range spec.actions {
		if !isEscape(a) {
			if width(a)+gap > room {
				continue
			}
			room -= width(a) + gap
		}
		shortcut := keymap.Shortcuts[a.ID]
		words := key.WithHelp(s.line(shortcut.Name), s.line(a.Label))
		bindings = append(bindings, key.NewBinding(key.WithKeys(shortcut.Keys...), words))
		if !a.ID.TakesArgument() {
			zones = append(zones, Zone{Area: row(at, at.X+width(a)), Button: a.ID})
		}
		at.X += width(a) + gap
	}
	footer := help.Model{
		ShortSeparator: spaces(gap),
		Styles:         help.Styles{ShortKey: s.theme.Style(strongPen), ShortDesc: s.theme.Style(dimPen)},
	}
	return rendered{block: s.theme.Block(spaces(margin)+footer.ShortHelpView(bindings), palette.Paper), zones: zones}
}

func (f *frame) noticeLines(notice phrase.Phrase) []string {
	body := f.window.body()
	lines := f.style.wrap(notice, body.Dx()-2)
	return lines[:min(len(lines), body.Dy())]
}

// drawNotice puts a message in a band just above the footer.
func (f *frame) drawNotice(notice phrase.Phrase) {
	if notice.Empty() {
		return
	}
	body := f.window.body()
	lines := f.noticeLines(notice)
	band := f.Theme.Style(selectedPen).Padding(0, 1).Width(body.Dx()).Render(strings.Join(lines, "\n"))
	f.Place(image.Pt(0, body.Max.Y-len(lines)), f.Theme.Block(band, palette.Paper))
}
