package dialog

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// pasteField gathers lines of text, where a paste arrives as ordinary typing.
type pasteField struct {
	host   screen.Host
	typed  string
	accept func(string)
}

// AskPaste opens a field to paste into.
func AskPaste(host screen.Host, accept func(string)) {
	host.Open(&pasteField{host: host, accept: accept})
}

func (p *pasteField) Show(view *scene.View) {
	view.Dialog = &scene.Dialog{Title: text.PasteTitle, Prompt: &scene.Prompt{Field: p.TextField()}}
}

func (p *pasteField) Actions() []screen.Action {
	return []screen.Action{screen.Do(action.Submit, text.OK, func() { p.Paste("") })}
}

func (p *pasteField) Point(pointer action.Pointer) { closeIfOutside(p.host, pointer) }

func (p *pasteField) TextField() scene.TextField {
	return scene.TextField{Value: p.typed, Multiline: true}
}

func (p *pasteField) SetText(typed string) { p.typed = typed }

// Paste accepts at once, since a real paste is known to be whole.
func (p *pasteField) Paste(pasted string) {
	p.host.Close()
	p.accept(p.typed + pasted)
}
