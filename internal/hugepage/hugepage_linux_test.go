package hugepage

import (
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"mc47/internal/expect"
)

// Collapsing a block that has gaps would make all of it resident.
func TestOnlyANearlyResidentBlockIsFull(t *testing.T) {
	if unix.Getpagesize() != pageSize {
		t.Skip("Keep does nothing with pages of another size")
	}
	block, err := unix.Mmap(-1, 0, blockSize, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	expect.NoError(t, err)
	start := uintptr(unsafe.Pointer(&block[0]))
	_ = unix.Madvise(block, unix.MADV_NOHUGEPAGE) // which fails only where there are none
	for page := maxGaps + 1; page < blockSize/pageSize; page++ {
		block[page*pageSize] = 1
	}
	expect.Equal(t, "full with a gap too many", full(start), false)
	block[0] = 1
	expect.Equal(t, "full", full(start), true)
	expect.NoError(t, unix.Munmap(block))
	expect.Equal(t, "full when unmapped", full(start), false)
}
