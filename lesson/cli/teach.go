package cli

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// teachCommand writes, checks or opens a teacher's own lesson.
type teachCommand struct {
	program *program
	create  bool
	check   bool
}

func newTeachCommand(p *program) *cobra.Command {
	c := &teachCommand{program: p}
	command := p.newCommand("teach FILE", text.TeachHelp, c.execute)
	command.Flags().BoolVar(&c.create, "new", false, p.localize(text.NewFlag))
	command.Flags().BoolVar(&c.check, "check", false, p.localize(text.CheckFlag))
	p.addHomeworkFlags(command, text.LessonHomeworkFlag)
	return command
}

func (c *teachCommand) execute(command *cobra.Command, args []string) error {
	if err := c.program.homework.refuseWith(command, "new", "check"); err != nil {
		return err
	}
	switch {
	case len(args) == 0, c.create && c.check:
		return usageError{cause: text.TeachUsage.Err()}
	case c.create:
		return c.writeExample(args[0])
	case c.check:
		return c.checkLesson(args[0])
	default:
		return c.openLesson(args[0])
	}
}

// writeExample writes a lesson to start from. It never replaces a file.
func (c *teachCommand) writeExample(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return phrase.About(phrase.Plain(path), text.AlreadyThere.Err())
	}
	example, err := course.Example(c.program.options.Language)
	if err != nil {
		return err
	}
	err = files.Disk{}.Replace(path, func(out io.Writer) error {
		_, err := out.Write(example)
		return err
	})
	if err != nil {
		return err
	}
	return c.program.printResult(text.ExampleMade.With(path))
}

func (c *teachCommand) checkLesson(path string) error {
	chapter, err := course.Open(path)
	if err != nil {
		return err
	}
	if err := course.Check(course.Course{chapter}, tui.CheckFit); err != nil {
		return err
	}
	if advice := course.Advise(course.Course{chapter}); advice != nil {
		if err := c.program.printResult(phrase.Of(advice)); err != nil {
			return err
		}
	}
	return c.program.printResult(phrase.Plain("%v: %v").With(path, text.LessonIsSound.Of(len(chapter.Pages))))
}

func (c *teachCommand) openLesson(path string) error {
	lesson, err := openForClass(path)
	if err != nil {
		return err
	}
	c.program.options.Course = lesson
	c.program.options.Homework, err = c.program.homework.in(lesson)
	if err != nil {
		return err
	}
	return c.program.runInterface()
}

// openForClass reads a teacher's lesson and checks it. A wrong answer must not reach a class, but a long page may: the
// window may be large enough.
func openForClass(path string) (course.Course, error) {
	chapter, err := course.Open(path)
	if err != nil {
		return nil, err
	}
	lesson := course.Course{chapter}
	return lesson, course.Check(lesson, nil)
}
