package jobs

import (
	"runtime"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// cores has a bit for each of the first 64. A machine with more has enough to spare.
type cores = uint64

// takenCores are those on which OnOwnCore is running some work.
var takenCores atomic.Uint64

// OnOwnCore runs work, after moving off a core on which it is running other work. On a busy
// machine Linux often wakes a thread there while another core idles, and a tick then takes twice as long.
func OnOwnCore(work func()) {
	taken := takenCores.Load()
	if taken&presentCore() != 0 {
		moveOff(taken)
	}
	own := presentCore()
	own &^= takenCores.Or(own)
	defer takenCores.And(^own)
	work()
}

func presentCore() cores {
	var number uint32
	_, _, errno := unix.RawSyscall(unix.SYS_GETCPU, uintptr(unsafe.Pointer(&number)), 0, 0)
	if errno != 0 {
		return 0
	}
	return 1 << number
}

// moveOff takes the thread to another core if it may use one, and leaves it as free as it was.
func moveOff(taken cores) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var allowed unix.CPUSet
	err := unix.SchedGetaffinity(0, &allowed)
	if err != nil {
		return
	}
	free := allowed
	for number := range 64 {
		if taken>>number&1 != 0 {
			free.Clear(number)
		}
	}
	if free.Count() > 0 {
		_ = unix.SchedSetaffinity(0, &free) // staying is only slower
		_ = unix.SchedSetaffinity(0, &allowed)
	}
}

// yieldCore lets a thread run that waits for the present core, if there is one.
func yieldCore() { _, _, _ = unix.RawSyscall(unix.SYS_SCHED_YIELD, 0, 0, 0) }
