package jobs

import (
	"runtime"
	"testing"

	"golang.org/x/sys/unix"

	"mc47/internal/expect"
)

func TestMovingOffACoreLeavesTheThreadFree(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var before, after unix.CPUSet
	expect.NoError(t, unix.SchedGetaffinity(0, &before))
	moveOff(presentCore())
	moveOff(^cores(0))
	expect.NoError(t, unix.SchedGetaffinity(0, &after))
	expect.Equal(t, "the cores that it may use", after, before)
}
