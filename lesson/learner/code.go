package learner

import "time"

// CodeChoice is the programming language that a learner reads listings in.
type CodeChoice struct {
	Language string    `json:"language"`
	Chosen   time.Time `json:"chosen"`
}

// Changed returns a choice that wins a merge with this one, even if the clock has stood still or gone back.
func (c CodeChoice) Changed(language string, now time.Time) CodeChoice {
	return CodeChoice{Language: language, Chosen: timeAfter(c.Chosen, now)}
}

// timeAfter returns now or, if that is not after an earlier time, a moment that is.
func timeAfter(earlier, now time.Time) time.Time {
	if now.After(earlier) {
		return now
	}
	return earlier.Add(time.Millisecond)
}

func (c CodeChoice) merge(other CodeChoice) CodeChoice {
	if later(other.Chosen, other.Language, c.Chosen, c.Language) {
		return other
	}
	return c
}
