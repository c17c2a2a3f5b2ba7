package learner

import (
	"cmp"
	"slices"
	"time"
)

// ProgramPage is the key under which a record notes the checks of the learner's own program.
const ProgramPage = "code/write-your-own"

// keptPrograms is how many drafts a record holds.
const keptPrograms = 5

// Program is a draft of the learner's own Life program. Each sitting writes a draft of its own, so that two copies of the
// app never write over each other.
type Program struct {
	Draft  string    `json:"draft"` // an ID
	Source string    `json:"source"`
	Edited time.Time `json:"edited"`
}

// Programs is the latest version of each of the latest drafts, newest first.
type Programs []Program

// Written returns a version of a draft that is newer than all of these, even if the clock has stood still or gone back.
func (p Programs) Written(draft, source string, now time.Time) Programs {
	if len(p) > 0 {
		now = timeAfter(p[0].Edited, now)
	}
	return Programs{{Draft: draft, Source: source, Edited: now}}
}

func (p Programs) merge(other Programs) Programs {
	all := slices.Concat(p, other)
	slices.SortFunc(all, func(a, b Program) int {
		return cmp.Or(b.Edited.Compare(a.Edited), cmp.Compare(b.Source, a.Source), cmp.Compare(b.Draft, a.Draft))
	})
	var merged Programs
	for _, program := range all {
		outdated := slices.ContainsFunc(merged, func(newer Program) bool { return newer.Draft == program.Draft })
		if !outdated && len(merged) < keptPrograms {
			merged = append(merged, program)
		}
	}
	return merged
}
