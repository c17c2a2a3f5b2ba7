package cli

import (
	"errors"
	"reflect"
	"time"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// carryOnWithin is how long a class that was cut short waits for the same command.
const carryOnWithin = 45 * time.Minute

// chooseClass returns the class to carry on, or else a new one that has only its lesson, and no ID.
func (c *classCommand) chooseClass(args []string) (journal.Contents, error) {
	lesson, err := checkedBundle(args)
	if err != nil {
		return journal.Contents{}, err
	}
	wanted := journal.Header{Lesson: lesson, Short: c.program.options.Short}
	kept, found := c.findKept(wanted)
	switch {
	case found:
		return kept, journal.CheckIdle(c.root, kept.ID)
	case c.resume && lesson != nil:
		return kept, text.NoClassOfLesson.With(args[0]).Err()
	case c.resume:
		return kept, text.NoClassToContinue.Err()
	default:
		return journal.Contents{Header: wanted}, nil
	}
}

// checkedBundle returns the LESSON in args, or nil if there is none.
func checkedBundle(args []string) (*course.Bundle, error) {
	if len(args) == 0 {
		return nil, nil
	}
	if _, err := openForClass(args[0]); err != nil {
		return nil, err
	}
	return course.NewBundle(args[0])
}

// findKept returns the class that the flags say to carry on, if there is one. It warns of any that it cannot read.
func (c *classCommand) findKept(wanted journal.Header) (journal.Contents, bool) {
	if c.fresh {
		return journal.Contents{}, false
	}
	for kept, err := range journal.All(c.root) {
		sameLesson := reflect.DeepEqual(kept.Lesson, wanted.Lesson)
		switch {
		case !c.resume && time.Since(kept.Active) > carryOnWithin:
			return journal.Contents{}, false
		case err != nil:
			c.program.printError(phrase.Of(err))
		case c.resume && (sameLesson || wanted.Lesson == nil):
			return kept, true
		case sameLesson && kept.Short == wanted.Short:
			return kept, !kept.Stage.Over
		}
	}
	return journal.Contents{}, false
}

func (c *classCommand) listClasses() error {
	classes, damaged := journal.List(c.root)
	if len(classes) == 0 && damaged == nil {
		return c.program.printResult(text.NoClassesKept)
	}
	for _, class := range classes {
		lesson := text.ClassOfCourse
		if class.Lesson != nil {
			lesson = phrase.Plain(phrase.Clean(class.Lesson.Name))
		}
		began := class.Began.Local().Format("2006-01-02 15:04")
		row := phrase.Plain("%v  %v  %v  %v").With(phrase.Clean(class.ID), began, text.PupilsInClass.Of(len(class.Pupils)), lesson)
		if err := c.program.printResult(row); err != nil {
			return err
		}
	}
	return damaged
}

// deleteClasses deletes the class with an ID, or all that it can.
func (c *classCommand) deleteClasses(which string) error {
	ids := []string{which}
	if which == "all" {
		var err error
		ids, err = journal.IDs(c.root)
		if err != nil {
			return err
		}
	}
	if len(ids) == 0 {
		return c.program.printResult(text.NoClassesKept)
	}
	var faults []error
	for _, id := range ids {
		err := journal.Delete(c.root, id)
		if err == nil {
			err = c.program.printResult(text.ClassDeleted.With(phrase.Clean(id)))
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}
