package inventory

import (
	"strconv"
	"strings"
	"testing"

	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

// user is a player who notes what a window does to it.
type user struct {
	Player
	creative   bool
	levels     int
	dropped    []item.Stack
	properties map[int]int
}

func newUser() *user { return &user{properties: map[int]int{}} }

func (u *user) Creative() bool                   { return u.creative }
func (u *user) Drop(s item.Stack)                { u.dropped = append(u.dropped, s) }
func (u *user) Levels() int                      { return u.levels }
func (u *user) Count(stat.ID, int)               {}
func (u *user) SpendLevels(n int)                { u.levels -= n }
func (u *user) MayEnlargeMap(int16) bool         { return true }
func (u *user) EnlargeMap(number int16) int16    { return number + 1 }
func (u *user) ShowSlot(int, item.Stack)         {}
func (u *user) ShowProperty(property, value int) { u.properties[property] = value }

// stack reads "[count*]name[:damage][{tag}]". "-" is nothing.
func stack(text string) item.Stack {
	if text == "-" {
		return item.Stack{}
	}
	var tag nbt.Compound
	if at := strings.IndexByte(text, '{'); at >= 0 {
		text, tag = text[:at], parse(text[at:])
	}
	count := 1
	if n, rest, ok := strings.Cut(text, "*"); ok {
		count, _ = strconv.Atoi(n)
		text = rest
	}
	name, number, _ := strings.Cut(text, ":")
	damage, _ := strconv.Atoi(number)
	id, ok := item.Named(name)
	if !ok {
		panic("no item " + name)
	}
	return item.Stack{ID: id, Count: int8(count), Damage: int16(damage), Tag: item.NewTag(tag)}
}

func parse(text string) nbt.Compound {
	tag, err := nbt.Parse(text)
	if err != nil {
		panic(err)
	}
	return tag
}

// fill puts stacks, separated by spaces, into a window's slots from one on.
func fill(w *Window, first int, stacks string) {
	for i, text := range strings.Fields(stacks) {
		w.Set(first+i, stack(text))
	}
}

// expect compares the first stacks with some that are separated by spaces.
func expect(t *testing.T, got []item.Stack, stacks string) {
	t.Helper()
	for i, text := range strings.Fields(stacks) {
		if i >= len(got) || !got[i].Equal(stack(text)) {
			t.Errorf("stack %d should be %s, in %v", i, text, got)
		}
	}
}
