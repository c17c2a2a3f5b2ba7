package widget

import (
	"fmt"
	"strconv"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
)

// ruleCard returns the switches of a rule, or nil for none. Its place is the start of their IDs.
func (f *frame) ruleCard(card *scene.RuleCard, place string) *dom.Node {
	if card == nil {
		return nil
	}
	n := dom.Element("div", "rule-card")
	for r, row := range card.Rows {
		switches := dom.Element("div", "switches")
		for _, s := range row.Switches {
			button := dom.Element("button", "switch", dom.Text(strconv.Itoa(s.Target.Neighbors)))
			button.Set("role", "switch").State("aria-checked", s.On)
			button.Set("aria-label", f.in(text.SwitchName.With(row.Label, s.Target.Neighbors)))
			button.Flag("data-changed", s.Changed).Flag("data-highlight", s.Cursor && !f.touch())
			if s.Cursor {
				f.tell(f.in(text.SwitchName.With(row.Label, s.Target.Neighbors)))
			}
			switches.Add(f.zone(button, fmt.Sprint(place, "-switch-", r, "-", s.Target.Neighbors), Zone{Target: s.Target}))
		}
		line := dom.Element("div", "switch-row", f.say("b", "", row.Label), switches)
		n.Add(line.Set("style", "--fate:"+f.color(palette.OfStress(row.Fate))))
	}
	f.tell(f.spoken(card.Words))
	return n.Add(dom.Element("p", "aside", f.spans(card.Words, place)...))
}
