package entity

import (
	"math/rand/v2"
	"testing"

	"mc47/internal/expect"
)

func TestASquareTableAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(47, 0))
	table, want := newSquareTable(), map[square]*Entity{}
	for step := range 20_000 {
		at := square{random.Int32N(40) - 20, random.Int32N(40) - 20, random.Uint64N(2)}
		members := table.find(at).members
		if members == nil && want[at] == nil {
			want[at] = new(Entity)
			table.add(at, []*Entity{want[at]})
		} else if len(members) != 1 || members[0] != want[at] {
			t.Fatalf("in step %d, %v has the wrong list", step, at)
		}
		if step%5000 == 4999 { // so few stay that it shrinks
			table.keep(func(slot squareSlot) bool {
				if slot.square.x != 0 {
					delete(want, slot.square)
				}
				return slot.square.x == 0
			})
		}
		expect.Equal(t, "the squares", table.used, len(want))
	}
}
