package main

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"
	"testing"

	"mc47/internal/expect"
)

// enterImage does what an engine does with the Dockerfile: the root holds only the binary and
// cannot be written, /data is a volume, and the user is not root. Nothing forks, so it stays process 1.
const enterImage = `set -e
mount --bind "$1" "$1"
mount -o remount,bind,ro "$1"
mount --bind "$2" "$1/data"
exec unshare --map-user=65532 --map-group=65532 --root="$1" --wd=/data /mc47 serve`

func inContainer(t *testing.T, root, volume string) *exec.Cmd {
	cmd := serveIn(t, "sh")
	cmd.Args = []string{"sh", "-c", enterImage, "sh", root, volume}
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "MC47_LISTEN=127.0.0.1:0", "MC47_LAN_ANNOUNCE=false", "MC47_GENERATOR=flat", "MC47_VIEW_DISTANCE=3",
		"MC47_SERVICE_HOST=192.0.2.10", "MC47_SERVICE_PORT=25565", "MC47_PORT=tcp://192.0.2.10:25565",
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS | syscall.CLONE_NEWPID,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	return cmd
}

func TestItRunsAsProcessOneInAnEmptyRoot(t *testing.T) {
	err := exec.Command("unshare", "--map-root-user", "--mount", "--pid", "--fork", "unshare", "--map-user=1", "true").Run()
	if err != nil {
		t.Skip("this system gives no namespaces:", err)
	}
	build, err := buildinfo.ReadFile(builtBinary(t))
	expect.NoError(t, err)
	if slices.Contains(build.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "1"}) {
		t.Skip("this binary needs the C library: test with CGO_ENABLED=0, as make test does")
	}
	root, volume := t.TempDir(), t.TempDir()
	expect.NoError(t, os.Link(builtBinary(t), filepath.Join(root, "mc47")))
	expect.NoError(t, os.Mkdir(filepath.Join(root, "data"), 0o700))

	s := launchPiped(t, inContainer(t, root, volume))
	player := s.join(s.address())
	s.typeIn("backup\n")
	s.expect("Backed up")
	_ = player.Close()
	s.signal(syscall.SIGTERM) // process 1 gets it only if it has asked for it
	expect.Equal(t, "the exit status", s.exitCode(), 0)
	runBinary(t, []string{"world", "check", "--dir", volume}, 0, "Players 1", "Damage none")
}
