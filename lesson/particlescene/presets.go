package particlescene

import (
	"strings"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// The world of every preset, and of a file that names none.
const (
	standardWidth  = 320
	standardHeight = 176
	standardSeed   = 1
)

// Preset is a scene that comes with the program.
type Preset struct {
	ID          string
	Name, About phrase.Phrase
	Scene       Scene
}

func standard(name string, counts []int, forces [][]float64) Scene {
	return Scene{
		Format: Format,
		Name:   name,
		Width:  standardWidth,
		Height: standardHeight,
		Seed:   standardSeed,
		Counts: counts,
		Forces: forces,
	}
}

func preset(id string, name, about phrase.Phrase, counts []int, forces [][]float64) Preset {
	return Preset{ID: id, Name: name, About: about, Scene: standard(id, counts, forces)}
}

// FindPreset returns the preset with an ID, and reports whether there is one.
func FindPreset(id string) (Preset, bool) {
	for _, preset := range Presets() {
		if strings.EqualFold(preset.ID, id) {
			return preset, true
		}
	}
	return Preset{}, false
}

// PresetList names the presets, for help and errors.
func PresetList() phrase.Phrase { return text.ScenesAre.With(strings.Join(presetIDs(), ", ")) }

func presetIDs() (ids []string) {
	for _, preset := range Presets() {
		ids = append(ids, preset.ID)
	}
	return ids
}

// Presets lists the presets, the default first. Each call returns fresh scenes, which the caller may edit.
func Presets() []Preset {
	return []Preset{
		preset("cells", phrase.New("Cells", "細胞"),
			phrase.New("Red cores gather green coats, and blue builds walls between them.", "赤い核を緑が包み、そのあいだに青が壁をつくります。"),
			[]int{240, 400, 500}, [][]float64{
				{-0.3, -0.03, 0.15},
				{-0.3, 0.04, 0.03},
				{0.15, 0.03, 0.06},
			}),
		preset("chasers", phrase.New("Chasers", "追いかけっこ"),
			phrase.New("Green chases red through a blue sea, and red runs away.", "青い海の中で、緑が赤を追いかけ、赤は逃げ続けます。"),
			[]int{210, 150, 380}, [][]float64{
				{-0.14, 0.08, 0.29},
				{-0.03, -0.11, 0.25},
				{0.14, -0.03, 0.12},
			}),
		preset("worm", phrase.New("Worms", "いもむし"),
			phrase.New("Each color follows the one before it. Beads join into worms, and crawl.", "どの色もひとつ前の色についていきます。玉がつながり、いもむしになって進みます。"),
			[]int{160, 160, 160, 160, 160, 160}, [][]float64{
				{-0.08, -0.05, 0.12, 0.12, 0.12, -0.07},
				{-0.07, -0.08, -0.05, 0.12, 0.12, 0.12},
				{0.12, -0.07, -0.08, -0.05, 0.12, 0.12},
				{0.12, 0.12, -0.07, -0.08, -0.05, 0.12},
				{0.12, 0.12, 0.12, -0.07, -0.08, -0.05},
				{-0.05, 0.12, 0.12, 0.12, -0.07, -0.08},
			}),
		preset("janken", phrase.New("Rock, paper, scissors", "じゃんけん"),
			phrase.New("Red chases green, green chases blue, and blue chases red.", "赤は緑を、緑は青を、青は赤を追いかけます。"),
			[]int{500, 500, 500}, [][]float64{
				{-0.04, -0.07, 0.16},
				{0.16, -0.04, -0.07},
				{-0.07, 0.16, -0.04},
			}),
		preset("stripes", phrase.New("Stripes", "しま模様"),
			phrase.New("Two colors push each other away, and part like oil and water.", "2つの色が押しのけ合い、水と油のように分かれます。"),
			[]int{900, 900}, [][]float64{
				{0.02, 0.1},
				{0.1, 0.02},
			}),
		preset("crystal", phrase.New("Crystal", "結晶"),
			phrase.New("Every particle repels every other, yet they gather into a lattice.", "どの粒子も反発するだけなのに、集まって規則正しく並びます。"),
			[]int{900}, [][]float64{{0.5}}),
		preset("eyes", phrase.New("Eyes", "目玉"),
			phrase.New("Colors settle in rings around a red pupil, inside a yellow net.", "黄色い網の中で、赤いひとみのまわりに色の輪が重なります。"),
			[]int{150, 250, 350, 500}, [][]float64{
				{-0.25, -0.1, 0.05, 0.12},
				{-0.1, -0.02, -0.03, 0.1},
				{0.05, -0.03, 0.03, 0.05},
				{0.12, 0.1, 0.05, 0.04},
			}),
		preset("mosaic", phrase.New("Mosaic", "モザイク"),
			phrase.New("Each color repels the others more than itself, and they sort into tiles.", "どの色も仲間よりほかの色を強く押しのけるので、色ごとのタイルに分かれます。"),
			[]int{330, 330, 330, 330}, [][]float64{
				{0.06, 0.2, 0.2, 0.2},
				{0.2, 0.06, 0.2, 0.2},
				{0.2, 0.2, 0.06, 0.2},
				{0.2, 0.2, 0.2, 0.06},
			}),
	}
}
