package hugepage

import (
	"bytes"
	"context"
	"os"
	"runtime/metrics"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	period = 2 * time.Second
	// stint is how long it goes on after the end of a tick. Making a huge page can take
	// milliseconds, for which it has a core, and holds up whoever touches the block.
	stint = 20 * time.Millisecond

	pageSize  = 4 << 10
	blockSize = 2 << 20

	// A block becomes resident as a whole, so one with more gaps than this is left as it is.
	maxGaps = blockSize / pageSize / 16
)

// inHeap tells where the heap is.
var inHeap *[pageSize]byte

// Keep turns the full blocks of the heap into huge pages, until the context ends.
// It works just after the times that it is sent, which are those at which ticks end.
func Keep(ctx context.Context, tickEnds <-chan time.Time) {
	policy, _ := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled")
	if !bytes.Contains(policy, []byte("[madvise]")) || os.Getpagesize() != pageSize { // the kernel does it, or is told not to
		return
	}
	inHeap = new([pageSize]byte)
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			collapseHeap(ctx, tickEnds)
		}
	}
}

// collapseHeap relies on Go's heap being one stretch of addresses. Whatever else it meets comes to no harm.
func collapseHeap(ctx context.Context, tickEnds <-chan time.Time) {
	var tickEnd time.Time
	known, size := uintptr(unsafe.Pointer(inHeap))&^(blockSize-1), heapSize()&^(blockSize-1)
	for block := known - size; block <= known+size; block += blockSize {
		if time.Since(tickEnd) > stint {
			select {
			case <-ctx.Done():
				return
			case tickEnd = <-tickEnds:
			}
		}
		if full(block) {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, block, blockSize, unix.MADV_COLLAPSE) // small pages will do
		}
	}
}

// heapSize includes what has been given back to the system, and all else that the runtime has mapped.
func heapSize() uintptr {
	sample := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(sample)
	return uintptr(sample[0].Value.Uint64())
}

// full reports whether nearly all of a block is resident.
func full(block uintptr) bool {
	var resident [blockSize / pageSize]byte
	_, _, errno := unix.RawSyscall(unix.SYS_MINCORE, block, blockSize, uintptr(unsafe.Pointer(&resident)))
	return errno == 0 && bytes.Count(resident[:], []byte{0}) <= maxGaps
}
