package course

import (
	"cmp"
	"slices"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

func (t *circuitTask) show(s *scene.Scene) {
	a := t.attempt
	s.Table = t.table()
	s.Boards = a.boards()
	s.Boards[0].Arrows = t.row().arrows
	s.Boards[0].Labels = slices.Concat(s.Boards[0].Labels, t.inputLabels(), t.outputLabels())
	switch {
	case t.asking():
		a.sayOpening(s, false)
	case t.watching():
		if prediction := t.beat().prediction; prediction != "" {
			s.Say(scene.Telling, text.YouSaid.With(t.attempt.page.predictionWords(prediction)))
		}
		s.Say(scene.Asking, text.WatchIt)
	case t.beat().run:
		t.sayResult(s)
	default:
		s.Say(scene.Asking, text.RowIsFilled)
	}
}

// sayResult responds to the prediction, and says what comes next.
func (t *circuitTask) sayResult(s *scene.Scene) {
	out := t.result(t.beat().row)
	var readings []phrase.Phrase
	for i, output := range t.attempt.page.Outputs {
		readings = append(readings, reading(output.Label, out, i))
	}
	result := phrase.List(readings...)
	switch t.beat().prediction {
	case "":
		s.Say(scene.Asking, text.TheAnswer.With(result))
	case out:
		s.Say(scene.Right, phrase.RichSentences(text.Yes, result))
	default:
		s.Say(scene.Wrong, text.NotQuite.With(t.attempt.page.predictionWords(out)))
	}
	s.Say(scene.Telling, markup(t.row().Reply))
	if t.canSwitch() {
		s.Say(scene.Asking, text.TryAnotherRow)
	} else {
		s.Say(scene.Telling, markup(cmp.Or(t.attempt.page.Reveal, text.TableIsFull)))
	}
}

// reading names one of some signals with its value, such as A=1.
func reading(label phrase.Phrase, bits scene.Bits, i int) phrase.Phrase {
	return phrase.Plain("%v=%v").With(plain(label), bits.Digit(i))
}

func (t *circuitTask) inputLabels() []scene.Label {
	in := t.row().In
	var labels []scene.Label
	for i, input := range t.attempt.page.Inputs {
		label := scene.Label{Words: reading(input.Label, in, i), On: in.On(i)}
		if t.canSwitch() {
			label.Option = new(len(t.predictions()) + i)
		}
		for _, part := range input.parts {
			label.Block = part.Bounds()
			labels = append(labels, label)
		}
	}
	return labels
}

// outputLabels show their values only while the board that they were read from is on show.
func (t *circuitTask) outputLabels() []scene.Label {
	var out scene.Bits
	if t.arrived(t.beat()) {
		out = t.result(t.beat().row)
	}
	var labels []scene.Label
	for i, output := range t.attempt.page.Outputs {
		words := reading(output.Label, out, i)
		labels = append(labels, scene.Label{Block: output.Block.rect, Words: words, Boxed: true, On: out != "" && out.On(i)})
	}
	return labels
}

func (t *circuitTask) table() *scene.Table {
	page := t.attempt.page
	table := &scene.Table{Current: t.beat().row}
	for _, input := range page.Inputs {
		table.Inputs = append(table.Inputs, plain(input.Label))
	}
	for _, output := range page.Outputs {
		table.Outputs = append(table.Outputs, plain(output.Label))
	}
	for i, row := range page.Rows {
		table.Rows = append(table.Rows, scene.TableRow{Inputs: row.In, Outputs: t.result(i)})
	}
	return table
}
