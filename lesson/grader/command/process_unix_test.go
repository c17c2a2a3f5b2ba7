//go:build unix

package command

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lifelesson/lesson/grader"
)

// script returns a command that runs shell code, and the file, $0 to the code, in which it lists processes.
func script(t *testing.T, code string) (command []string, list string) {
	t.Helper()
	list = filepath.Join(t.TempDir(), "processes")
	return []string{"sh", "-c", code, list}, list
}

func listed(list string) []string {
	ids, _ := os.ReadFile(list) // there may be none yet
	return strings.Fields(string(ids))
}

func expectAllEnded(t *testing.T, list string) {
	t.Helper()
	for _, word := range listed(list) {
		id, _ := strconv.Atoi(word)
		// Where orphans go to init, it takes a moment to clear them away.
		for tries := 0; runtime.GOOS != "linux" && tries < 1000 && syscall.Kill(id, 0) == nil; tries++ {
			time.Sleep(10 * time.Millisecond)
		}
		if syscall.Kill(id, syscall.SIGKILL) == nil {
			t.Errorf("process %d was left behind", id)
		}
	}
}

func TestAFaultGetsOneMessageAfterOneRun(t *testing.T) {
	const start = `echo last words >&2; echo $$ >> "$0"; `
	for _, fault := range []struct{ code, verdict, words string }{
		{"exit 3", grader.Crash, "exit status 3"},
		{"kill -SEGV $$", grader.Crash, "segmentation fault"},
		{"yes", grader.Timeout, "kept on printing"},
		{"echo hello", grader.Unreadable, "could not be read"},
	} {
		command, list := script(t, start+fault.code)
		r, err := Check(t.Context(), command, patient)
		if err != nil || len(listed(list)) != 1 || !slices.Equal(LastLines(r.Stderr), []string{"last words"}) {
			t.Fatalf("%s: %v, runs %v, stderr %q", fault.code, err, listed(list), r.Stderr)
		}
		expectVerdict(t, r, fault.verdict, fault.words)
		expectAllEnded(t, list)
	}
}

func TestAnEndlessProgramIsStoppedOnce(t *testing.T) {
	for _, code := range []string{
		"while :; do read line; done",
		"trap '' TERM INT; sleep 600",
		"yes >&2",
		"cat; exec >&- 2>&-; sleep 600",
	} {
		command, list := script(t, `echo $$ >> "$0"; `+code)
		r, err := Check(t.Context(), command, grader.Options{FirstLimit: 200 * time.Millisecond})
		if err != nil || len(listed(list)) > 1 {
			t.Fatalf("%s: %v, runs %v", code, err, listed(list))
		}
		expectVerdict(t, r, grader.Timeout, "after 0.2 s")
		expectAllEnded(t, list)
	}
}

func TestChildrenThatHoldThePipesAreEnded(t *testing.T) {
	command, list := script(t, `(sleep 600 & echo $! >> "$0"); sleep 600 & echo $! >> "$0"; cat`)
	r, err := Check(t.Context(), command, patient)
	if err != nil {
		t.Fatal(err)
	}
	expectVerdict(t, r, "unchanged", "")
	expectAllEnded(t, list)
}

func TestChildrenInSessionsOfTheirOwnAreEnded(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can find them")
	}
	command := commandFor(t, Python, `
import subprocess, sys
child = subprocess.Popen(["sh", "-c", "sleep 600 & echo $$ $!; wait"], start_new_session=True, stdout=subprocess.PIPE)
open(sys.argv[1], "wb").write(child.stdout.readline())`)
	list := filepath.Join(t.TempDir(), "processes")
	if _, err := Check(t.Context(), append(command, list), patient); err != nil || len(listed(list)) != 2 {
		t.Fatal(err, listed(list))
	}
	expectAllEnded(t, list)
}

func TestCancellingEndsEverything(t *testing.T) {
	command, list := script(t, `sleep 600 & echo $$ $! >> "$0"; wait`)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for len(listed(list)) == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	if _, err := Check(ctx, command, patient); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	expectAllEnded(t, list)
}
