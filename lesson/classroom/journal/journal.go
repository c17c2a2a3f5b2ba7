package journal

import (
	"crypto/rand"
	"errors"
	"strings"
	"sync"

	"lifelesson/lesson/classroom/protocol"
)

// MaxPupilBytes is the most that is kept of one pupil: their record and all their votes.
const MaxPupilBytes = 256 << 10

// ErrTooLarge refuses a change that would pass MaxPupilBytes.
var ErrTooLarge = errors.New("too much is kept of this pupil")

// Journal is a class that is open for writing. Any goroutine may use it, and only Close waits for the disk.
// Nothing is written until the first pupil joins.
type Journal struct {
	folder  folder
	wake    chan struct{}
	closing chan struct{}
	closed  chan struct{}

	lock      sync.Mutex      // guards the rest
	lines     [][]byte        // the header, and the latest entry about each subject
	positions map[subject]int // in lines
	sizes     map[string]int  // of each pupil's lines
	changed   map[int]bool    // the positions of the lines that the next commit takes
	next      *Commit
	trouble   error
	troubles  int // how often it has changed
}

// Create opens a new class under the folder of saved work.
func Create(root string, header Header) (*Journal, Contents, error) {
	id := header.Began.Local().Format("20060102-1504-") + strings.ToLower(rand.Text()[:4])
	contents := Contents{ID: id, Header: header}
	j, err := start(newFolder(root, id), contents)
	return j, contents, err
}

// Open carries on a class, on some port. It fails if another program has the class open.
func Open(root, id string, port int) (*Journal, Contents, error) {
	f, err := openFolder(root, id)
	if err != nil {
		return nil, Contents{}, err
	}
	contents, err := read(root, id)
	if err != nil {
		return nil, Contents{}, errors.Join(err, f.lock.Unlock())
	}
	contents.Port = port
	j, err := start(f, contents)
	return j, contents, err
}

// CheckIdle fails as Open would, if another program has a class open.
func CheckIdle(root, id string) error {
	f, err := openFolder(root, id)
	if err != nil {
		return err
	}
	return f.lock.Unlock()
}

func start(f folder, contents Contents) (*Journal, error) {
	j := &Journal{
		folder:    f,
		wake:      make(chan struct{}, 1),
		closing:   make(chan struct{}),
		closed:    make(chan struct{}),
		positions: map[subject]int{},
		sizes:     map[string]int{},
		changed:   map[int]bool{},
		next:      newCommit(),
	}
	if err := j.load(contents); err != nil {
		return nil, errors.Join(err, f.lock.Unlock())
	}
	go j.keepWriting()
	return j, nil
}

func (j *Journal) load(contents Contents) error {
	header, err := encodeLine(firstLine{Format: Format, Header: contents.Header})
	if err != nil {
		return err
	}
	j.lines = [][]byte{header}
	j.SetStage(contents.Stage)
	for _, pupil := range contents.Pupils {
		change, err := NewChange(pupil.ID, &pupil.Record, pupil.Votes...)
		if err != nil {
			return err
		}
		if _, err := j.Put(change); err != nil {
			return err
		}
	}
	return nil
}

// SetStage keeps the stage.
func (j *Journal) SetStage(stage protocol.Stage) {
	line, _ := encodeLine(entry{Stage: &stage}) // any stage can be encoded
	j.lock.Lock()
	defer j.lock.Unlock()
	j.set(subject{}, line)
	j.requestCommit()
}

// Put keeps a change, or with an error none of it. The commit covers all that was put before, too.
func (j *Journal) Put(change Change) (*Commit, error) {
	j.lock.Lock()
	defer j.lock.Unlock()
	size := j.sizes[change.pupil]
	for i, about := range change.subjects {
		size += len(change.lines[i]) - len(j.lineAbout(about))
	}
	if size > MaxPupilBytes {
		return nil, ErrTooLarge
	}
	j.sizes[change.pupil] = size
	for i, about := range change.subjects {
		j.set(about, change.lines[i])
	}
	j.requestCommit()
	return j.next, nil
}

func (j *Journal) lineAbout(about subject) []byte {
	if position, known := j.positions[about]; known {
		return j.lines[position]
	}
	return nil
}

func (j *Journal) set(about subject, line []byte) {
	if string(line) == string(j.lineAbout(about)) {
		return
	}
	if _, known := j.positions[about]; !known {
		j.positions[about] = len(j.lines)
		j.lines = append(j.lines, nil)
	}
	j.lines[j.positions[about]] = line
	j.changed[j.positions[about]] = true
}

// Trouble returns why the last commit failed, or nil. The journal keeps trying.
func (j *Journal) Trouble() error {
	j.lock.Lock()
	defer j.lock.Unlock()
	return j.trouble
}

// TroubleVersion returns a number that grows whenever Trouble changes.
func (j *Journal) TroubleVersion() int {
	j.lock.Lock()
	defer j.lock.Unlock()
	return j.troubles
}

func (j *Journal) setTrouble(err error) {
	j.lock.Lock()
	defer j.lock.Unlock()
	if err != nil || j.trouble != nil {
		j.troubles++
	}
	j.trouble = err
}

// Close writes what is left, and lets another program open the class. Call it once.
func (j *Journal) Close() error {
	close(j.closing)
	<-j.closed
	return errors.Join(j.Trouble(), j.folder.lock.Unlock())
}
