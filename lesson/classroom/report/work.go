package report

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

// work is what has come from one pupil, not yet judged.
type work struct {
	id       string // of the learner or the device that it came from
	name     string // safe to show
	handedIn time.Time
	record   learner.Record
	homework handin.Homework
	votes    []protocol.Vote
	files    []string

	names   learner.Set // every name that it came under
	copies  int         // how many more pieces of the same learner's work were merged into it
	devices int         // how many more learners or devices were
}

// merge returns all that two pieces of work hold, under the later name.
func (w work) merge(other work) work {
	if cmp.Or(other.handedIn.Compare(w.handedIn), cmp.Compare(other.name, w.name)) > 0 {
		w.name = other.name
		w.handedIn = other.handedIn
	}
	w.record = w.record.Merge(other.record)
	w.homework.Chapters = union(w.homework.Chapters, other.homework.Chapters)
	w.homework.Challenges = union(w.homework.Challenges, other.homework.Challenges)
	w.votes = slices.Concat(w.votes, other.votes)
	w.files = union(w.files, other.files)
	w.names = union(w.names, other.names)
	w.copies += other.copies
	w.devices += other.devices
	return w
}

func union(sets ...[]string) learner.Set {
	all := slices.Concat(sets...)
	slices.Sort(all)
	return slices.Compact(all)
}

// byPupil merges the work of each pupil. It returns lists of namesakes in order of name, with the nameless last.
func byPupil(pieces []work) [][]work {
	byID := map[string]work{}
	for _, piece := range pieces {
		piece.names = learner.Set{piece.name}
		if earlier, seen := byID[piece.id]; seen {
			piece = earlier.merge(piece)
			piece.copies++
		}
		byID[piece.id] = piece
	}
	byName := map[string][]work{}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		key := learner.NameKey(byID[id].name)
		byName[key] = append(byName[key], byID[id])
	}
	var all [][]work
	for _, key := range slices.Sorted(maps.Keys(byName)) {
		if key != "" {
			all = append(all, joinDevices(byName[key]))
		}
	}
	return append(all, byName[""])
}

// joinDevices makes one pupil of some namesakes, unless two of them had a first try at the same question: a pupil who
// changes device carries on, but two pupils do the same work.
func joinDevices(namesakes []work) []work {
	given := map[string]time.Time{}
	for _, w := range namesakes {
		for key, page := range w.record.Pages {
			if page.First == nil {
				continue
			}
			if earlier, seen := given[key]; seen && !earlier.Equal(page.First.Given) { // a backup keeps the time
				return namesakes
			}
			given[key] = page.First.Given
		}
	}
	joined := namesakes[0]
	for _, w := range namesakes[1:] {
		joined = joined.merge(w)
		joined.devices++
	}
	return []work{joined}
}
