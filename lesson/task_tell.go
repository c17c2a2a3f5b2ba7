package lesson

// tell is a page to read.
type tell struct{ *Attempt }

func (t *tell) next() bool { return false }

func (t *tell) back() bool { return false }

func (t *tell) controls() Controls { return Controls{Next: reading.Next, Run: t.Page.Running} }

func (t *tell) show(scene *Scene) {
	scene.Panes = t.panes()
	t.introduce(scene, false)
	t.recall(scene)
	inspect(scene)
	for _, tool := range t.Page.Opens {
		scene.offer(tool.Title())
	}
}
