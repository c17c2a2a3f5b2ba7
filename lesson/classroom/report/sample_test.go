package report

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/course"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/learner"
	"lifelesson/patterns/phrase"
)

const (
	fatePage    = "survival/fate-d4" // its first choice is right, and its second is "too lonely"
	deathsPage  = "survival/find-deaths"
	drawingPage = "predict/warm-up"
	provePage   = "predict/prove-it"
	betPage     = "edges/wrap-lifespan"
)

var (
	monday   = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	homework = handin.Homework{Chapters: []string{"survival", "birth", "step", "predict"}, Challenges: []string{"still-4"}}
	syllabus = sync.OnceValue(func() Syllabus { return must(NewSyllabus(nil)) })
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pageAt(key string) page { return syllabus().pages[syllabus().places[key]] }

// sample is a pupil's record as a test builds it up.
type sample struct {
	learner.Record

	clock time.Time // of its answers, which differs between devices
}

// newSample starts the record on some device.
func newSample(name string, device int) *sample {
	return &sample{
		Record: learner.Record{Name: name, Identity: learner.ID(fmt.Sprintf("device%04d", device))},
		clock:  monday.Add(time.Duration(device) * time.Second),
	}
}

func (s *sample) with(more learner.Record) *sample {
	s.Record = s.Merge(more)
	return s
}

func (s *sample) notes(key string, page learner.Page) *sample {
	return s.with(learner.Record{Pages: map[string]learner.Page{key: page}})
}

func (s *sample) answers(key string, answer learner.Answer) *sample {
	answer.Given = s.clock
	return s.notes(key, learner.Page{First: &answer})
}

func (s *sample) chooses(key string, choice int) *sample {
	return s.answers(key, learner.Answer{Choice: choice})
}

func (s *sample) reads(chapters ...string) *sample {
	for _, key := range chapters {
		s.with(learner.Record{Chapters: map[string]learner.Chapter{key: {Done: true}}})
	}
	return s
}

// drawing returns the generation after w as a mistake gives it or, for no mistake, as it is.
func drawing(w *engine.World, mistake string) learner.Answer {
	next := w.After(1)
	if i := slices.IndexFunc(explain.Mistakes, func(m explain.Mistake) bool { return m.ID == mistake }); i >= 0 {
		next = explain.Mistakes[i].Next(w)
	}
	return course.AnswerOf(engine.Differences(w.Blank(), next))
}

func (s *sample) draws(mistake string) *sample {
	return s.answers(drawingPage, drawing(pageAt(drawingPage).World(), mistake))
}

// practices tries one board with each mistake.
func (s *sample) practices(mistakes ...string) *sample {
	practice := learner.Practice{Seed: uint64(s.clock.Unix())}
	for i, mistake := range mistakes {
		board, position := explain.PracticeBoard(engine.Dead, practice.Seed, practice.Next)
		answer := drawing(board, mistake)
		practice = practice.After(learner.Try{Seed: practice.Seed, Position: position, Squares: answer.Squares}, mistake == "")
		if i == 0 {
			s.answers(provePage, answer)
		}
	}
	return s.with(learner.Record{Practice: map[string]learner.Practice{"dead": practice}})
}

func (s *sample) solvesStill4() *sample {
	block := learner.Answer{Squares: [][2]int{{3, 3}, {4, 3}, {3, 4}, {4, 4}}}
	return s.notes("challenges/still-4", learner.Page{Solution: &block}).with(learner.Record{Solved: learner.Set{"still-4"}})
}

func (s *sample) file() []byte {
	var out bytes.Buffer
	if err := handin.New(s.Record, homework, s.clock).Write(&out); err != nil {
		panic(err)
	}
	return out.Bytes()
}

func writeFile(tb testing.TB, path string, data []byte) string {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// handIn returns a folder with a file for each record.
func handIn(tb testing.TB, samples ...*sample) string {
	tb.Helper()
	folder := tb.TempDir()
	for i, s := range samples {
		writeFile(tb, filepath.Join(folder, fmt.Sprintf("%04d.json", i)), s.file())
	}
	return folder
}

func reportOn(t *testing.T, samples ...*sample) Report {
	t.Helper()
	r := syllabus().OfFiles([]string{handIn(t, samples...)})
	if len(r.Groups) != 1 || len(r.Skipped) != 0 {
		t.Fatalf("got %+v", r)
	}
	return r
}

func written(t *testing.T, r Report, format Format, language phrase.Language) string {
	t.Helper()
	var out bytes.Buffer
	if err := format(r, &out, language); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// smallClass has a little of everything.
func smallClass() []*sample {
	program := learner.Page{Mistakes: learner.Set{"crash", "in-place"}}
	return []*sample{
		newSample("Ann", 1).chooses(fatePage, 1).draws("").practices("", "").reads(homework.Chapters...).solvesStill4(),
		newSample("Ann", 1).chooses(fatePage, 1),
		newSample("Bo", 2).chooses(fatePage, 2).draws("in-place").practices("in-place", "", "").reads("survival"),
		newSample("山田 花子", 3).chooses(fatePage, 2).draws("in-place").practices("no-diagonals").reads("survival", "step"),
		newSample("Kim", 4).chooses(fatePage, 3).draws("").notes(learner.ProgramPage, program).reads(homework.Chapters...),
		newSample("Kim", 5).chooses(fatePage, 1).chooses("computer/and", 2).chooses("lesson:mine/2", 1),
		newSample("とてもとても長い名前をつけた六年三組の人", 6).chooses(betPage, 1),
	}
}
