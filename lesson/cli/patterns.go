package cli

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

func (p *program) patterns() *cobra.Command {
	var asJSON bool
	command := p.command("patterns [KIND|NAME]", text.PatternsHelp, func(_ *cobra.Command, args []string) error {
		entries := patterns.Catalog()
		if len(args) > 0 {
			named, _ := patterns.Lookup(args[0])
			entries = slices.DeleteFunc(slices.Clone(entries), func(e patterns.Entry) bool { return e != named && e.Kind.String() != args[0] })
			if len(entries) == 0 {
				return patterns.NotInCatalog(args[0])
			}
		}
		if asJSON {
			return p.listInJSON(entries)
		}
		for i, e := range entries {
			if i == 0 || e.Kind != entries[i-1].Kind {
				fmt.Fprintf(p.stdout, "%s (%v)\n", p.say(text.KindNames[e.Kind]), e.Kind)
			}
			facts := phrase.Join(phrase.Plain("; "), e.Name, explain.Behavior(e), explain.Credit(e))
			fmt.Fprintf(p.stdout, "  %-18s %s\n  %18s %s\n", e.ID, p.say(facts), "", p.say(e.Notice))
		}
		return nil
	})
	command.Flags().BoolVar(&asJSON, "json", false, p.say(text.JSONFlag))
	return command
}

func (p *program) listInJSON(entries []patterns.Entry) error {
	type entryJSON struct {
		ID         string `json:"id"`
		Kind       string `json:"kind"`
		Name       string `json:"name"`
		Notice     string `json:"notice"`
		Discoverer string `json:"discoverer,omitempty"`
		Year       int    `json:"year,omitempty"`
		Period     int    `json:"period,omitempty"`
		Travels    int    `json:"travels,omitempty"`
		Lifespan   int    `json:"lifespan,omitempty"`
	}
	var list []entryJSON
	for _, e := range entries {
		list = append(list, entryJSON{e.ID, e.Kind.String(), p.say(e.Name), p.say(e.Notice), e.By, e.Year, e.Period, e.Travels, e.Lifespan})
	}
	return json.NewEncoder(p.stdout).Encode(list)
}
