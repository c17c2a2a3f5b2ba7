package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"lifelesson/lesson/course"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web"
	"lifelesson/lesson/web/page"
	"lifelesson/patterns/files"
)

const defaultWebPage = "lesson.html"

// webCommand writes the course, or a teacher's lesson, as a web page.
type webCommand struct {
	program *program
	output  outputFlags
}

func newWebCommand(p *program) *cobra.Command {
	c := &webCommand{program: p}
	command := p.newCommand("web [LESSON]", text.WebHelp, c.execute)
	command.Flags().BoolVar(&p.options.Short, "short", false, p.localize(text.ShortFlag))
	p.addHomeworkFlags(command, text.HomeworkFlag)
	p.addOutputFlags(command, &c.output, text.WebOutputFlag)
	return command
}

func (c *webCommand) execute(command *cobra.Command, args []string) error {
	if err := c.program.homework.refuseWith(command, "short"); err != nil {
		return err
	}
	c.output.path = cmp.Or(c.output.path, defaultWebPage)
	if !handout.IsWorksheet(c.output.path) {
		return usageError{cause: text.WebNotHTML.With(c.output.path).Err()}
	}
	if err := c.program.checkReplace(c.output, argumentOr(args, ""), isWebPage); err != nil {
		return err
	}
	webPage, err := c.program.webPage(command, args)
	if err != nil {
		return err
	}
	if err := (files.Disk{}).Replace(c.output.path, webPage.Write); err != nil {
		return err
	}
	return c.program.printResult(text.WebMade.With(c.output.path))
}

func isWebPage(_ string, head []byte) bool { return page.LooksSaved(head) }

// webPage returns the page for the LESSON in args, or for the course if there is none.
func (p *program) webPage(command *cobra.Command, args []string) (page.Page, error) {
	webPage := page.Page{Settings: web.Settings{Short: p.options.Short}, Title: text.PageTitle, Language: p.options.Language}
	if command.Flags().Changed("lang") {
		webPage.Settings.Language = p.options.Language.String()
	}
	if p.options.Theme != scene.Auto {
		webPage.Settings.Theme = p.options.Theme.String()
	}
	var lesson course.Course
	var err error
	if len(args) > 0 {
		lesson, err = openForClass(args[0])
		if err != nil {
			return page.Page{}, err
		}
		webPage.Title = lesson[0].Title
		webPage.Settings.Lesson, err = course.NewBundle(args[0])
		if err != nil {
			return page.Page{}, err
		}
	}
	webPage.Settings.Homework, err = p.homework.in(lesson)
	if err != nil {
		return page.Page{}, err
	}
	webPage.Program, err = p.loadBrowserProgram(command.Context())
	return webPage, err
}

// loadBrowserProgram gets the program for a page. If that takes a build, a terminal shows its progress.
func (p *program) loadBrowserProgram(ctx context.Context) (page.Program, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt) // so that the build's folder is removed
	defer stop()
	terminal := terminalOrDiscard(p.stderr)
	var line *progressLine
	browserProgram, err := page.Load(ctx, p.source, func(done, total int) {
		if line == nil {
			fmt.Fprintln(terminal, p.localize(text.WebBuilding))
			line = newProgressLine(terminal, total, p.ascii)
		}
		line.update(done)
	})
	if line != nil {
		line.clear()
	}
	if ctx.Err() != nil {
		return page.Program{}, errInterrupted
	}
	return browserProgram, err
}
