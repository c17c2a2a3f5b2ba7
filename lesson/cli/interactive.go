package cli

import (
	"github.com/spf13/cobra"

	"lifelesson/lesson/app"
	"lifelesson/lesson/course"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui"
	"lifelesson/patterns/format"
)

const firstChapter = "1"

func newPlayCommand(p *program) *cobra.Command {
	source := sourceFlags{reading: format.Options{Vast: true}}
	command := p.newCommand("play [SOURCE]", text.PlayHelp, func(_ *cobra.Command, args []string) error {
		return p.openTool(course.PlayTool, argumentOr(args, app.PlayPattern), source)
	})
	p.addSourceFlags(command, &source)
	return command
}

// openTool opens the interface at a tool, with the SOURCE of some name.
func (p *program) openTool(tool course.Tool, name string, source sourceFlags) error {
	pattern, err := p.readSource(name, source)
	if err != nil {
		return err
	}
	p.options.Tool = tool
	p.options.Pattern = &pattern
	return p.openCourse(firstChapter)
}

// openParticles opens the interface at the particle sandbox. Without keepSize, the scene takes the size of the window.
func (p *program) openParticles(setup particlescene.Scene, keepSize bool) error {
	p.options.Tool = course.ParticlesTool
	p.options.Particles = &setup
	p.options.KeepSize = keepSize
	return p.openCourse(firstChapter)
}

// openStart opens the built-in course at a chapter, or at the homework that the flags set.
func (p *program) openStart(command *cobra.Command, chapter string) error {
	err := p.homework.refuseWith(command, "chapter", "short")
	if err != nil {
		return err
	}
	p.options.Homework, err = p.homework.in(nil)
	if err != nil {
		return err
	}
	return p.openCourse(chapter)
}

// openCourse opens the interface with the built-in course, at the chapter of some number or name.
func (p *program) openCourse(chapter string) error {
	builtIn, err := course.BuiltIn()
	if err != nil {
		return err
	}
	found, err := builtIn.Find(chapter)
	if err != nil {
		return usageError{cause: err}
	}
	p.options.Course = builtIn
	p.options.Chapter = found
	return p.runInterface()
}

// runInterface takes over the terminal until the user quits.
func (p *program) runInterface() error {
	_, err := tui.Run(p.options, p.ascii)
	return err
}
