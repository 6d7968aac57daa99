package access

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
)

const inNamespace = "IN_MOUNT_NAMESPACE"

// rerunInNamespace runs the test again in a process that may mount files for itself.
func rerunInNamespace(t *testing.T) {
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inNamespace+"=1")
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := child.CombinedOutput()
	if child.Process == nil || strings.Contains(string(output), "--- SKIP") {
		t.Skipf("this system gives no mount namespace: %v\n%s", err, output)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestMountedFilesGetTheirChanges(t *testing.T) {
	if os.Getenv(inNamespace) == "" {
		rerunInNamespace(t)
		return
	}
	host, container := folderWith(t, "ops.txt", "Boss\n"), folderWith(t, "ops.txt", "")
	wanted := map[string]string{"ops.txt": "Boss", "ops.json": "Boss", "usercache.json": "Apple", config.PropertiesFile: "white-list=true"}
	for file := range wanted {
		put(t, host, file, fileIn(host, file))
		put(t, container, file, "")
		target := filepath.Join(container.Dir, file)
		err := syscall.Mount(filepath.Join(host.Dir, file), target, "", syscall.MS_BIND, "")
		if err != nil {
			t.Skip(err)
		}
		t.Cleanup(func() { expect.NoError(t, syscall.Unmount(target, 0)) })
	}
	l := open(t, container)
	l.Remember(apple)
	l.SwitchWhitelist(true)
	expect.NoError(t, l.Flush())
	for file, want := range wanted {
		equal(t, "the host's "+file+" has "+want, strings.Contains(fileIn(host, file), want), true)
	}
}
