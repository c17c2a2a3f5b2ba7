package cli

import (
	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/text"
)

func (p *program) compare() *cobra.Command {
	var from *source
	command := p.command("compare [SOURCE]", text.CompareHelp, func(_ *cobra.Command, args []string) error {
		from.placement.Edge = new(engine.Dead) // every edge is shown, on the board that this one gets
		return p.openTool(course.CompareTool, from, args)
	})
	from = p.sourceFlags(command)
	return command
}

// openTool opens the interface at a tool, with the SOURCE.
func (p *program) openTool(tool course.Tool, from *source, args []string) error {
	pattern, err := p.open(from, args)
	if err != nil {
		return err
	}
	p.options.Tool = tool
	p.options.Pattern = &pattern
	return p.interact("1")
}

func (p *program) play() *cobra.Command {
	var from *source
	command := p.command("play [SOURCE]", text.PlayHelp, func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			args = []string{"two-gliders"}
		}
		return p.openTool(course.PlayTool, from, args)
	})
	from = p.sourceFlags(command)
	return command
}

// openSwarm opens the particle sandbox. A scene that is not sized takes the size of the window.
func (p *program) openSwarm(scene particlescene.Scene, sized bool) error {
	p.options.Tool = course.ParticlesTool
	p.options.Particles = &scene
	p.options.KeepSize = sized
	return p.interact("1")
}
