package class

import (
	"slices"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/screen"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// Pupil is the lesson on a pupil's device.
type Pupil struct {
	app    App
	outbox *outbox

	stage protocol.Stage
	heard bool // an update has come
	lost  bool // none has since the line was last lost

	// The place that was last followed, and what the app then called it.
	followed, arrived string
	cure              string // the stage's, as it was then

	ballot ballot
}

// NewPupil joins a class. The token is the pupil's own, and the same after a reload. Until mine reports false, the
// learner's record is that pupil's.
func NewPupil(app App, line protocol.Line, token string, mine func() bool) *Pupil {
	p := &Pupil{app: app, outbox: &outbox{app: app, line: line, token: token, mine: mine}}
	line.Listen(token, p.hear, func() { p.lost = true })
	return p
}

func (p *Pupil) hear(update protocol.Update) {
	switch stage := update.Stage; {
	case stage.Over && !p.stage.Over:
		p.app.Notify(text.ClassHasEnded)
	case stage.OwnPace && !p.stage.OwnPace:
		p.app.Notify(text.FreeToGo)
	case stage != p.stage && stage.Poll.Phase != protocol.Split: // whatever was said was about the stage before
		p.app.Notify(phrase.Phrase{})
	}
	p.stage = update.Stage
	p.heard = true
	p.lost = false
	// While the vote is open, an update may be older than the last vote that was stored.
	if stage := update.Stage; stage.Poll.Phase != protocol.Voting || p.outbox.stored(questionOf(stage.Poll.Ballot)) == nil {
		p.outbox.learn(update.Vote)
	}
}

// Following reports whether the teacher turns the pages.
func (p *Pupil) Following() bool { return !p.stage.OwnPace && !p.stage.Over && !p.outbox.shutOut }

// waiting reports whether the lesson has yet to begin.
func (p *Pupil) waiting() bool { return p.Following() && p.stage.Place == "" }

// Update goes where the teacher is, and sends what is new.
func (p *Pupil) Update() {
	switch {
	case p.stage.Place == "":
	case p.Following():
		p.follow()
	case p.cure != "": // its screen has no way out
		p.goTo(p.followed, "")
	case p.followed != "":
	case p.app.Continue(): // the class is at its own pace, and this pupil has come back
		p.followed = p.stage.Place
	default:
		p.follow()
	}
	p.noteFinished()
	p.followPoll()
	p.outbox.send()
}

func (p *Pupil) follow() {
	cure := p.stage.Cure
	if !p.Following() {
		cure = ""
	}
	if p.followed != p.stage.Place || p.arrived != p.app.Place() || p.cure != cure {
		p.goTo(p.stage.Place, cure)
	}
}

func (p *Pupil) goTo(place, cure string) {
	went := p.app.GoTo(place)
	if !went {
		return
	}
	p.followed = place
	p.arrived = p.app.Place()
	p.cure = cure
	p.ballot = ballot{}
	p.openCure()
}

// noteFinished ticks each chapter that the class has finished, if the pupil was there for any of it.
func (p *Pupil) noteFinished() {
	for i, chapter := range p.app.Course() {
		progress := chapter.Progress(p.app.Record())
		if p.stage.Finished.Has(i) && len(progress.Reached) > 0 && !progress.Done {
			p.app.Note(learner.Record{Chapters: map[string]learner.Chapter{chapter.Key(): {Done: true}}})
		}
	}
}

// Show says what the pupil is waiting for, or what became of their vote.
func (p *Pupil) Show(view *scene.View) {
	s := view.Scene
	if page, voting := p.voting(); voting {
		p.showBallot(s, page)
	} else if p.waiting() {
		showWaiting(s, p.heard)
	}
	if (p.lost || p.outbox.failures > 0) && !p.stage.Over {
		addStatus(s, scene.Status{Kind: scene.WarningStatus, Words: text.Offline})
	}
}

// showWaiting keeps only the pictures of the first page.
func showWaiting(s *scene.Scene, joined bool) {
	*s = scene.Scene{Header: scene.Header{Chip: text.ClassChip}, Boards: s.Boards, Fields: s.Fields}
	for i := range s.Boards {
		s.Boards[i].Cursor = nil
	}
	if !joined {
		s.Say(scene.Telling, text.Joining)
		return
	}
	s.Say(scene.Right, text.YouAreIn)
	s.Say(scene.Telling, text.StartsSoon)
}

// Actions leaves out whatever would show a verdict that is being held back.
func (p *Pupil) Actions(screens []screen.Action) []screen.Action {
	if page, voting := p.voting(); voting {
		harmful := func(a screen.Action) bool {
			return a.ID != action.CodeLanguage && (a.ID != action.Move || !page.HasCursor())
		}
		return append(p.ballotActions(page), slices.DeleteFunc(screens, harmful)...)
	}
	if p.waiting() {
		return nil
	}
	if page, ok := p.app.Page(); ok && page.Showing && p.ballot.revealed { // they would ask the question again
		return without(screens, action.Back, action.Reset)
	}
	return screens
}

// Point takes what would answer a question that is being voted on.
func (p *Pupil) Point(pointer action.Pointer) (taken bool) {
	page, voting := p.voting()
	if voting {
		p.pointAtBallot(page, pointer)
	}
	return voting || p.waiting()
}
