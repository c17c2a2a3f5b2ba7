package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson/explain"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

func (p *program) explain() *cobra.Command {
	var (
		from   *source
		steps  int
		asJSON bool
	)
	command := p.command("explain [SOURCE]", text.ExplainHelp, func(_ *cobra.Command, args []string) error {
		pattern, err := p.open(from, args)
		if err != nil {
			return err
		}
		write, out := p.explainInWords, bufio.NewWriter(p.stdout)
		if asJSON {
			write = explainInJSON
		}
		for step := 0; err == nil; step++ {
			if err = write(out, pattern.World); err != nil || step == steps {
				break
			}
			err = pattern.World.Step()
		}
		return cmp.Or(out.Flush(), err)
	})
	from = p.sourceFlags(command)
	command.Flags().Var(count(&steps), "steps", p.say(text.ExplainStepsFlag))
	command.Flags().BoolVar(&asJSON, "json", false, p.say(text.JSONFlag))
	return command
}

type cellJSON struct {
	X         int    `json:"x"`
	Y         int    `json:"y"`
	Alive     bool   `json:"alive"`
	Neighbors int    `json:"neighbors"`
	Fate      string `json:"fate"`
	Reason    string `json:"reason,omitempty"`
}

func explainInJSON(out io.Writer, w *engine.World) error {
	cells := []cellJSON{}
	for cell := range w.Fates() {
		entry := cellJSON{X: cell.At.X, Y: cell.At.Y, Alive: cell.Alive, Neighbors: cell.Neighbors, Fate: cell.Fate.String()}
		if cell.Reason != engine.ByRule {
			entry.Reason = cell.Reason.String()
		}
		cells = append(cells, entry)
	}
	return json.NewEncoder(out).Encode(struct {
		Generation int        `json:"generation"`
		Population int        `json:"population"`
		Cells      []cellJSON `json:"cells"`
	}{w.Generation(), w.Population(), cells})
}

// largestGrid is the most squares a side that explain draws. Past it only the sentences are printed.
const largestGrid = 60

func (p *program) explainInWords(out io.Writer, w *engine.World) error {
	fmt.Fprintln(out, p.say(summary(w)))
	if region := scene.NewBoard(w).Region; max(region.Dx(), region.Dy()) <= largestGrid {
		fmt.Fprint(out, "\n", p.grid(w, region), "\n")
	}
	for cell := range w.Fates() {
		fmt.Fprintln(out, p.say(explain.Why(w, cell.At).Plain()))
	}
	_, err := fmt.Fprintln(out)
	return err
}

func summary(w *engine.World) phrase.Phrase {
	return text.Summary.With(w.Generation(), text.Cells.Of(w.Population()), explain.SpaceName(w.Space()), w.Rule())
}

func (p *program) grid(w *engine.World, region engine.Rect) string {
	var grid strings.Builder
	lettered := scene.Lettered(w.Space())
	if lettered {
		grid.WriteString(" ")
		for x := range region.Dx() {
			fmt.Fprintf(&grid, "%4s", scene.ColumnName(x))
		}
	} else {
		grid.WriteString(p.say(text.TopLeftIs.With(scene.SquareName(w.Space(), region.Min))))
	}
	for square := range engine.Squares(region) {
		if square.X == region.Min.X {
			if grid.WriteString("\n"); lettered {
				fmt.Fprintf(&grid, "%2d", square.Y+1)
			}
		}
		badge := " . "
		if cell := w.Inspect(square); cell.Fate != engine.StaysEmpty || cell.Blocked() {
			badge = scene.BadgeOf(cell).String()
		} else if w.Space().OnRing(square) {
			badge = "///"
		}
		grid.WriteString(" " + badge)
	}
	return grid.String() + "\n"
}
