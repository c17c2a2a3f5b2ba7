package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

func (p *program) teach() *cobra.Command {
	var create, check bool
	command := p.command("teach FILE", text.TeachHelp, func(_ *cobra.Command, args []string) error {
		if len(args) == 0 || create && check {
			return usageError{text.TeachUsage.Err()}
		}
		if create {
			return p.writeExample(args[0])
		}
		chapter, err := course.Open(args[0])
		if err != nil {
			return err
		}
		p.options.Course = course.Course{chapter}
		if check {
			if err = course.Check(p.options.Course, tui.CheckFit); err == nil {
				_, err = fmt.Fprintln(p.stdout, p.say(phrase.Plain("%v: %v").With(args[0], text.LessonIsSound.Of(len(chapter.Pages)))))
			}
			return err
		}
		// A wrong answer must not reach a class, but a long page may: the window may be large enough.
		if err := course.Check(p.options.Course, nil); err != nil {
			return err
		}
		return p.runInterface()
	})
	command.Flags().BoolVar(&create, "new", false, p.say(text.NewFlag))
	command.Flags().BoolVar(&check, "check", false, p.say(text.CheckFlag))
	return command
}

func (p *program) writeExample(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return phrase.About(phrase.Plain(path), text.AlreadyThere.Err())
	}
	example, err := course.Example(p.options.Language)
	if err != nil {
		return err
	}
	err = files.Disk{}.Replace(path, func(w io.Writer) error {
		_, err := w.Write(example)
		return err
	})
	if err == nil {
		_, err = fmt.Fprintln(p.stdout, p.say(text.ExampleMade.With(path)))
	}
	return err
}
