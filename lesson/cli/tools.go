package cli

import (
	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson"
	"lifelesson/lesson/swarm"
	"lifelesson/lesson/text"
)

func (p *program) compare() *cobra.Command {
	var from *source
	command := p.command("compare [SOURCE]", text.CompareHelp, func(_ *cobra.Command, args []string) error {
		from.placement.Edge = new(engine.Dead) // every edge is shown, on the board that this one gets
		return p.openTool(lesson.CompareTool, from, args)
	})
	from = p.sourceFlags(command)
	return command
}

// openTool opens the interface at a tool, with the SOURCE.
func (p *program) openTool(tool lesson.Tool, from *source, args []string) error {
	pattern, err := p.open(from, args)
	if err != nil {
		return err
	}
	p.options.Tool, p.options.Pattern = &tool, &pattern
	return p.interact("1")
}

func (p *program) play() *cobra.Command {
	var from *source
	command := p.command("play [SOURCE]", text.PlayHelp, func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			args = []string{"two-gliders"}
		}
		return p.openTool(lesson.PlayTool, from, args)
	})
	from = p.sourceFlags(command)
	return command
}

// openSwarm opens the particle sandbox. A scene that is not sized takes the size of the window.
func (p *program) openSwarm(scene swarm.Scene, sized bool) error {
	p.options.Swarm, p.options.Sized = &scene, sized
	return p.interact("1")
}
