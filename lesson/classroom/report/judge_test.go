package report

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/patterns/phrase"
)

func expectNote(t *testing.T, g Group, want string) {
	t.Helper()
	if !slices.ContainsFunc(g.Notes, func(note phrase.Phrase) bool { return strings.Contains(note.EN, want) }) {
		t.Errorf("no %q in %v", want, g.Notes)
	}
}

func TestForgedVerdictsCountForNothing(t *testing.T) {
	wrong := drawing(pageAt(drawingPage).World(), "in-place")
	wrong.Verdict = learner.Right
	forger := newSample("Ann", 1).answers(drawingPage, wrong).reads(homework.Chapters...)
	forger.answers(fatePage, learner.Answer{Choice: 2, Verdict: learner.Bet})
	forger.answers(deathsPage, learner.Answer{Verdict: learner.Right})
	forger.notes(deathsPage, learner.Page{Mistakes: learner.Set{"no-births"}})
	forger.notes(drawingPage, learner.Page{Mistakes: learner.Set{"made-up"}})
	forger.with(learner.Record{Solved: learner.Set{"still-4"}, Practice: map[string]learner.Practice{"dead": {Proved: true}}})
	g := reportOn(t, forger).Groups[0]
	p := g.Pupils[0]
	if len(p.Answers) != 3 || p.Right() != 0 || p.Mastered || len(p.Solved) != 0 || p.Finished() {
		t.Errorf("got %+v", p)
	}
	if !maps.Equal(p.Mistakes, map[string]int{"in-place": 1}) {
		t.Errorf("got mistakes %v", p.Mistakes)
	}
	expectNote(t, g, "do not bear out")
}

func TestEvidenceCountsWithNoVerdict(t *testing.T) {
	g := reportOn(t, smallClass()[0]).Groups[0]
	p := g.Pupils[0]
	if len(p.Answers) != 3 || p.Right() != 3 || !p.Mastered || !p.Solved.Has("still-4") || !p.Finished() || len(g.Notes) != 0 {
		t.Errorf("got %+v, with notes %v", p, g.Notes)
	}
}

func TestBetsCountInNoScore(t *testing.T) {
	g := reportOn(t, newSample("Ann", 1).answers(betPage, learner.Answer{Choice: 1, Verdict: learner.Right})).Groups[0]
	if len(g.Pupils[0].Answers)+len(g.Questions)+len(g.Notes) != 0 {
		t.Errorf("got %+v", g)
	}
}

func TestAnAnswerThatFitsNoQuestionIsToldOf(t *testing.T) {
	g := reportOn(t, newSample("Ann", 1).chooses(fatePage, 99).chooses("survival/gone", 1).chooses("", 1)).Groups[0]
	expectNote(t, g, "3 answers cannot be judged")
}

func TestALessonOfTheTeachersOwn(t *testing.T) {
	own := must(course.Open(writeFile(t, filepath.Join(t.TempDir(), "mine.toml"), must(course.Example(phrase.English)))))
	folder := handIn(t, newSample("Ann", 1).chooses(own.Key()+"/3", 1), newSample("Bo", 2).chooses(own.Key()+"/3", 2))
	expectNote(t, syllabus().OfFiles([]string{folder}).Groups[0], `2 pupils to the lesson "Meet the blinker" are not counted`)

	g := syllabus().with(course.Course{own}).OfFiles([]string{folder}).Groups[0]
	if len(g.Questions) != 1 || len(g.Notes) != 0 {
		t.Fatalf("got %+v", g)
	}
	q := g.Questions[0]
	if q.Words.EN != "How many neighbors does E4 have?" || q.Answered != 2 || q.Right != 1 || q.CommonWrong.EN != "1" {
		t.Errorf("got %+v", q)
	}
}

func TestWhoIsOnePupil(t *testing.T) {
	restored := newSample("Ann", 1).chooses(fatePage, 1)
	restored.Identity = "another"
	for name, c := range map[string]struct {
		second        *sample
		pupils, right int // right is the first pupil's
		note          string
	}{
		"the same file":  {newSample("Ann", 1).chooses(fatePage, 1), 1, 1, "more than once"},
		"more work":      {newSample("Ann", 1).chooses(fatePage, 1).draws(""), 1, 2, "more than once"},
		"another name":   {newSample("Ann B", 1).chooses(fatePage, 1), 1, 1, "the names Ann, Ann B"},
		"another device": {newSample("ＡＮＮ", 2).draws(""), 1, 2, "two or more devices"},
		"a backup":       {restored, 1, 1, "two or more devices"},
		"a namesake":     {newSample("Ann", 2).chooses(fatePage, 2), 2, 1, "different pupils: Ann #1, Ann #2"},
	} {
		t.Run(name, func(t *testing.T) {
			g := reportOn(t, newSample("Ann", 1).chooses(fatePage, 1), c.second).Groups[0]
			if len(g.Pupils) != c.pupils || g.Pupils[0].Right() != c.right || g.Questions[0].Answered != c.pupils {
				t.Errorf("got %+v", g)
			}
			expectNote(t, g, c.note)
		})
	}
}

func TestEveryMistakeHasARemedy(t *testing.T) {
	ids := explain.Diagnosis{Moved: true}.MistakeIDs()
	for _, mistake := range explain.MistakesUnder(engine.Wrap) {
		ids = append(ids, mistake.ID)
	}
	for _, id := range ids {
		if !hasRemedy(id) {
			t.Errorf("%s has none", id)
		}
	}
	for _, r := range remedies {
		if _, known := syllabus().chapter(r.chapter); !known {
			t.Errorf("%s names no chapter", r.id)
		}
	}
}

func TestAChallengeCountsInNoFirstTryScore(t *testing.T) {
	g := reportOn(t, newSample("Ann", 1).answers("challenges/still-4", learner.Answer{Squares: [][2]int{{3, 3}}})).Groups[0]
	if len(g.Pupils[0].Answers)+len(g.Questions) != 0 {
		t.Errorf("got %+v", g.Questions)
	}
}

func TestAReportNeedsNoScreenBesideIt(t *testing.T) {
	var all []phrase.Phrase
	for _, p := range syllabus().pages {
		if verdict, _ := p.Judge(learner.Answer{Choice: 1}); verdict != "" && !p.challenge {
			all = append(all, p.QuoteQuestion(0))
		}
	}
	for _, r := range remedies {
		all = append(all, r.cure)
	}
	onScreen := regexp.MustCompile(`Space|Enter|Tap|○`)
	for _, words := range all {
		if words.EN == "" || words.JA == "" || onScreen.MatchString(words.EN+words.JA) {
			t.Errorf("the report would say %q", words)
		}
	}
}
