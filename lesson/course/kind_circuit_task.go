package course

import (
	"lifelesson/lesson/learner"
	"lifelesson/lesson/playback"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// circuitTask keeps every beat with its own player. So going back takes no steps, and the table is read from the
// boards that really ran.
type circuitTask struct {
	attempt *Attempt
	beats   []circuitBeat // the last is the present one
}

// circuitBeat is a setting of the inputs, or a run from one.
type circuitBeat struct {
	row        int
	run        bool
	prediction scene.Bits // empty if the learner made none
	life       *playback.Life
}

func (t *circuitTask) beat() circuitBeat { return t.beats[len(t.beats)-1] }

func (t *circuitTask) row() *Row { return &t.attempt.page.Rows[t.beat().row] }

// begin goes on to a beat, at the speed that the learner last set.
func (t *circuitTask) begin(beat circuitBeat) {
	a := t.attempt
	beat.life = playback.NewLife(a.life.Speed(), a.page.Rows[beat.row].start.Clone())
	t.beats = append(t.beats, beat)
	a.life = beat.life
	if beat.run {
		t.run()
	}
}

func (t *circuitTask) run() { t.attempt.life.PlayTo(t.attempt.lastGeneration()) }

func (t *circuitTask) arrived(beat circuitBeat) bool {
	return beat.life.Generation() >= t.attempt.lastGeneration()
}

func (t *circuitTask) watching() bool { return t.beat().run && !t.arrived(t.beat()) }

// asking reports whether the row on the board waits for a prediction.
func (t *circuitTask) asking() bool { return !t.beat().run && t.result(t.beat().row) == "" }

// result returns the outputs that a row's run ended with, or nothing if none has ended.
func (t *circuitTask) result(row int) scene.Bits {
	for _, beat := range t.beats {
		if beat.row == row && t.arrived(beat) {
			out, _ := t.attempt.page.read(beat.life.World())
			return out
		}
	}
	return ""
}

// openRow returns the first row that is not filled in, if there is one.
func (t *circuitTask) openRow() (row int, ok bool) {
	for row := range t.attempt.page.Rows {
		if t.result(row) == "" {
			return row, true
		}
	}
	return 0, false
}

func (t *circuitTask) next() bool {
	row, open := t.openRow()
	switch {
	case t.watching():
		t.attempt.skipTo(t.attempt.lastGeneration())
	case t.asking():
		t.begin(circuitBeat{row: t.beat().row, run: true})
	case open:
		t.begin(circuitBeat{row: row})
	}
	return open
}

func (t *circuitTask) back() bool {
	if len(t.beats) == 1 {
		return false
	}
	t.beats = t.beats[:len(t.beats)-1]
	t.attempt.life = t.beat().life
	return true
}

// predictions returns the outputs that the learner can predict now. They are the first options, and the switches follow.
func (t *circuitTask) predictions() []scene.Bits {
	if !t.asking() {
		return nil
	}
	return everySetting(len(t.attempt.page.Outputs))
}

func (t *circuitTask) canSwitch() bool {
	_, open := t.openRow()
	return open && !t.watching()
}

func (t *circuitTask) choose(option int) {
	predictions := t.predictions()
	if option >= len(predictions) {
		t.begin(circuitBeat{row: t.attempt.page.rowOf(switched(t.row().In, option-len(predictions)))})
		return
	}
	right := predictions[option] == t.row().Out // the check has proved that the run will agree
	t.attempt.observer.Answered(learner.Answer{Choice: option + 1, Row: t.beat().row, Verdict: learner.RightIf(right)})
	t.begin(circuitBeat{row: t.beat().row, run: true, prediction: predictions[option]})
}

// switched returns some signals with one of them changed.
func switched(bits scene.Bits, i int) scene.Bits {
	digit := scene.Bits("1")
	if bits.On(i) {
		digit = "0"
	}
	return bits[:i] + digit + bits[i+1:]
}

func (t *circuitTask) controls() Controls {
	switch {
	case t.watching():
		return Controls{NextLabel: text.SkipAhead, Run: true}
	case t.asking():
		return Controls{Asking: true, NextLabel: text.Watch, Options: t.options()}
	case t.canSwitch():
		return Controls{NextLabel: text.NextRow, Options: t.options()}
	}
	return Controls{NextLabel: text.Next}
}

// options numbers each prediction by its value, so that the key 1 means 1. A switch keeps its number at every beat.
func (t *circuitTask) options() []Option {
	page := t.attempt.page
	var options []Option
	for value, out := range t.predictions() {
		options = append(options, Option{Label: t.attempt.page.predictionWords(out), Shortcut: new(value)})
	}
	for i, input := range page.Inputs {
		label := text.Switch.With(plain(input.Label))
		if t.asking() { // so that it does not read as one more answer
			label = text.SwitchFirst.With(plain(input.Label))
		}
		options = append(options, Option{Label: label, Shortcut: new(1<<len(page.Outputs) + i)})
	}
	return options
}

// predictionWords says where some outputs have gliders.
func (p *Page) predictionWords(out scene.Bits) phrase.Phrase {
	var reached []phrase.Phrase
	for i, output := range p.Outputs {
		if out.On(i) {
			reached = append(reached, plain(output.Label))
		}
	}
	switch {
	case len(reached) == 0:
		return text.NoGlider
	case len(out) == 1:
		return text.AGlider
	case len(reached) == len(out):
		return text.BothBoxes
	}
	return text.OnlyBox.With(reached[0])
}
