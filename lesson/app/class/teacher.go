package class

import (
	"cmp"
	"slices"
	"time"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
)

// lookInterval is how often the teacher's screen looks for new answers.
const lookInterval = 50 * time.Millisecond

// Teacher is the lesson on the projector. It never sees a name.
type Teacher struct {
	app  App
	room protocol.Room

	stage    protocol.Stage // as the pupils have it
	begun    bool           // the first join screen has been left
	ownPace  bool
	polls    map[question]protocol.Poll
	cured    map[string]bool // the pages whose mistakes have been shown
	cure     string          // the ID of the mistake whose small board is open
	finished protocol.Chapters

	version int
	pupils  []protocol.Pupil
	results results
}

// question is a ballot with no round.
type question struct {
	page string
	row  int
}

func questionOf(ballot protocol.Ballot) question { return question{page: ballot.Page, row: ballot.Row} }

// NewTeacher opens the join screen or, for a class that was under way, goes back to where it was.
func NewTeacher(app App, room protocol.Room) *Teacher {
	stage := room.Stage()
	t := &Teacher{
		app: app, room: room, stage: stage, ownPace: stage.OwnPace, version: room.Version(), pupils: room.Pupils(),
		polls: map[question]protocol.Poll{}, cured: map[string]bool{}, finished: stage.Finished,
	}
	t.begun = stage.Place != "" && app.GoTo(stage.Place)
	switch {
	case !t.begun:
		t.showJoin()
	case stage.OwnPace:
		t.showProgress()
	default:
		t.resumePoll(stage.Poll)
	}
	t.look()
	return t
}

func (t *Teacher) resumePoll(poll protocol.Poll) {
	page, ok := t.app.Page()
	if !ok || page.Key != poll.Page {
		return
	}
	t.polls[questionOf(poll.Ballot)] = poll
	page.Ask(poll.Row)
	if poll.Phase == protocol.Revealed {
		page.Reveal()
	}
}

func (t *Teacher) look() { t.app.After(lookInterval, t.look) }

// Update tells the class where the teacher is, and takes in what has come from it.
func (t *Teacher) Update() {
	if _, joining := t.app.Front().(*joinScreen); !joining {
		t.begun = true
	}
	if page, ok := t.app.Page(); !ok || page.Showing {
		t.cure = ""
	}
	stage := protocol.Stage{OwnPace: t.ownPace, Finished: t.finished, Cure: t.cure}
	if t.begun {
		stage.Place = t.app.Place()
		stage.Poll = t.updatePoll()
	}
	if stage != t.stage {
		t.stage = stage
		t.room.Show(stage)
	}
	// After Show, so that a vote that has been acknowledged is in the split.
	if version := t.room.Version(); version != t.version {
		t.version = version
		t.pupils = t.room.Pupils()
	}
	t.judge()
}

// Note is told of all that goes into the teacher's record. A chapter that is done there is done for the class.
func (t *Teacher) Note(record learner.Record) {
	for i, chapter := range t.app.Course() {
		if chapter.Progress(record).Done && !t.ownPace {
			t.finished = t.finished.Plus(i)
		}
	}
}

// present returns how many pupils are there, or have answered and then lost the line.
func (t *Teacher) present() int {
	count := 0
	for _, pupil := range t.pupils {
		if _, voted := pupil.Votes.Standing(t.stage.Poll.Ballot); voted || pupil.Present {
			count++
		}
	}
	return count
}

// Show adds the class's answers.
func (t *Teacher) Show(view *scene.View) {
	s := view.Scene
	status := scene.Status{Kind: scene.ClassStatus, Words: text.PupilCount.Of(t.present())}
	page, ok := t.app.Page()
	switch {
	case t.ownPace && ok && page.Showing:
		status.Words = text.OwnPaceStatus
	case ok && page.Showing:
		status.Words = cmp.Or(t.showPoll(s, page), status.Words)
	}
	addStatus(s, status)
	if t.room.Trouble() != nil {
		addStatus(s, scene.Status{Kind: scene.WarningStatus, Words: text.NotStored})
	}
}

// Actions puts the steps of a poll before the screen's own.
func (t *Teacher) Actions(screens []screen.Action) []screen.Action {
	if page, ok := t.app.Page(); ok && page.Showing && !t.ownPace {
		screens = t.pollActions(page, screens)
	}
	pace := screen.Do(action.Pace, text.OwnPace, t.letGo)
	if t.ownPace {
		pace = screen.Do(action.Pace, text.ShowProgress, t.showProgress)
	}
	return slices.Concat(screens, []screen.Action{
		screen.Do(action.Join, text.ShowJoin, t.showJoin).Ranked(action.Secondary),
		pace.Ranked(action.Secondary),
	})
}

// Point keeps a passing mouse from aiming at an option, which the next press would then choose.
func (t *Teacher) Point(p action.Pointer) (taken bool) {
	_, onOption := p.Target.(action.Option)
	return onOption && (t.stage.Poll.Phase == protocol.Split || t.stage.Poll.Phase == protocol.Voting && p.Gesture != action.Press)
}

func (t *Teacher) showJoin() {
	if _, showing := t.app.Front().(*joinScreen); !showing {
		t.app.Push(&joinScreen{teacher: t})
	}
}

// letGo waits for the end of a vote that has begun, since at their own pace pupils would see its answer.
func (t *Teacher) letGo() {
	if poll := t.stage.Poll; poll.Phase != protocol.Revealed && len(t.answers(poll.Ballot)) > 0 {
		t.app.Notify(text.FinishVote)
		return
	}
	t.ownPace = true
	t.begun = true
	t.showProgress()
}

func (t *Teacher) showProgress() {
	switch t.app.Front().(type) {
	case *progressScreen:
		return
	case *joinScreen:
		t.app.Pop()
	}
	t.app.Push(&progressScreen{teacher: t})
}
