package classroom

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

func TestVoteTalkVoteAgain(t *testing.T) {
	c := newClass(t)
	aiko := c.join("Aiko")
	ben := c.join("")
	stream := c.listen(aiko)
	c.hear(stream, protocol.Stage{})
	expect(t, "with no poll", aiko.Vote(t.Context(), protocol.Ballot{}, learner.Answer{Choice: 1}), protocol.ErrClosed)

	c.Show(polling(round1, protocol.Voting))
	before := c.Pupils()
	version := c.Version()
	must(t, aiko.Vote(t.Context(), round1, learner.Answer{Choice: 1}))
	must(t, aiko.Vote(t.Context(), round1, learner.Answer{Choice: 2, Verdict: learner.Right, Given: time.Unix(1, 0)}))
	must(t, ben.Vote(t.Context(), round1, learner.Answer{Choice: 3}))
	expect(t, "another round", ben.Vote(t.Context(), round2, learner.Answer{Choice: 1}), protocol.ErrClosed)
	if c.Version() == version || len(before[0].Votes) != 0 {
		t.Error("the version stood still, or an earlier result changed")
	}

	c.Show(polling(round2, protocol.Voting))
	own := c.hear(stream, c.Stage()).Vote
	if own.Ballot != round1 || own.Answer.Choice != 2 || own.Answer.Verdict != "" || time.Since(own.Answer.Given) > time.Minute {
		t.Errorf("her own vote is %+v", own)
	}
	must(t, aiko.Vote(t.Context(), round2, learner.Answer{Choice: 3}))
	c.Show(polling(round2, protocol.Revealed))
	if own := c.hear(stream, c.Stage()).Vote; own.Ballot != round2 {
		t.Errorf("her latest vote is %+v", own)
	}
	if heard := c.hear(c.listen(c.device()), c.Stage()); heard.Vote != nil {
		t.Errorf("a stranger hears %+v", heard.Vote)
	}
	all := c.Pupils()
	got := [3]int{all[0].Votes[round1].Choice, all[0].Votes[round2].Choice, all[1].Votes[round1].Choice}
	if len(all) != 2 || got != [3]int{2, 3, 3} || len(all[1].Votes) != 1 {
		t.Errorf("the room has %+v", all)
	}
	c.Show(polling(protocol.Ballot{Page: round1.Page, Row: 1, Round: 1}, protocol.Voting))
	if own := c.hear(stream, c.Stage()).Vote; own != nil {
		t.Errorf("on another row she hears %+v", own)
	}
}

func TestALateVoteStoresNothingButARepeatIsAcknowledged(t *testing.T) {
	c := newClass(t)
	p := c.device()
	c.Show(polling(round1, protocol.Voting))
	answer := learner.Answer{Squares: [][2]int{{1, 2}}}
	must(t, p.Vote(t.Context(), round1, answer))
	given := c.Pupils()[0].Votes[round1].Given
	late := protocol.Message{Vote: &protocol.Vote{Ballot: round1}, Record: &learner.Record{Creations: 1}}
	c.SetOver(true)
	expect(t, "once it is over", p.Send(t.Context(), late), protocol.ErrClosed)
	c.Show(polling(round1, protocol.Split))
	expect(t, "at the split", p.Send(t.Context(), late), protocol.ErrClosed)
	expect(t, "a newcomer", c.device().Send(t.Context(), late), protocol.ErrClosed)
	must(t, p.Vote(t.Context(), round1, answer))
	if all := c.Pupils(); len(all) != 1 || all[0].Record.Creations != 0 || !all[0].Votes[round1].Given.Equal(given) {
		t.Errorf("the room has %+v", all)
	}
}

func TestRecordsMergeAndNamesStayOnTheDisk(t *testing.T) {
	c := newClass(t)
	p := c.join("  Aiko \n Sato\x1b")
	must(t, p.Note(t.Context(), learner.Record{Solved: learner.Set{"b"}, Programs: learner.Programs{{Source: "secret"}}}))
	must(t, p.Note(t.Context(), learner.Record{
		Name:   strings.Repeat("x", 41),
		Named:  time.Now().Add(time.Hour),
		Solved: learner.Set{"a"},
		Pages:  map[string]learner.Page{"p": {Drawing: "secret"}},
	}))
	if record := c.Pupils()[0].Record; record.Name != "" || strings.Join(record.Solved, "") != "ab" {
		t.Errorf("the room has %+v", record)
	}
	classes, err := journal.List(c.root)
	must(t, err)
	if name := classes[0].Pupils[0].Record.Name; !strings.HasPrefix(name, "Aiko Sato") || strings.Contains(name, "\x1b") {
		t.Errorf("the name is %q", name)
	}
	data, err := os.ReadFile(filepath.Join(c.root, "classes", c.id, "journal.jsonl"))
	if err != nil || strings.Contains(string(data), p.Token) || strings.Contains(string(data), "secret") {
		t.Errorf("the file holds %s, %v", data, err)
	}
}

func TestAPupilIsPresentWhileADeviceListensAndCountsOnce(t *testing.T) {
	c := newClass(t)
	p := c.join("")
	var streams []*classtest.Stream
	for range streamsPerPupil + 1 {
		streams = append(streams, c.listen(p))
	}
	_, err := streams[0].Await(func(protocol.Stage) bool { return false })
	expect(t, "the oldest stream", err, io.EOF)
	must(t, p.Join(t.Context(), ""))
	if all := c.Pupils(); len(all) != 1 || !all[0].Present {
		t.Errorf("the room has %+v", all)
	}
	version := c.Version()
	for _, stream := range streams {
		stream.Close()
	}
	eventually(t, "the pupil left", func() bool { return !c.Pupils()[0].Present && c.Version() != version })
}

func TestDevicesHearTheEndBeforeThePortCloses(t *testing.T) {
	c := newClass(t)
	stream := c.listen(c.join(""))
	c.SetOver(true)
	must(t, c.stop())
	c.hear(stream, protocol.Stage{Over: true})
}

// A copy of the folder, taken while answers pour in, is what a kill at that moment would leave.
func TestARestartLosesNoAcknowledgedAnswer(t *testing.T) {
	c := newClass(t)
	c.Show(polling(round1, protocol.Voting))
	pupils := make([]*classtest.Pupil, 40)
	acknowledged := make([]atomic.Int64, len(pupils))
	var voting sync.WaitGroup
	for i := range pupils {
		pupils[i] = c.join("")
	}
	for i, p := range pupils {
		voting.Go(func() {
			for choice := 1; choice < 50 && p.Vote(t.Context(), round1, learner.Answer{Choice: choice}) == nil; choice++ {
				acknowledged[i].Store(int64(choice))
			}
		})
	}
	var least []int
	for i := range pupils {
		eventually(t, "a pupil voted", func() bool { return acknowledged[i].Load() > 3 })
	}
	for i := range pupils {
		least = append(least, int(acknowledged[i].Load()))
	}
	root := t.TempDir()
	file := filepath.Join("classes", c.id, "journal.jsonl")
	data, err := os.ReadFile(filepath.Join(c.root, file))
	must(t, err)
	must(t, os.MkdirAll(filepath.Join(root, filepath.Dir(file)), 0o700))
	must(t, os.WriteFile(filepath.Join(root, file), data, 0o600))
	voting.Wait()

	j, kept, err := journal.Open(root, c.id, 0)
	must(t, err)
	again := serve(t, root, j, kept)
	for i, p := range pupils {
		p.Address = again.address
		if got := again.hear(again.listen(p), c.Stage()).Vote.Answer.Choice; got < least[i] {
			t.Errorf("pupil %d has vote %d, but %d was acknowledged", i, got, least[i])
		}
		must(t, p.Join(t.Context(), ""))
	}
	if len(again.Pupils()) != len(pupils) {
		t.Errorf("%d pupils", len(again.Pupils()))
	}
}

func TestNothingIsAcknowledgedWhileTheDiskFails(t *testing.T) {
	c := newClass(t)
	obstacle := filepath.Join(c.root, "classes")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	p := c.device()
	for range 2 {
		expect(t, "joining", p.Join(t.Context(), "Aiko"), classtest.Status(http.StatusServiceUnavailable))
	}
	if c.Trouble() == nil || len(c.Pupils()) != 1 {
		t.Errorf("trouble %v, with %d pupils", c.Trouble(), len(c.Pupils()))
	}
	version := c.Version()
	must(t, os.Remove(obstacle))
	eventually(t, "the trouble passed", func() bool { return c.Trouble() == nil && c.Version() != version })
	if classes, err := journal.List(c.root); err != nil || classes[0].Pupils[0].Record.Name != "Aiko" {
		t.Errorf("the disk has %+v, %v", classes, err)
	}
}
