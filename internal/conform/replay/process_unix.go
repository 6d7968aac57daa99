//go:build unix

package replay

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
)

// shell runs a line in a process group of its own, whose id is the shell's.
func shell(line string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // it fails once all are gone
}

// quote makes a path one word of a shell line.
func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }
