package journal

import (
	"io/fs"
	"maps"
	"slices"
	"time"
)

const (
	retryEvery = time.Second // after a failure
	touchEvery = time.Minute
	slack      = 1 << 20 // a file is written anew once it would pass twice its contents by this many bytes
)

// Commit is one write and one sync, shared by all the changes that came while the one before was under way.
type Commit struct {
	done chan struct{}
	err  error
}

func newCommit() *Commit { return &Commit{done: make(chan struct{})} }

// Wait returns nil once the changes are safe on the disk.
func (c *Commit) Wait() error {
	<-c.done
	return c.err
}

func (c *Commit) finish(err error) {
	c.err = err
	close(c.done)
}

func (j *Journal) requestCommit() {
	select {
	case j.wake <- struct{}{}:
	default:
	}
}

// keepWriting is the one goroutine that writes.
func (j *Journal) keepWriting() {
	defer close(j.closed)
	touch := time.NewTicker(touchEvery)
	defer touch.Stop()
	var retry <-chan time.Time
	size := 0
	for {
		select {
		case <-j.wake:
		case <-retry:
		case <-touch.C:
			j.folder.touch()
			continue
		case <-j.closing:
			tooLate := newCommit()
			tooLate.finish(fs.ErrClosed)
			j.commit(size, tooLate)
			return
		}
		size = j.commit(size, newCommit())
		if j.Trouble() != nil {
			retry = time.After(retryEvery)
		}
	}
}

// commit writes the changes to a file of some size, and returns its new size. Later changes join the following commit.
// A size of zero stands for a file whose end may be torn, and which must be written anew.
func (j *Journal) commit(size int, following *Commit) int {
	j.lock.Lock()
	commit := j.next
	j.next = following
	all := slices.Clone(j.lines)
	var changed [][]byte
	for _, position := range slices.Sorted(maps.Keys(j.changed)) {
		changed = append(changed, j.lines[position])
	}
	clear(j.changed)
	joined := len(j.sizes) > 0
	j.lock.Unlock()

	var err error
	switch {
	case !joined:
	case size == 0 || size+totalSize(changed) > 2*totalSize(all)+slack:
		err = j.folder.replace(all)
		size = totalSize(all)
	case len(changed) > 0:
		err = j.folder.extend(changed)
		size += totalSize(changed)
	}
	j.setTrouble(err)
	commit.finish(err)
	if err != nil {
		return 0
	}
	return size
}

func totalSize(lines [][]byte) int {
	total := 0
	for _, line := range lines {
		total += len(line)
	}
	return total
}
