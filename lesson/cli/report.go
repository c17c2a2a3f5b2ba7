package cli

import (
	"cmp"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"lifelesson/lesson/classroom/report"
	"lifelesson/lesson/course"
	"lifelesson/lesson/store"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// reportCommand says what pupils' work shows.
type reportCommand struct {
	program *program
	json    bool
	class   string // empty for all
	output  outputFlags
}

func newReportCommand(p *program) *cobra.Command {
	c := &reportCommand{program: p}
	command := p.newCommand("report [FILE|FOLDER...]", text.ReportHelp, c.execute)
	command.Args = cobra.ArbitraryArgs
	command.Flags().BoolVar(&c.json, "json", false, p.localize(text.ReportJSONFlag))
	command.Flags().Var(anyText(&c.class), "class", p.localize(text.ReportClassFlag))
	p.addOutputFlags(command, &c.output, text.ReportOutputFlag)
	return command
}

func (c *reportCommand) execute(_ *cobra.Command, args []string) error {
	var lessons, handedIn []string
	for _, path := range args {
		if report.IsLesson(path) {
			lessons = append(lessons, path)
		} else {
			handedIn = append(handedIn, path)
		}
	}
	if c.class != "" && len(handedIn) > 0 {
		return usageError{cause: text.ReportClassAndFiles.Err()}
	}
	if err := c.checkOutput(args); err != nil {
		return err
	}
	syllabus, err := syllabusWith(lessons)
	if err != nil {
		return err
	}
	found, err := c.read(syllabus, handedIn)
	if err == nil {
		err = c.write(found)
	}
	for _, skipped := range found.Skipped { // after the report, which would scroll them away
		c.program.printError(text.ReportSkippedFile.With(skipped.Words()))
	}
	return err
}

func (c *reportCommand) checkOutput(inputs []string) error {
	if c.output.path != "" && report.FormatOf(c.output.path) == nil {
		return usageError{cause: text.ReportBadOutput.With(c.output.path).Err()}
	}
	source := ""
	if i := slices.IndexFunc(inputs, c.isOutput); i >= 0 {
		source = inputs[i]
	}
	return c.program.checkReplace(c.output, source, report.LooksSaved)
}

// isOutput reports whether a path leads to the file that -o names.
func (c *reportCommand) isOutput(path string) bool {
	output, err := files.Disk{}.Stat(c.output.path)
	return err == nil && c.program.isSource(output, path)
}

// syllabusWith returns the syllabus with the teacher's own lessons in some files.
func syllabusWith(paths []string) (report.Syllabus, error) {
	var own course.Course
	for _, path := range paths {
		lesson, err := openForClass(path)
		if err != nil {
			return report.Syllabus{}, err
		}
		if slices.ContainsFunc(own, func(earlier *course.Chapter) bool { return earlier.Key() == lesson[0].Key() }) {
			return report.Syllabus{}, text.ReportSameLesson.With(path).Err()
		}
		own = append(own, lesson...)
	}
	return report.NewSyllabus(own)
}

// read fails if there is nobody to report on. The report then still says what was skipped.
func (c *reportCommand) read(syllabus report.Syllabus, handedIn []string) (report.Report, error) {
	if len(handedIn) > 0 {
		found := syllabus.OfFiles(handedIn)
		// An earlier report that was saved among the files is no fault.
		found.Skipped = slices.DeleteFunc(found.Skipped, func(s report.Skipped) bool { return c.isOutput(s.File) })
		return found, ifEmpty(found, text.ReportNothingRead)
	}
	root, err := store.UserFolder().Root()
	if err != nil {
		return report.Report{}, err
	}
	if c.class != "" {
		found, err := syllabus.OfClass(root, c.class)
		return found, cmp.Or(err, ifEmpty(found, text.ReportEmptyClass))
	}
	found := syllabus.OfComputer(root)
	return found, ifEmpty(found, text.ReportNothingHere)
}

func ifEmpty(found report.Report, fault phrase.Phrase) error {
	if len(found.Groups) == 0 {
		return fault.Err()
	}
	return nil
}

func (c *reportCommand) write(found report.Report) error {
	p := c.program
	if c.output.path != "" {
		write := func(out io.Writer) error { return report.FormatOf(c.output.path)(found, out, p.options.Language) }
		if err := (files.Disk{}).Replace(c.output.path, write); err != nil {
			return err
		}
	}
	switch {
	case c.json:
		return found.WriteJSON(p.stdout, p.options.Language)
	case c.output.path == "":
		return found.WriteText(p.stdout, p.options.Language)
	}
	for _, group := range found.Groups { // a spreadsheet has no place for them
		for _, note := range group.Notes {
			p.printError(note)
		}
	}
	return p.printResult(text.ReportMade.With(c.output.path))
}
