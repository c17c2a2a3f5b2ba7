package web

import (
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifelesson/engine"
	"lifelesson/lesson/action"
	"lifelesson/lesson/app"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/web/dom"
	"lifelesson/lesson/web/widget"
	"lifelesson/patterns/phrase"
)

// driver is a model with no browser.
type driver struct {
	*Model

	clock *apptest.Scheduler
	saved *apptest.Folder
}

var tablet = widget.Window{Width: 1180, Height: 820, Ratio: 2}

func start(t *testing.T, saved *apptest.Folder, settings Settings, visit Visit) *driver {
	t.Helper()
	d := &driver{clock: apptest.NewScheduler(), saved: saved}
	platform := app.Platform{
		Scheduler: d.clock, Files: apptest.NewFiles(), Clipboard: &apptest.Clipboard{}, Saved: saved,
		Picker: func(func(string)) {}, Copy: func(string) {},
	}
	var err error
	d.Model, err = New(platform, settings, visit)
	if err != nil {
		t.Fatal(err)
	}
	d.send()
	return d
}

func at(t *testing.T, window widget.Window, fragment string) *driver {
	return start(t, apptest.NewFolder(), Settings{}, Visit{Window: window, Fragment: fragment, Touch: true})
}

func (d *driver) send(events ...Event) {
	for _, e := range events {
		d.Handle(e)
		d.Frame()
	}
	d.clock.FinishJobs()
	d.Frame()
}

func (d *driver) surface() *widget.Surface { return d.page.Zones["board-0"].Surface }

// finger returns an event at a pixel of the first board.
func (d *driver) finger(kind Kind, id int, pixel image.Point) Event {
	x := (float64(pixel.X) + 0.5) / d.window.Ratio
	y := (float64(pixel.Y) + 0.5) / d.window.Ratio
	return Event{Kind: kind, Zone: "board-0", Pointer: Finger, ID: id, Primary: id == 0, X: x, Y: y}
}

func (d *driver) middleOf(square engine.Point) image.Point {
	return engine.Middle(d.surface().Board.PixelsOf(engine.Square(square))).Add(d.surface().Offset)
}

func TestEveryPixelOfASquareIsThatSquareAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		window := widget.Window{Width: 320 + 1600*random.Float64(), Height: 320 + 900*random.Float64(), Ratio: 1 + 2*random.Float64()}
		for _, fragment := range []string{"chapter=4", "chapter=8&page=2", "play"} {
			surface := at(t, window, fragment).surface()
			board := surface.Board
			if size := board.Size(); size.X > surface.Size.X || float64(size.Y) > window.Height*window.Ratio {
				t.Fatalf("%s in %v: the board takes %v", fragment, window, size)
			}
			for square := range engine.Squares(board.Squares()) {
				pixels := board.PixelsOf(engine.Square(square)).Add(surface.Offset)
				for _, corner := range []image.Point{pixels.Min, pixels.Max.Sub(image.Pt(1, 1))} {
					target, on := surface.TargetAt(corner, false)
					if got, _ := target.(action.Square); !on || got.At != board.World.Space().Locate(square) {
						t.Fatalf("%s in %v: a corner of %v is %v", fragment, window, square, target)
					}
				}
			}
		}
	}
}

func TestAQuickStrokeSkipsNoSquareAndAScrollDrawsNone(t *testing.T) {
	d := at(t, tablet, "play")
	from := d.middleOf(engine.Pt(3, 12))
	d.send(d.finger(Down, 0, from), d.finger(Lost, 0, from))
	if cells := d.surface().Board.World.Population(); cells != 10 {
		t.Fatalf("a finger that the browser took left %d cells", cells)
	}
	to := d.middleOf(engine.Pt(22, 12))
	d.send(d.finger(Down, 0, from), d.finger(Move, 0, to), d.finger(Up, 0, to))
	if cells := d.surface().Board.World.Population(); cells != 30 {
		t.Errorf("a stroke over 20 squares left %d cells", cells)
	}
}

func TestAPinchKeepsTheSquareBetweenTheFingers(t *testing.T) {
	d := at(t, tablet, "play")
	square := engine.Pt(20, 14)
	middle := d.middleOf(square)
	moved := middle.Add(image.Pt(-200, 90))
	apart := image.Pt(60, 0)
	d.send(
		d.finger(Down, 0, middle.Sub(apart)), d.finger(Down, 1, middle.Add(apart)),
		d.finger(Move, 0, moved.Sub(apart.Mul(2))), d.finger(Move, 1, moved.Add(apart.Mul(2))),
		d.finger(Up, 0, moved), d.finger(Up, 1, moved),
	)
	surface := d.surface()
	under := surface.Board.SquareAt(moved.Sub(surface.Offset))
	if *surface.Zoom != scene.DrawingZoom+3 || engine.Distance(under.Sub(square)) > 1 || surface.Board.World.Population() != 10 {
		t.Errorf("the zoom is %d, with %v between the fingers and %d cells", *surface.Zoom, under, surface.Board.World.Population())
	}
}

func TestKeysThatAreTheBrowsersStayItsOwn(t *testing.T) {
	d := at(t, tablet, "play")
	for _, c := range []struct {
		key   Event
		taken bool
	}{
		{Event{Key: "Tab"}, true},
		{Event{Key: "Tab", Shift: true}, false},
		{Event{Key: "Tab", Focus: OnControl}, false},
		{Event{Key: "PageDown", Focus: OnControl}, true},
		{Event{Key: "F5"}, true}, // a clicker's button must never reload
		{Event{Key: "z", Meta: true}, true},
		{Event{Key: "r", Meta: true}, false},
		{Event{Key: "p", Ctrl: true}, false},
		{Event{Key: "+", Ctrl: true}, false},
		{Event{Key: "ArrowLeft", Alt: true}, false},
		{Event{Key: "F11"}, false},
	} {
		c.key.Kind = Key
		if taken := d.Handle(c.key); taken != c.taken {
			t.Errorf("%+v: taken is %v", c.key, taken)
		}
	}
}

func TestTheLanguageAndColorsFollowTheTeacherThenTheUserThenTheBrowser(t *testing.T) {
	saved := apptest.NewFolder()
	expect := func(d *driver, language phrase.Language, theme scene.Theme) {
		t.Helper()
		if view := d.App.View(); view.Language != language || view.Theme != theme {
			t.Errorf("got %v and %v, want %v and %v", view.Language, view.Theme, language, theme)
		}
	}
	visit := Visit{Window: tablet, Language: "ja-JP", Dark: true}
	d := start(t, saved, Settings{}, visit)
	expect(d, phrase.Japanese, scene.Dark)
	d.send(Event{Kind: Scheme})
	expect(d, phrase.Japanese, scene.Light)
	d.send(Event{Kind: Key, Key: "F2"}, Event{Kind: Key, Key: "F3"}, Event{Kind: Scheme})
	expect(d, phrase.English, scene.Dark)

	visit.Dark = false
	expect(start(t, saved, Settings{}, visit), phrase.English, scene.Dark)
	teachers := Settings{Language: "ja", Theme: "light"}
	expect(start(t, saved, teachers, visit), phrase.Japanese, scene.Light)
	visit.Reloaded = true
	expect(start(t, saved, teachers, visit), phrase.English, scene.Dark)
}

// ids returns the IDs in a tree, and fails on any text that shows a mark or a missing argument.
func ids(t *testing.T, n *dom.Node) (found []string) {
	if all := n.Text + strings.Join(n.Attributes, " "); strings.Contains(all, "%!") || phrase.Unmark(all) != all {
		t.Fatalf("the page says %q", all)
	}
	for i := 0; i < len(n.Attributes); i += 2 {
		if n.Attributes[i] == "id" {
			found = append(found, n.Attributes[i+1])
		}
	}
	for _, child := range n.Children {
		found = append(found, ids(t, child)...)
	}
	return found
}

func TestTappingAtRandomInAnyWindowAlwaysGivesASoundPage(t *testing.T) {
	starts := strings.Fields("chapter=1 chapter=8 chapter=11 chapter=13 chapter=14&page=6 chapter=15 play compare particles")
	for seed, fragment := range starts {
		random := rand.New(rand.NewPCG(uint64(seed), 3))
		d := at(t, tablet, fragment)
		for range 300 {
			zones := slices.Sorted(maps.Keys(d.page.Zones))
			if random.IntN(8) > 0 { // most zones are squares
				zones = slices.DeleteFunc(zones, func(id string) bool { return strings.Count(id, "-") == 2 && id[0] == 'b' })
			}
			e := Event{Kind: Click, Zone: zones[random.IntN(len(zones))], Pointer: Finger}
			e.X = 400 * random.Float64()
			e.Y = 400 * random.Float64()
			switch {
			case random.IntN(20) == 0:
				e = Event{Kind: Resize, Window: widget.Window{Width: 3 * e.X, Height: 2 * e.Y, Ratio: 1}}
			case d.page.Zones[e.Zone].Surface != nil:
				e.Kind = []Kind{Down, Move, Up, Wheel}[random.IntN(4)]
				e.ID = random.IntN(2)
				e.Value = 200 * random.NormFloat64()
			}
			d.send(e)
			found := slices.Sorted(slices.Values(ids(t, d.page.Root)))
			if !slices.Contains(found, d.page.Focus) || len(slices.Compact(slices.Clone(found))) != len(found) {
				t.Fatalf("from %q, the focus is %q among %v", fragment, d.page.Focus, found)
			}
		}
	}
}

func TestAFingerStirsParticlesAndFollowsNone(t *testing.T) {
	d := at(t, tablet, "particles")
	before := d.App.View().Scene.Fields[0].World.Clone()
	for i, kind := range []Kind{Down, Move, Move, Up} {
		d.send(Event{Kind: kind, Zone: "field-0", Pointer: Finger, X: float64(100 + 50*i), Y: 200})
	}
	field := d.App.View().Scene.Fields[0]
	stirred := false
	for i := range before.Len() {
		stirred = stirred || field.World.Particle(i) != before.Particle(i)
	}
	if !stirred || field.Followed != nil {
		t.Errorf("stirred is %v, and it follows %v", stirred, field.Followed)
	}
}

func TestAFingerCarriesAStampToWhereItLifts(t *testing.T) {
	d := at(t, tablet, "play")
	d.send(Event{Kind: Paste, Text: "x = 1, y = 1\no!"})
	to := d.middleOf(engine.Pt(20, 15))
	d.send(d.finger(Down, 0, d.middleOf(engine.Pt(5, 15))), d.finger(Move, 0, to), d.finger(Up, 0, to))
	board := d.surface().Board
	if board.World.Population() != 11 || !board.World.Alive(engine.Pt(20, 15)) || !board.Preview.Empty() {
		t.Errorf("there are %d cells, within %v", board.World.Population(), board.World.Bounds())
	}
}
