package play

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/expect"
)

func TestTheIDThatIsFreeLongestIsReused(t *testing.T) {
	var ids playerIDs
	ids.free(ids.take())
	for range entity.MaxPlayerID - 2 {
		ids.take()
	}
	ids.free(700)
	ids.free(3)
	expect.Equal(t, "ids", []entity.ID{ids.take(), ids.take(), ids.take(), ids.take()}, []entity.ID{65535, 1, 700, 3})
	expect.Equal(t, "exhausted", ids.exhausted(), true)
}
