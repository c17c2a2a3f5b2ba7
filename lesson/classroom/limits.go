package classroom

import (
	"time"

	"lifelesson/lesson/classroom/journal"
)

// The limits are far above a real class, all of whom may share one address. docs/class.md lists them.
const (
	maxPupils        = 1000
	maxConnections   = 6000
	streamsPerPupil  = 3    // a further one ends the oldest
	maxStrangers     = 1000 // streams opened with a token that had not joined
	maxHeaderBytes   = 16 << 10
	maxBodyBytes     = journal.MaxPupilBytes
	largeBodyBytes   = 64 << 10
	maxLargeBodies   = 100  // being read at once
	maxRecordEntries = 2000 // chapters, pages and edges, which take far more memory than JSON
	minTokenLength   = 16
	maxTokenLength   = 128
)

// Rates are for each second.
const (
	pupilRate         = 20 // messages
	pupilBurst        = 100
	connectionRate    = 100 // requests; more are slowed down
	connectionBurst   = 300
	addressGuessRate  = 1 // different wrong codes from one address
	addressGuessBurst = 300
	guessRate         = 5 // and from all
	guessBurst        = 1000
)

const (
	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	writeTimeout  = 30 * time.Second
	pageTimeout   = 5 * time.Minute // a whole class shares the Wi-Fi for it
	idleTimeout   = time.Minute
	closeTimeout  = time.Second // for the last update and the last acknowledgements to go out
)
