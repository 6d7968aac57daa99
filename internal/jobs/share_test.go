package jobs

import (
	"fmt"
	"slices"
	"testing"

	"mc47/internal/expect"
)

func TestShareDoesEachPartOnce(t *testing.T) {
	for _, count := range []int{0, 1, 1000} {
		done := make([]int, count)
		Share(count, func(i int) { done[i]++ })
		expect.Equal(t, "each once", slices.Equal(done, slices.Repeat([]int{1}, count)), true)
	}
}

func TestSharePassesAPanicOn(t *testing.T) {
	defer func() { expect.Contains(t, "the panic", fmt.Sprint(recover()), "part 7") }()
	Share(100, func(i int) {
		if i == 7 {
			panic("part 7")
		}
	})
}
