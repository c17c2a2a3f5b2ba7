package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// defaultSource is the pattern that a command takes when it is given no SOURCE.
const defaultSource = "tutorial"

// sourceFlags holds the flags that go with a SOURCE.
type sourceFlags struct {
	placement patterns.Placement
	onBoard   bool // the command cannot use the plane
	reading   format.Options
}

func (p *program) addSourceFlags(command *cobra.Command, source *sourceFlags) {
	flags := command.Flags()
	flags.Var(optional(&source.placement.Edge, "dead|bounded|wrap|infinite", patterns.ParseEdge), "edge", p.localize(text.EdgeFlag))
	flags.Var(optional(&source.placement.Size, "WxH", patterns.ParseSize), "size", p.localize(text.SizeFlag))
	flags.Var(optional(&source.placement.At, "X,Y", course.ParseSquare), "at", p.localize(text.AtFlag))
	flags.Var(optional(&source.placement.Rule, "B3/S23", format.ParseRule), "rule", p.localize(text.RuleFlag))
	flags.StringVar(&source.reading.Encoding, "encoding", "", p.localize(text.EncodingFlag))
	flags.StringVar(&source.reading.Alive, "alive", "", p.localize(text.AliveFlag))
}

// readSource reads the SOURCE of some name, and puts it in the world that the flags describe.
func (p *program) readSource(name string, source sourceFlags) (patterns.Pattern, error) {
	pattern, err := source.reading.Open(name, p.stdin)
	if err != nil {
		return patterns.Pattern{}, err
	}
	source.placement = source.placement.For(pattern)
	pattern.World, err = source.place(pattern.World)
	if err != nil {
		return patterns.Pattern{}, phrase.About(phrase.Plain(name), err)
	}
	return pattern, nil
}

// place puts w in the world that the flags describe. Where nothing names an edge, a board gets the dead one. But that
// would kill cells on the outer ring, which someone who gives only a size may expect to live, so then it asks.
func (s sourceFlags) place(w *engine.World) (*engine.World, error) {
	placement := s.placement
	edgeNamed := placement.Edge != nil || w.Space().HasSize()
	if !edgeNamed && s.onBoard {
		placement.Edge = new(engine.Dead)
	}
	placed, err := place(w, placement)
	if err != nil {
		return nil, err
	}
	if !edgeNamed && placement.Size != nil && !placed.Bounds().In(placed.Space().Rect().Inset(1)) {
		return nil, usageError{cause: text.EdgeInDoubt.Err()}
	}
	return placed, nil
}

// place is Placement.Apply within the memory limit, which must hold the old world and the new.
func place(w *engine.World, placement patterns.Placement) (*engine.World, error) {
	if placement == (patterns.Placement{}) {
		return w, nil
	}
	if err := checkRoomToCopy(w, 2); err != nil && !w.IsTree() {
		return nil, err
	}
	placed, err := placement.Apply(w)
	return placed, err
}

// titleOf returns a pattern's name for a picture or a sheet. It is cut short, since a file can give megabytes of name.
func titleOf(pattern patterns.Pattern) string { return fmt.Sprintf("%.200s", pattern.Name) }
