package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"lifelesson/lesson/explain"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// patternsCommand lists the catalog.
type patternsCommand struct {
	program *program
	asJSON  bool
}

func newPatternsCommand(p *program) *cobra.Command {
	c := &patternsCommand{program: p}
	command := p.newCommand("patterns [KIND|NAME]", text.PatternsHelp, c.execute)
	command.Flags().BoolVar(&c.asJSON, "json", false, p.localize(text.JSONFlag))
	return command
}

func (c *patternsCommand) execute(_ *cobra.Command, args []string) error {
	entries := patterns.Catalog()
	if len(args) > 0 {
		entries = findEntries(args[0])
		if len(entries) == 0 {
			return patterns.NotInCatalog(args[0])
		}
	}
	if c.asJSON {
		return c.printJSON(entries)
	}
	c.printText(entries)
	return nil
}

// findEntries returns the entries of the catalog that have some kind or name.
func findEntries(kindOrName string) []patterns.Entry {
	named, isName := patterns.Lookup(kindOrName)
	var found []patterns.Entry
	for _, entry := range patterns.Catalog() {
		if entry.Kind.String() == kindOrName || isName && entry.ID == named.ID {
			found = append(found, entry)
		}
	}
	return found
}

// printText lists entries under a heading for each kind. The catalog keeps those of a kind together.
func (c *patternsCommand) printText(entries []patterns.Entry) {
	const idWidth = 18
	p := c.program
	for i, entry := range entries {
		if i == 0 || entry.Kind != entries[i-1].Kind {
			fmt.Fprintf(p.stdout, "%s (%v)\n", p.localize(text.KindNames[entry.Kind]), entry.Kind)
		}
		facts := phrase.Join(phrase.Plain("; "), entry.Name, explain.Behavior(entry), explain.Credit(entry))
		fmt.Fprintf(p.stdout, "  %-*s %s\n", idWidth, entry.ID, p.localize(facts))
		fmt.Fprintf(p.stdout, "  %-*s %s\n", idWidth, "", p.localize(entry.Notice))
	}
}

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

func (c *patternsCommand) printJSON(entries []patterns.Entry) error {
	var list []entryJSON
	for _, entry := range entries {
		list = append(list, entryJSON{
			ID:         entry.ID,
			Kind:       entry.Kind.String(),
			Name:       c.program.localize(entry.Name),
			Notice:     c.program.localize(entry.Notice),
			Discoverer: entry.By,
			Year:       entry.Year,
			Period:     entry.Period,
			Travels:    entry.Travels,
			Lifespan:   entry.Lifespan,
		})
	}
	return json.NewEncoder(c.program.stdout).Encode(list)
}
