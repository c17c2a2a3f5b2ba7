package freeplay

import (
	"golang.org/x/text/width"

	"lifelesson/engine"
	"lifelesson/lesson/app/dialog"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// namedRules lists some Life-like rules that are worth a try.
var namedRules = []struct {
	name, notation string
	about          phrase.Phrase
}{
	{"Life", "B3/S23", text.AboutLife},
	{"HighLife", "B36/S23", text.AboutHighLife},
	{"Seeds", "B2/S", text.AboutSeeds},
	{"Day & Night", "B3678/S34678", text.AboutDayNight},
	{"Maze", "B3/S12345", text.AboutMaze},
	{"Life without Death", "B3/S012345678", text.AboutNoDeath},
	{"Replicator", "B1357/S1357", text.AboutReplicator},
}

func (f *Screen) askRule() {
	var items []dialog.Item
	now := f.world().Rule().String()
	for _, rule := range namedRules {
		items = append(items, dialog.Item{
			Check:    scene.CheckIf(rule.notation == now),
			Label:    phrase.Plain(rule.name),
			Trailing: phrase.Plain(rule.notation),
			Note:     rule.about,
			Do:       func() { screen.Report(f.host, f.setRule(rule.notation)) },
		})
	}
	items = append(items, dialog.Item{
		Check: scene.Unchecked,
		Label: text.OtherRule,
		Note:  text.RulePrompt,
		Do:    func() { dialog.Ask(f.host, text.RulePrompt, now, f.setRule) },
	})
	dialog.OpenList(f.host, text.ChangeRule.Capitalized(), items)
}

func (f *Screen) setRule(notation string) error {
	rule, err := engine.ParseRule(width.Fold.String(notation))
	if err != nil {
		return err
	}
	return f.rebuild(patterns.Placement{Rule: &rule})
}
