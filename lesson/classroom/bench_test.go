package classroom

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

// BenchmarkClass has 300 pupils, each with a stream open, vote at the same instant. The devices share its processor.
func BenchmarkClass(b *testing.B) {
	b.Run("votes", func(b *testing.B) { benchmarkClass(b, nil) })
	record := learner.Record{Pages: map[string]learner.Page{}}
	for i := range 50 {
		answer := learner.Answer{Given: time.Now().UTC(), Squares: [][2]int{{1, 2}, {3, 4}, {5, 6}}, Verdict: learner.Wrong}
		record.Pages[fmt.Sprint("survival/page-", i)] = learner.Page{First: &answer}
	}
	b.Run("with records", func(b *testing.B) { benchmarkClass(b, &record) })
}

func benchmarkClass(b *testing.B, record *learner.Record) {
	c := newClass(b)
	pupils := make([]*classtest.Pupil, 300)
	for i := range pupils {
		pupils[i] = c.join(fmt.Sprint("Pupil ", i))
		stream := c.listen(pupils[i])
		go func() { _, _ = stream.Await(func(protocol.Stage) bool { return false }) }()
	}
	var shown, acknowledged []time.Duration
	ballot := round1
	for b.Loop() {
		ballot.Round++
		c.Show(polling(ballot, protocol.Voting))
		message := protocol.Message{Vote: &protocol.Vote{Ballot: ballot, Answer: learner.Answer{Choice: 1}}, Record: record}
		if record != nil {
			record.Creations++
		}
		took := make([]time.Duration, len(pupils))
		start := time.Now()
		var voting sync.WaitGroup
		for i, p := range pupils {
			voting.Go(func() {
				if err := p.Send(b.Context(), message); err != nil {
					b.Error(err)
				}
				took[i] = time.Since(start)
			})
		}
		shown = append(shown, watchVotes(b, c, ballot, start)...)
		voting.Wait()
		acknowledged = append(acknowledged, took...)
	}
	report(b, "version", shown)
	report(b, "ack", acknowledged)
}

// watchVotes polls as a teacher's screen does, and returns how long after the start each pupil's vote showed.
func watchVotes(b *testing.B, room protocol.Room, ballot protocol.Ballot, start time.Time) []time.Duration {
	var shown []time.Duration
	seen := -1
	for total := len(room.Pupils()); len(shown) < total && !b.Failed(); time.Sleep(time.Millisecond) {
		version := room.Version()
		if version == seen {
			continue
		}
		seen = version
		voted := slices.DeleteFunc(room.Pupils(), func(p protocol.Pupil) bool { return p.Votes[ballot].Choice == 0 })
		shown = append(shown, slices.Repeat([]time.Duration{time.Since(start)}, len(voted)-len(shown))...)
	}
	return shown
}

func report(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-max-ms")
}
