package dialog

import (
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// linkBox shows a link to send.
type linkBox struct {
	host     screen.Host
	title    phrase.Phrase
	link     scene.Link
	copyText func(string)
}

// ShowLink opens a link. Unless copyText is nil, it offers to copy it.
func ShowLink(host screen.Host, title phrase.Phrase, link scene.Link, copyText func(string)) {
	host.Open(&linkBox{host: host, title: title, link: link, copyText: copyText})
}

func (*linkBox) Yields() {}

func (b *linkBox) Show(view *scene.View) {
	view.Dialog = &scene.Dialog{Title: b.title, Link: new(b.link)}
}

func (b *linkBox) Actions() []screen.Action {
	if b.copyText == nil {
		return nil
	}
	return []screen.Action{
		screen.Do(action.Copy, text.CopyLink, b.copyLink),
		screen.Do(action.Confirm, text.CopyLink, b.copyLink).Ranked(action.Unlisted),
	}
}

func (b *linkBox) copyLink() {
	b.copyText(b.link.Address)
	b.host.Notify(text.LinkCopied)
}

func (b *linkBox) Point(p action.Pointer) { closeIfOutside(b.host, p) }
