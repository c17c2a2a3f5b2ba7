package cli

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"lifelesson/engine/particle"
	"lifelesson/lesson/particlescene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// particlesCommand opens the particle sandbox or, with --frames or --json, runs a scene with no display.
type particlesCommand struct {
	program *program
	frames  int
	count   int
	seed    uint64
	walls   particle.Walls
	asJSON  bool
}

func newParticlesCommand(p *program) *cobra.Command {
	c := &particlesCommand{program: p}
	command := p.newCommand("particles [PRESET|FILE]", text.ParticlesHelp, c.execute)
	command.Long = command.Short + "\n\n" + p.localize(particlescene.PresetList())
	flags := command.Flags()
	flags.Var(nonNegative(&c.frames), "frames", p.localize(text.FramesFlag))
	flags.Var(randomSeed(&c.seed), "seed", p.localize(text.SceneSeedFlag))
	flags.Var(oneOf(&c.walls, particle.AllWalls...), "walls", p.localize(text.WallsFlag))
	flags.Var(nonNegative(&c.count), "count", p.localize(text.ParticleCountFlag))
	flags.BoolVar(&c.asJSON, "json", false, p.localize(text.JSONFlag))
	return command
}

func (c *particlesCommand) execute(command *cobra.Command, args []string) error {
	flags := command.Flags()
	name := argumentOr(args, particlescene.Presets()[0].ID)
	setup, err := particlescene.Open(files.Disk{}, name)
	if err != nil {
		return err
	}
	if flags.Changed("seed") {
		setup.Seed = c.seed
	}
	if flags.Changed("walls") {
		setup.Walls = c.walls
	}
	if flags.Changed("count") {
		setup = setup.WithCount(c.count)
	}
	world, err := setup.World()
	if err != nil {
		return phrase.About(phrase.Plain(fmt.Sprintf("%s --count %d", name, c.count)), err) // no other flag can spoil a scene
	}
	if !flags.Changed("frames") && !c.asJSON {
		_, isPreset := particlescene.FindPreset(name)
		keepSize := flags.Changed("count") || !isPreset
		return c.program.openParticles(setup, keepSize)
	}
	if err := c.advance(command.Context(), world); err != nil {
		return phrase.About(text.AtFrame.With(phrase.Number(world.Frame())), err)
	}
	if c.asJSON {
		return json.NewEncoder(c.program.stdout).Encode(newFrameJSON(world, setup))
	}
	return c.program.printResult(frameSummary(world))
}

func (c *particlesCommand) advance(ctx context.Context, world *particle.World) error {
	return c.program.repeat(ctx, c.frames, func(frames int) (more bool, err error) {
		for range frames {
			world.Step()
		}
		return true, nil
	})
}

func frameSummary(w *particle.World) phrase.Phrase {
	meanSpeed := 0.0
	for i := range w.Len() {
		meanSpeed += w.Particle(i).Velocity.Length() / float64(w.Len())
	}
	population := text.SceneParticles.Of(w.Len())
	size := w.Size()
	return text.SceneSummary.With(phrase.Number(w.Frame()), population, size.X, size.Y, text.WallNames[w.Walls()], meanSpeed)
}

// frameJSON is the whole state of a particle world, from which another program can go on.
type frameJSON struct {
	Width     float64        `json:"width"`
	Height    float64        `json:"height"`
	Walls     string         `json:"walls"`
	Forces    [][]float64    `json:"forces"`
	Particles []particleJSON `json:"particles"`
}

type particleJSON struct {
	Color int     `json:"color"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	VX    float64 `json:"vx"`
	VY    float64 `json:"vy"`
}

func newFrameJSON(w *particle.World, setup particlescene.Scene) frameJSON {
	particles := make([]particleJSON, w.Len())
	for i := range particles {
		p := w.Particle(i)
		particles[i] = particleJSON{Color: p.Color, X: p.At.X, Y: p.At.Y, VX: p.Velocity.X, VY: p.Velocity.Y}
	}
	return frameJSON{
		Width:     setup.Width,
		Height:    setup.Height,
		Walls:     setup.Walls.String(),
		Forces:    setup.Forces,
		Particles: particles,
	}
}
