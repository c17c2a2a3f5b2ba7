package command

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// adopting lets one program run at a time, since an orphan does not show whose it was.
var adopting sync.Mutex

// orphans are the processes that outlive a program, even in a session of their own. As a subreaper, this process
// becomes their parent, and so can find them.
type orphans struct {
	earlier []int // children that are not the program's
}

// adoptOrphans prepares for a program that will start with some attributes. The same goroutine must call end.
func adoptOrphans(attributes *syscall.SysProcAttr) *orphans {
	adopting.Lock()
	// If this process is killed outright, the program goes too. The signal follows the thread that started it.
	runtime.LockOSThread()
	attributes.Pdeathsig = syscall.SIGKILL
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the group is still ended
	return &orphans{earlier: childrenInOtherSessions()}
}

// end kills the orphans. The children of each become orphans in their turn.
func (o *orphans) end() {
	defer adopting.Unlock()
	defer runtime.UnlockOSThread()
	for more := true; more; {
		more = false
		for _, child := range childrenInOtherSessions() {
			if !slices.Contains(o.earlier, child) && unix.Kill(child, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(child, nil, 0, nil) // if this is interrupted, the next round waits again
				more = true
			}
		}
	}
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)
}

// childrenInOtherSessions leaves out ordinary children, since nothing that a program starts can join our session.
func childrenInOtherSessions() []int {
	err := unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	if errors.Is(err, unix.ECHILD) {
		return nil // the usual case, and far quicker than reading /proc
	}
	ourSession, _ := unix.Getsid(0)
	entries, _ := os.ReadDir("/proc")
	var children []int
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if parent, session := parentAndSession(id); parent == os.Getpid() && session != ourSession {
			children = append(children, id)
		}
	}
	return children
}

// parentAndSession returns zeros for a process that has gone.
func parentAndSession(id int) (parent, session int) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", id))
	afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
	var state string
	var group int
	_, _ = fmt.Sscan(string(afterName), &state, &parent, &group, &session)
	return parent, session
}
