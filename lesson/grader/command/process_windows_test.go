package command

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/windows"

	"lifelesson/lesson/grader"
)

// TestMain lets the test binary stand in for a pupil's program, which starts a child and prints its ID.
func TestMain(m *testing.M) {
	switch role := os.Args[len(os.Args)-1]; role {
	case "leave", "stay":
		child := exec.Command(os.Args[0], "sleep")
		child.Stdout = os.Stdout
		if err := child.Start(); err != nil {
			panic(err)
		}
		fmt.Print(child.Process.Pid)
		for role == "stay" {
			fmt.Fprint(os.Stderr, ".")
			time.Sleep(time.Second)
		}
	case "sleep":
		time.Sleep(time.Hour)
	default:
		m.Run()
	}
}

func TestTheJobEndsAChildThatHoldsThePipe(t *testing.T) {
	got, err := runCommand(t.Context(), []string{os.Args[0], "leave"}, "0\n", patient.Limit)
	id, _ := strconv.Atoi(got.Stdout)
	if err != nil || got.Ending != grader.Finished || id == 0 {
		t.Fatalf("got %+v, %v", got, err)
	}
	child, err := windows.OpenProcess(windows.SYNCHRONIZE|windows.PROCESS_TERMINATE, false, uint32(id))
	if err != nil {
		return // it has gone
	}
	defer closeHandle(child)
	if event, _ := windows.WaitForSingleObject(child, 60_000); event != windows.WAIT_OBJECT_0 {
		_ = windows.TerminateProcess(child, 1)
		t.Errorf("process %d was left behind", id)
	}
}

func TestTheJobEndsAnEndlessProgram(t *testing.T) {
	r, err := Check(t.Context(), []string{os.Args[0], "stay"}, grader.Options{FirstLimit: time.Second})
	if err != nil {
		t.Fatal(err)
	}
	expectVerdict(t, r, grader.Timeout, "")
}
