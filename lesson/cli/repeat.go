package cli

import (
	"context"
	"os"
	"os/signal"
	"time"

	"lifelesson/engine"
	"lifelesson/lesson/text"
)

var errInterrupted = text.Interrupted.Err()

// A batch should take long enough to hide the cost of starting it, and end soon enough for Ctrl+C to feel prompt.
const (
	minBatchTime = 10 * time.Millisecond
	maxBatchTime = 50 * time.Millisecond
)

// withProgress runs some units of work, which must often report how many are done. On a terminal a long run shows a bar.
// After Ctrl+C or the end of ctx, report returns errInterrupted.
func (p *program) withProgress(ctx context.Context, total int, work func(report func(done int) error) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	progress := newProgressLine(terminalOrDiscard(p.stderr), total, p.ascii)
	defer progress.clear()

	return work(func(done int) error {
		if ctx.Err() != nil {
			return errInterrupted
		}
		progress.update(done)
		return nil
	})
}

// runInTurns is withProgress for work that comes in turns. Each says how many units are done, and whether there is more to do.
func (p *program) runInTurns(ctx context.Context, total int, turn func() (done int, more bool, err error)) error {
	return p.withProgress(ctx, total, func(report func(done int) error) error {
		done := 0
		for more := true; more; {
			err := report(done)
			if err == nil {
				done, more, err = turn()
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// repeat does total units of work, a batch in each turn. work reports whether there is more to do.
func (p *program) repeat(ctx context.Context, total int, work func(units int) (more bool, err error)) error {
	if total == 0 {
		return nil
	}
	done := 0
	batch := 1
	return p.runInTurns(ctx, total, func() (int, bool, error) {
		batch = min(batch, total-done)
		began := time.Now()
		more, err := work(batch)
		done += batch
		batch = nextBatch(batch, total, time.Since(began))
		return done, more && done < total, err
	})
}

// advance moves a world on some generations. Unlike repeat, it leaves the engine free to jump as far as it likes.
func (p *program) advance(ctx context.Context, w *engine.World, steps int) error {
	start := w.Generation()
	return p.runInTurns(ctx, steps, func() (int, bool, error) {
		began := time.Now()
		err := w.AdvanceUntil(steps-(w.Generation()-start), func() bool { return time.Since(began) > progressInterval })
		done := w.Generation() - start
		return done + w.Underway(), done < steps, err
	})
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
