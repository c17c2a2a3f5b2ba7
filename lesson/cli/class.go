package cli

import (
	"cmp"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"lifelesson/lesson/app"
	"lifelesson/lesson/classroom"
	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/course"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/lesson/tui"
	"lifelesson/lesson/web/page"
	"lifelesson/patterns/phrase"
)

// classCommand shows a lesson to a class whose devices answer back, or looks after the classes that are kept.
type classCommand struct {
	program *program
	root    string // the folder of saved work

	listen        *classroom.Endpoint // nil unless it is given
	chapter       string
	fresh, resume bool
	list          bool
	remove        *string

	// Tests replace these two.
	webPage func(*cobra.Command, []string) (page.Page, error)
	show    func(options app.Options, ascii bool) (quit bool, err error)
}

func newClassCommand(p *program) *cobra.Command {
	return (&classCommand{program: p, webPage: p.webPage, show: tui.Run}).command()
}

func (c *classCommand) command() *cobra.Command {
	p := c.program
	c.chapter = firstChapter
	command := p.newCommand("class [LESSON]", text.ClassHelp, c.execute)
	flags := command.Flags()
	flags.Var(optional(&c.listen, "HOST:PORT", classroom.ParseEndpoint), "listen", p.localize(text.ListenFlag))
	flags.Var(anyText(&c.chapter), "chapter", p.localize(text.ChapterFlag))
	flags.BoolVar(&p.options.Short, "short", false, p.localize(text.ShortFlag))
	flags.BoolVar(&c.fresh, "new", false, p.localize(text.NewClassFlag))
	flags.BoolVar(&c.resume, "continue", false, p.localize(text.ContinueClassFlag))
	flags.BoolVar(&c.list, "list", false, p.localize(text.ListClassesFlag))
	anyID := func(id string) (string, error) { return id, nil }
	flags.Var(optional(&c.remove, "ID", anyID), "delete", p.localize(text.DeleteClassFlag))
	return command
}

func (c *classCommand) execute(command *cobra.Command, args []string) error {
	if c.isMuddled(args) {
		return usageError{cause: text.ClassUsage.Err()}
	}
	var err error
	c.root, err = store.UserFolder().Root()
	switch {
	case err != nil:
		return text.NoClassFolder.With(phrase.Of(err)).Err()
	case c.list:
		return c.listClasses()
	case c.remove != nil:
		return c.deleteClasses(*c.remove)
	default:
		return c.teach(command, args)
	}
}

// isMuddled reports whether the arguments ask for more than one thing.
func (c *classCommand) isMuddled(args []string) bool {
	teaches := len(args) > 0 || c.listen != nil || c.fresh || c.resume
	deletes := c.remove != nil
	return c.fresh && c.resume || c.list && deletes || teaches && (c.list || deletes)
}

func (c *classCommand) teach(command *cobra.Command, args []string) error {
	class, err := c.chooseClass(args)
	if err != nil {
		return err
	}
	if err := c.setLesson(class.Header); err != nil {
		return err
	}
	endpoint := c.endpoint(class)
	if err := endpoint.Check(); err != nil { // before a build that may take a minute
		return err
	}
	webPage, err := c.webPage(command, nil)
	if err != nil {
		return err
	}
	if class.Lesson != nil {
		webPage.Settings.Lesson = class.Lesson
		webPage.Title = c.program.options.Course[0].Title
	}
	server, err := c.open(class, endpoint, webPage)
	if err != nil {
		return err
	}
	return c.run(server)
}

// setLesson gives the teacher's screen the very lesson that the class keeps, and that the devices get.
func (c *classCommand) setLesson(class journal.Header) error {
	lesson, err := courseOf(class.Lesson)
	if err != nil {
		return err
	}
	chapter, err := lesson.Find(c.chapter)
	if err != nil {
		return usageError{cause: err}
	}
	c.program.options.Course = lesson
	c.program.options.Chapter = chapter
	c.program.options.Short = class.Short
	return nil
}

func courseOf(lesson *course.Bundle) (course.Course, error) {
	if lesson == nil {
		return course.BuiltIn()
	}
	chapter, err := lesson.Open()
	return course.Course{chapter}, err
}

// endpoint returns where to listen. A class that is carried on keeps its port, unless --listen names one.
func (c *classCommand) endpoint(class journal.Contents) classroom.Endpoint {
	if c.listen == nil {
		return classroom.Endpoint{Port: cmp.Or(class.Port, classroom.DefaultPort)}
	}
	return classroom.Endpoint{Host: c.listen.Host, Port: cmp.Or(c.listen.Port, class.Port)}
}

// open opens the port, and says so.
func (c *classCommand) open(class journal.Contents, endpoint classroom.Endpoint, webPage page.Page) (*classroom.Server, error) {
	port, err := classroom.Listen(endpoint)
	if err != nil {
		return nil, err
	}
	j, kept, err := c.openJournal(class, port.Number)
	if err != nil {
		port.Close()
		return nil, err
	}
	server, err := classroom.Serve(port, j, kept, webPage)
	if err != nil {
		return nil, err
	}
	server.SetOver(false)
	if class.ID != "" {
		c.program.printError(text.ClassCarriesOn.With(kept.ID, text.PupilsInClass.Of(len(kept.Pupils))))
	}
	addresses := server.Addresses()
	c.program.printError(text.PortIsOpen.With(port.Number, addresses[0]))
	for _, address := range addresses[1:] {
		c.program.printError(text.AlsoOpenAt.With(address))
	}
	return server, nil
}

func (c *classCommand) openJournal(class journal.Contents, port int) (*journal.Journal, journal.Contents, error) {
	if class.ID != "" {
		return journal.Open(c.root, class.ID, port)
	}
	class.Code = classroom.NewCode()
	class.Port = port
	class.Began = time.Now().UTC()
	return journal.Create(c.root, class.Header)
}

// run shows the lesson. Only the teacher's own quit ends the class: after anything else it waits to be carried on.
func (c *classCommand) run(server *classroom.Server) error {
	c.program.options.Room = server
	quit, err := c.show(c.program.options, c.program.ascii)
	if quit {
		server.SetOver(true)
	}
	if unsaved := server.Close(); unsaved != nil {
		return errors.Join(err, text.ClassNotStored.With(phrase.Of(unsaved)).Err())
	}
	switch {
	case !quit:
		return err
	case len(server.Pupils()) == 0:
		return cmp.Or(err, c.program.printResult(text.NobodyJoined))
	default:
		return cmp.Or(err, c.program.printResult(text.ClassIsOver))
	}
}
