package dialog

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// prompt asks for a line of text. It stays open, with the cause, until accept takes the answer.
type prompt struct {
	host    screen.Host
	title   phrase.Phrase
	offered string // the answer if nothing is typed
	typed   string
	accept  func(string) error
	fault   phrase.Phrase
}

// Ask opens a prompt.
func Ask(host screen.Host, title phrase.Phrase, offered string, accept func(string) error) {
	host.Open(&prompt{host: host, title: title, offered: offered, accept: accept})
}

// AskNumber opens a prompt for a whole number from least to most.
func AskNumber(host screen.Host, title phrase.Phrase, offered, least, most int, accept func(int)) {
	Ask(host, title, strconv.Itoa(offered), func(answer string) error {
		n, err := text.NumberIn(answer, least, most)
		if err == nil {
			accept(n)
		}
		return err
	})
}

// AskSeed opens a prompt for the seed of something random. It offers a fresh one that is short enough to write down.
func AskSeed(host screen.Host, title phrase.Phrase, accept func(seed uint64)) {
	const largestOffered, largest = 9999, 1e15
	AskNumber(host, title, 1+rand.IntN(largestOffered), 0, largest, func(seed int) { accept(uint64(seed)) })
}

// AskSize opens a prompt for the size of a board.
func AskSize(host screen.Host, offered engine.Point, accept func(engine.Point) error) {
	Ask(host, text.SizePrompt, fmt.Sprintf("%dx%d", offered.X, offered.Y), func(answer string) error {
		size, err := patterns.ParseSize(answer)
		if err != nil {
			return err
		}
		return accept(size)
	})
}

func (p *prompt) Show(view *scene.View) {
	view.Dialog = &scene.Dialog{Title: p.title, Prompt: &scene.Prompt{Field: p.TextField(), Fault: p.fault}}
}

func (p *prompt) Actions() []screen.Action {
	return []screen.Action{screen.Do(action.Confirm, text.OK, p.submit)}
}

func (p *prompt) Point(pointer action.Pointer) { closeIfOutside(p.host, pointer) }

func (p *prompt) TextField() scene.TextField {
	return scene.TextField{Value: p.typed, Placeholder: phrase.Plain(p.offered)}
}

func (p *prompt) SetText(typed string) { p.typed = typed }

func (p *prompt) submit() {
	p.host.Close() // first, since accept may open the next dialog
	if err := p.accept(cmp.Or(p.typed, p.offered)); err != nil {
		p.fault = phrase.Of(err)
		p.host.Open(p)
	}
}
