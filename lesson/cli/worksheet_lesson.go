package cli

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"lifelesson/lesson/course"
	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

func isLessonFile(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

// refusePatternFlags fails at the first flag that describes a board.
func refusePatternFlags(flags *pflag.FlagSet) error {
	for _, name := range []string{"edge", "size", "at", "rule", "encoding", "alive", "variants", "seed", "full-keys"} {
		if flags.Changed(name) {
			return text.SheetNotForLesson.With(name).Err()
		}
	}
	return nil
}

// lessonSheet returns the sheet for a lesson file or a chapter, and tells of the pages that it leaves out.
func (c *worksheetCommand) lessonSheet(args []string) (handout.Worksheet, error) {
	chapter, err := c.readChapter(args)
	if err != nil {
		return handout.Worksheet{}, err
	}
	paper := chapter.Paper(c.program.options.Language, c.code)
	c.printOmissions(paper.LeftOut)
	return handout.ForPaper(paper)
}

func (c *worksheetCommand) readChapter(args []string) (*course.Chapter, error) {
	if len(args) > 0 {
		lesson, err := openForClass(args[0])
		if err != nil {
			return nil, err
		}
		return lesson[0], nil
	}
	builtIn, err := course.BuiltIn()
	if err != nil {
		return nil, err
	}
	found, err := builtIn.Find(c.chapter)
	if err != nil {
		return nil, usageError{cause: err}
	}
	return builtIn[found], nil
}

// printOmissions prints a line for each reason, with its pages.
func (c *worksheetCommand) printOmissions(omissions []course.Omission) {
	var reasons []phrase.Phrase
	pages := map[phrase.Phrase][]phrase.Phrase{}
	for _, omission := range omissions {
		if pages[omission.Why] == nil {
			reasons = append(reasons, omission.Why)
		}
		pages[omission.Why] = append(pages[omission.Why], phrase.Plain(strconv.Itoa(omission.Page)))
	}
	for _, why := range reasons {
		note := text.PaperLeftOut.With(pages[why][0], why)
		if len(pages[why]) > 1 {
			note = text.PaperLeftOutMany.With(phrase.List(pages[why]...), why)
		}
		c.program.printError(note)
	}
}
