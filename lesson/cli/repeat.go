package cli

import (
	"context"
	"os"
	"os/signal"
	"time"

	"lifelesson/lesson/text"
)

var errInterrupted = text.Interrupted.Err()

// A batch should take long enough to hide the cost of starting it, and end soon enough for Ctrl+C to feel prompt.
const (
	minBatchTime = 10 * time.Millisecond
	maxBatchTime = 50 * time.Millisecond
)

// repeat does total units of work, in batches. work reports whether there is more to do.
// On a terminal a long run shows a bar. Ctrl+C or the end of ctx stops it between batches, with errInterrupted.
func (p *program) repeat(ctx context.Context, total int, work func(units int) (more bool, err error)) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	progress := newProgressLine(terminalOrDiscard(p.stderr), total, p.ascii)
	defer progress.clear()

	done := 0
	batch := 1
	for done < total {
		if ctx.Err() != nil {
			return errInterrupted
		}
		batch = min(batch, total-done)
		began := time.Now()
		more, err := work(batch)
		if err != nil || !more {
			return err
		}
		done += batch
		batch = nextBatch(batch, total, time.Since(began))
		progress.update(done)
	}
	return nil
}

// nextBatch returns the size of the batch to follow one that took some time.
func nextBatch(batch, total int, took time.Duration) int {
	switch {
	case took < minBatchTime && batch < total/2: // so that doubling cannot overflow
		return batch * 2
	case took > maxBatchTime:
		return max(batch/2, 1)
	default:
		return batch
	}
}
