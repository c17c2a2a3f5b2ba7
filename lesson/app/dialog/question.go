package dialog

import (
	"errors"

	"lifelesson/lesson/app/screen"
	"lifelesson/patterns/format"
)

// AskOrReport deals with a failure to read a pattern. If its grid is in doubt, the learner picks a way to read it again.
func AskOrReport(host screen.Host, err error, readAgain func(format.Options)) {
	question, inDoubt := errors.AsType[*format.Question](err)
	if !inDoubt {
		screen.Report(host, err)
		return
	}
	var items []Item
	for _, answer := range question.Answers {
		items = append(items, Item{Label: answer.Meaning, Do: func() { readAgain(format.Options{Alive: answer.Alive}) }})
	}
	OpenList(host, question.Title, items)
}
