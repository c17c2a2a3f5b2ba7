package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"lifelesson/engine/particle"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// particlesJob is one use of the particles command.
type particlesJob struct {
	*program
	frames, count int
	seed          *uint64
	walls         particle.Walls
	asJSON        bool
}

func (p *program) particles() *cobra.Command {
	job := &particlesJob{program: p}
	command := p.command("particles [PRESET|FILE]", text.ParticlesHelp, job.do)
	command.Long = command.Short + "\n\n" + p.say(particlescene.PresetList())
	flags := command.Flags()
	flags.Var(count(&job.frames), "frames", p.say(text.FramesFlag))
	flags.Var(optional(&job.seed, "S", parseSeed), "seed", p.say(text.SceneSeedFlag))
	flags.Var(oneOf(&job.walls, particle.AllWalls...), "walls", p.say(text.WallsFlag))
	flags.Var(count(&job.count), "count", p.say(text.ParticleCountFlag))
	flags.BoolVar(&job.asJSON, "json", false, p.say(text.JSONFlag))
	return command
}

func parseSeed(s string) (uint64, error) {
	seed, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return 0, text.BadCount.With(s).Err()
	}
	return seed, nil
}

func (j *particlesJob) do(command *cobra.Command, args []string) error {
	name, given := append(args, particlescene.Presets()[0].ID)[0], command.Flags().Changed
	scene, err := particlescene.Open(files.Disk{}, name)
	if err != nil {
		return err
	}
	if j.seed != nil {
		scene.Seed = *j.seed
	}
	if given("walls") {
		scene.Walls = j.walls
	}
	if given("count") {
		scene = scene.WithCount(j.count)
	}
	world, err := scene.World()
	if err != nil {
		return phrase.About(phrase.Plain(fmt.Sprint(name, " --count ", j.count)), err) // no other flag can spoil a scene
	}
	if !given("frames") && !j.asJSON {
		_, preset := particlescene.FindPreset(name)
		return j.openSwarm(scene, given("count") || !preset)
	}
	if err := j.advance(command.Context(), world); err != nil {
		return phrase.About(text.AtFrame.With(phrase.Number(world.Frame())), err)
	}
	if j.asJSON {
		return json.NewEncoder(j.stdout).Encode(stateOf(world, scene))
	}
	_, err = fmt.Fprintln(j.stdout, j.say(frameSummary(world)))
	return err
}

func (j *particlesJob) advance(ctx context.Context, world *particle.World) error {
	return j.repeat(ctx, j.frames, func(frames int) (bool, error) {
		for range frames {
			world.Step()
		}
		return true, nil
	})
}

func frameSummary(w *particle.World) phrase.Phrase {
	speed := 0.0
	for i := range w.Len() {
		speed += w.Particle(i).Velocity.Length() / float64(w.Len())
	}
	return text.SceneSummary.With(phrase.Number(w.Frame()), text.SceneParticles.Of(w.Len()), w.Size().X, w.Size().Y, text.WallNames[w.Walls()], speed)
}

type particleJSON struct {
	Color int     `json:"color"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	VX    float64 `json:"vx"`
	VY    float64 `json:"vy"`
}

type swarmJSON struct {
	Width     float64        `json:"width"`
	Height    float64        `json:"height"`
	Walls     string         `json:"walls"`
	Forces    [][]float64    `json:"forces"`
	Particles []particleJSON `json:"particles"`
}

func stateOf(w *particle.World, scene particlescene.Scene) swarmJSON {
	particles := make([]particleJSON, w.Len())
	for i := range particles {
		p := w.Particle(i)
		particles[i] = particleJSON{p.Color, p.At.X, p.At.Y, p.Velocity.X, p.Velocity.Y}
	}
	return swarmJSON{scene.Width, scene.Height, scene.Walls.String(), scene.Forces, particles}
}
