package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/charmbracelet/x/term"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

var errInterrupted = text.Interrupted.Err()

// repeat does total units of work, in batches that grow until each takes a moment. On a terminal a long job shows a bar,
// and Ctrl+C stops it between batches. work reports whether there is more to do.
func (p *program) repeat(ctx context.Context, total int, work func(units int) (more bool, err error)) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	file, _ := p.stderr.(*os.File)
	onTerminal, shown := file != nil && term.IsTerminal(file.Fd()), time.Now().Add(200*time.Millisecond)
	if onTerminal {
		defer fmt.Fprint(p.stderr, "\r\x1b[K")
	}
	for done, batch := 0, 1; done < total; {
		if ctx.Err() != nil {
			return errInterrupted
		}
		began := time.Now()
		batch = min(batch, total-done)
		if more, err := work(batch); err != nil || !more {
			return err
		}
		if done += batch; time.Since(began) < 10*time.Millisecond && batch < total/2 {
			batch *= 2
		} else if time.Since(began) > 50*time.Millisecond {
			batch = max(batch/2, 1)
		}
		if onTerminal && time.Since(shown) > 100*time.Millisecond {
			shown = time.Now()
			filled := int(30 * float64(done) / float64(total))
			fmt.Fprintf(p.stderr, "\r[%-30s] %v / %v", strings.Repeat("#", filled), phrase.Number(done), phrase.Number(total))
		}
	}
	return nil
}
