package replay

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shell hands cmd.exe the line as it is: Go's quoting is not the kind it reads.
func shell(line string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{
		CmdLine:       `cmd.exe /D /S /C "` + line + `"`,
		CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP,
	}
	return cmd
}

// killGroup holds the leader's handle meanwhile, so that its id cannot be reused.
func killGroup(leader *os.Process) {
	_ = leader.WithHandle(func(uintptr) { // it fails once the leader is gone
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
	})
}

// quote makes a path one word of a shell line.
func quote(path string) string { return `"` + path + `"` }
