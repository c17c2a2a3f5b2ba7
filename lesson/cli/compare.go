package cli

import (
	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
)

func newCompareCommand(p *program) *cobra.Command {
	source := sourceFlags{onBoard: true}
	command := p.newCommand("compare [SOURCE]", text.CompareHelp, func(_ *cobra.Command, args []string) error {
		if edge := source.placement.Edge; edge != nil && *edge == engine.Infinite {
			source.placement.Edge = new(engine.Dead) // the plane is always shown, beside a board
		}
		return p.openTool(course.CompareTool, argumentOr(args, app.ComparePattern), source)
	})
	p.addSourceFlags(command, &source)
	return command
}
