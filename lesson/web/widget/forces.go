package widget

import (
	"fmt"

	"lifelesson/engine/particle"
	"lifelesson/lesson/action"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/scene/palette"
	"lifelesson/lesson/text"
	"lifelesson/lesson/web/dom"
)

// sandbox returns the crowd, and the panel of its forces.
func (f *frame) sandbox(s *scene.Scene, l layout) (stage, side []*dom.Node) {
	field := l.fields[0]
	crowd := f.zone(f.particles("field-0", field), "field-0", Zone{Surface: &Surface{Size: field.Size, Field: field}})
	prose, _ := f.paragraphs(s)
	panel := dom.Element("div", "talk", prose, f.slider(s.Forces), f.forceTable(field.World, s.Forces.Selected))
	return []*dom.Node{crowd}, []*dom.Node{panel}
}

// forceTable has a row for each color that feels a force, and a column for each that exerts one.
func (f *frame) forceTable(w *particle.World, selected action.Force) *dom.Node {
	headings := dom.Element("tr", "", dom.Element("td", ""))
	body := dom.Element("tbody", "")
	for on := range w.Colors() {
		headings.Add(f.colorName(on, "col"))
		row := dom.Element("tr", "", f.colorName(on, "row"))
		for from := range w.Colors() {
			entry := action.Force{On: on, From: from}
			force := w.Force(on, from)
			number := fmt.Sprintf("%+.2f", force)
			button := dom.Element("button", "force", dom.Text(number)).State("aria-pressed", entry == selected)
			name := f.in(text.ForceOnFrom.With(text.ColorNames[on], text.ColorNames[from], number))
			button.Set("aria-label", name)
			button.Set("style", fmt.Sprintf("--force:%.2f", force/particle.MaxForce))
			if entry == selected {
				f.tell(name)
			}
			row.Add(dom.Element("td", "", f.zone(button, fmt.Sprint("force-", on, "-", from), Zone{Target: entry})))
		}
		body.Add(row)
	}
	table := dom.Element("table", "forces", f.say("caption", "", text.MatrixTitle), dom.Element("thead", "", headings), body)
	return table.Set("style", fmt.Sprint("--colors:", w.Colors()))
}

func (f *frame) colorName(color int, scope string) *dom.Node {
	dot := dom.Element("i", "").Set("style", "background:"+f.color(palette.Particles[color]))
	heading := dom.Element("th", "", dot, dom.Text(string(text.ColorLetters[color])))
	return heading.Set("scope", scope).Set("aria-label", f.in(text.ColorNames[color]))
}

// slider shows the selected force between the strongest pull and the strongest push.
func (f *frame) slider(forces *scene.ForceTable) *dom.Node {
	input := dom.Element("input", "").Set("type", "range").Set("min", "-1").Set("max", "1").Set("step", "0.005")
	input.Set("value", fmt.Sprint(float64(forces.Slider))).Set("aria-label", f.in(text.AdjustForce)).Set("id", "slider")
	slider := dom.Element("div", "slider", f.say("span", "", text.Attracts), input, f.say("span", "", text.Repels))
	return slider.Flag("data-highlight", forces.Adjusting)
}
