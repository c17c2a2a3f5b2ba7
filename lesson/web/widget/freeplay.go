package widget

import (
	"strconv"

	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
	"lifelesson/patterns/phrase"
)

const mostTallies = 8

// freePlay returns the board with the buttons of its camera, and the panel of what it is doing.
func (f *frame) freePlay(s *scene.Scene, l layout) (stage, side []*dom.Node) {
	board := l.boards[0]
	room := f.window.playStage()
	surface := &Surface{Size: room, Offset: room.Sub(board.Size()).Div(2), Board: board, Zoom: &s.Summary.Zoom}
	camera := dom.Element("div", "camera")
	for _, id := range []action.ID{action.Slower, action.Faster, action.ZoomOut, action.ZoomIn, action.Fit} {
		camera.Add(f.iconButton(id, "camera"))
	}

	summary := s.Summary
	census := dom.Element("ul", "census")
	for _, tally := range summary.Census[:min(len(summary.Census), mostTallies)] {
		count := dom.Element("b", "", dom.Text(phrase.Number(tally.Count).String()))
		census.Add(dom.Element("li", "", f.say("span", "", tally.Name), count))
	}
	facts := dom.Element("div", "summary",
		dom.Element("p", "alive", f.say("b", "", summary.Alive), f.say("span", "", summary.Turnover)),
		f.graph(summary.Trend, peakOf(summary.Trend)),
		f.say("p", "ending", summary.Ending),
		census,
	)
	f.tell(f.in(summary.Ending))
	if !f.moving() {
		f.tell(f.in(summary.Alive))
	}
	prose, _ := f.paragraphs(s)
	if summary.Progress != nil {
		bar := dom.Element("progress", "").Set("value", strconv.FormatFloat(*summary.Progress, 'f', 3, 64))
		facts.Add(bar.Set("aria-label", f.in(text.GoTo)))
	}
	return []*dom.Node{f.board("board-0", surface)}, []*dom.Node{dom.Element("div", "talk", prose, camera, facts, f.legend(s))}
}
