package class

import (
	"encoding/binary"
	"maps"
	"slices"

	"lifelesson/engine"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// sameness is equal for answers that say the same.
type sameness struct {
	choice  int
	squares string
}

func samenessOf(page *course.Page, answer learner.Answer) sameness {
	var squares []byte
	for _, square := range page.SquaresOf(answer) {
		squares = binary.AppendVarint(binary.AppendVarint(squares, int64(square.X)), int64(square.Y))
	}
	return sameness{choice: answer.Choice, squares: string(squares)}
}

// alike counts the answers of each kind.
func alike(page *course.Page, answers []learner.Answer) map[sameness]int {
	counts := map[sameness]int{}
	for _, answer := range answers {
		counts[samenessOf(page, answer)]++
	}
	return counts
}

// showPoll adds to the page's scene what its poll has come to, and returns the words for the header, if any.
func (t *Teacher) showPoll(s *scene.Scene, page Page) phrase.Phrase {
	poll := t.stage.Poll
	answers := t.answers(poll.Ballot)
	q, open := page.Question()
	switch {
	case poll.Phase == "":
		return t.workedOn(page)
	case poll.Phase == protocol.Revealed:
		return t.results.words()
	case open && t.present() > 0:
		putToClass(s, page, q)
		s.Highlight = scene.NoHighlight
		if q.Form == course.DrawingForm {
			retitleDrawing(s)
		}
	}
	switch {
	case open && poll.Phase == protocol.Split:
		t.showSplit(s, page, q, answers)
	case open && poll.Round > 1:
		keepQuestion(s)
		s.Say(scene.Surprise, text.SecondVote)
		return text.VotedAgainOf.With(t.votedAgain(), t.present())
	case q.Form.Gradual():
		return text.AnsweringOf.With(len(answers), t.present())
	}
	return text.AnsweredOf.With(len(answers), t.present())
}

// workedOn says how many have answered on a page that each does alone, if any have.
func (t *Teacher) workedOn(page Page) phrase.Phrase {
	count := 0
	for _, pupil := range t.pupils {
		if pupil.Record.Pages[page.Key].First != nil {
			count++
		}
	}
	if count == 0 {
		return phrase.Phrase{}
	}
	return text.AnsweredOf.With(count, max(t.present(), count))
}

// showSplit shows how the class voted, with no sign of which answer is right.
func (t *Teacher) showSplit(s *scene.Scene, page Page, q course.Question, answers []learner.Answer) {
	keepQuestion(s)
	before := t.answers(roundBefore(t.stage.Poll.Ballot))
	switch q.Form {
	case course.ChoiceForm:
		s.Options = s.Options[:q.Choices]
		for i := range s.Options {
			s.Options[i].Votes = votesFor([]int{i + 1}, answers, before)
		}
	case course.LineForm:
		showLines(s, answers, before)
	case course.SquareForm, course.SquaresForm, course.DrawingForm:
		showSquares(s, page, q, answers)
	}
	if divided(page, answers) {
		s.Say(scene.Surprise, text.ClassDivided)
	}
}

// votesFor counts the votes for any of some choices.
func votesFor(choices []int, answers, before []learner.Answer) *scene.Votes {
	count := func(among []learner.Answer) int {
		return len(slices.DeleteFunc(slices.Clone(among), func(a learner.Answer) bool { return !slices.Contains(choices, a.Choice) }))
	}
	votes := &scene.Votes{Count: count(answers), Of: len(answers)}
	if len(before) > 0 {
		votes.Before = new(count(before))
	}
	return votes
}

// mostLines is how many bars a projector has room for, under the lines of code that they are about.
const mostLines = 4

// showLines marks the lines with the most votes, and gives each a bar. Any others share the last.
func showLines(s *scene.Scene, answers, before []learner.Answer) {
	votes := map[int]*scene.Votes{}
	var lines []int
	for _, line := range s.Listing.Lines {
		v := votesFor([]int{line.Number}, answers, before)
		if v.Count > 0 || v.Before != nil && *v.Before > 0 {
			votes[line.Number] = v
			lines = append(lines, line.Number)
		}
	}
	var others []int
	if len(lines) > mostLines {
		slices.SortStableFunc(lines, func(a, b int) int { return votes[b].Count - votes[a].Count })
		others = lines[mostLines-1:]
		lines = slices.Sorted(slices.Values(lines[:mostLines-1]))
	}
	for _, line := range lines {
		s.Listing.Mark(scene.LitLine, line)
		s.Options = append(s.Options, scene.Option{Label: text.LineNumber.With(line), Numeric: true, Votes: votes[line]})
	}
	if len(others) > 0 {
		s.Options = append(s.Options, scene.Option{Label: text.OtherLines, Numeric: true, Votes: votesFor(others, answers, before)})
	}
}

// showSquares lays everyone's squares over each other.
func showSquares(s *scene.Scene, page Page, q course.Question, answers []learner.Answer) {
	counts := map[engine.Point]int{}
	for _, answer := range answers {
		for _, square := range page.Page().SquaresOf(answer) {
			counts[square]++
		}
	}
	board := &s.Boards[len(s.Boards)-1]
	if q.Form == course.DrawingForm {
		board.World = board.World.Blank()
		board.Title = text.Everyones
		board.Marks = nil
		s.Prose = nil // it asks for a drawing
		s.Legend = nil
	}
	s.Boards[0].LightsNeighbors = false
	board.Shares = maps.Clone(counts)
	for square, count := range counts {
		board.Shares[square] = scene.ShareOf(count, len(answers))
	}
	s.Say(scene.Telling, text.SharesAre)
	if cursor := board.Cursor; cursor != nil {
		s.Say(scene.Inspected, text.ShareOf.With(explain.Name(board.Names, *cursor), counts[*cursor], len(answers)))
	}
}
