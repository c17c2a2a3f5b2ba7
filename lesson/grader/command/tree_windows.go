package command

import (
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// processTree is a program and every process that it starts. Windows ends them all when the job's handle is closed, which
// it does itself if this process is killed.
type processTree struct {
	job windows.Handle
}

// startTree starts a program suspended, so that it is in the job before it can start another.
func startTree(process *exec.Cmd) (*processTree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	t := &processTree{job: job}
	process.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := process.Start(); err != nil {
		t.release()
		return nil, err
	}
	if err := t.admit(uint32(process.Process.Pid)); err != nil {
		_ = process.Process.Kill()
		_ = process.Wait()
		t.release()
		return nil, err
	}
	return t, nil
}

// admit puts a suspended process in the job, and lets it run.
func (t *processTree) admit(id uint32) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from waiting in a dialog box.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err := windows.SetInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, id)
	if err != nil {
		return err
	}
	defer closeHandle(process)
	if err := windows.AssignProcessToJobObject(t.job, process); err != nil {
		return err
	}
	return resume(id)
}

// resume starts the one thread of a new process. It must be looked up, since os/exec does not keep its handle.
func resume(id uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer closeHandle(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != id {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	defer closeHandle(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

// kill ends every process in the job.
func (t *processTree) kill() {
	_ = windows.TerminateJobObject(t.job, 1) // release would end them too
}

func (t *processTree) release() { closeHandle(t.job) }

func closeHandle(handle windows.Handle) {
	_ = windows.CloseHandle(handle) // it fails only for a handle that is not open
}
