package cli

import (
	"github.com/spf13/cobra"

	"lifelesson/lesson"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

func (p *program) compare() *cobra.Command {
	var from *source
	command := p.command("compare [SOURCE]", text.CompareHelp, func(_ *cobra.Command, args []string) error {
		from.placement.Edge = nil // every edge is shown
		return p.openTool(lesson.CompareTool, from, args)
	})
	from = p.sourceFlags(command)
	return command
}

// openTool opens the interface at a tool, with the SOURCE if the command line says anything about one.
func (p *program) openTool(tool lesson.Tool, from *source, args []string) error {
	if p.options.Tool = &tool; len(args) > 0 || from.placement != (patterns.Placement{}) {
		pattern, err := p.open(from, args)
		if err != nil {
			return err
		}
		p.options.Pattern = &pattern
	}
	return p.interact("1")
}
