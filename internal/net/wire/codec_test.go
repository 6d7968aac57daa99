package wire

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// both checks that value is written as encoded and read back, and that no shorter input is accepted.
func both[T any](t *testing.T, move func(*Codec, *T), value T, encoded string) {
	t.Helper()
	w, sent := Writer([]byte("head")), value
	move(&w, &sent)
	if w.Err() != nil || string(w.Bytes()) != "head"+encoded || !cmp.Equal(sent, value) {
		t.Errorf("%v was written as %x, %v; want %x", value, w.Bytes()[4:], w.Err(), encoded)
	}
	var got T
	data := []byte(encoded + "tail")
	r := Reader(data)
	move(&r, &got)
	clear(data[:len(encoded)])
	if r.Err() != nil || string(r.Bytes()) != "tail" || !cmp.Equal(got, value) {
		t.Errorf("%x was read as %v, %v; want %v", encoded, got, r.Err(), value)
	}
	for size := range len(encoded) {
		unreadable(t, move, encoded[:size])
	}
}

func unreadable[T any](t *testing.T, move func(*Codec, *T), encoded string) {
	t.Helper()
	r := Reader([]byte(encoded))
	move(&r, new(T))
	if r.Err() == nil {
		t.Errorf("read %.40x", encoded)
	}
}

func unwritable[T any](t *testing.T, move func(*Codec, *T), value T) {
	t.Helper()
	w := Writer(nil)
	move(&w, &value)
	if w.Err() == nil {
		t.Errorf("wrote %v", value)
	}
}

func TestNumbers(t *testing.T) {
	both(t, (*Codec).Bool, true, "\x01")
	both(t, (*Codec).Bool, false, "\x00")
	both(t, (*Codec).U8, 200, "\xC8")
	both(t, (*Codec).I8, -2, "\xFE")
	both(t, (*Codec).U16, 25565, "\x63\xDD")
	both(t, (*Codec).I16, -999, "\xFC\x19")
	both(t, (*Codec).I32, -0x01020305, "\xFE\xFD\xFC\xFB")
	both(t, (*Codec).I64, 0x0102030405060708, "\x01\x02\x03\x04\x05\x06\x07\x08")
	both(t, (*Codec).F32, -1.5, "\xBF\xC0\x00\x00")
	both(t, (*Codec).F64, 0.1, "\x3F\xB9\x99\x99\x99\x99\x99\x9A")
}

func TestVarInts(t *testing.T) {
	for value, encoded := range map[int32]string{
		0: "\x00", 127: "\x7F", 128: "\x80\x01", MaxFrame: "\xFF\xFF\x7F",
		math.MaxInt32: "\xFF\xFF\xFF\xFF\x07", -1: "\xFF\xFF\xFF\xFF\x0F", math.MinInt32: "\x80\x80\x80\x80\x08",
	} {
		both(t, (*Codec).VarInt, value, encoded)
	}
	both(t, (*Codec).VarLong, -1, strings.Repeat("\xFF", 9)+"\x01")
	unreadable(t, (*Codec).VarInt, strings.Repeat("\x80", 5)+"\x00")
	unreadable(t, (*Codec).VarLong, strings.Repeat("\x80", 10)+"\x00")
}

func TestEnum(t *testing.T) {
	upToTwo := func(c *Codec, v *int32) { Enum(c, v, 2) }
	both(t, upToTwo, 2, "\x02")
	unreadable(t, upToTwo, "\x03")
	unreadable(t, upToTwo, "\xFF\xFF\xFF\xFF\x0F")
	unwritable(t, upToTwo, 3)
}

func TestStringsCountUTF16Units(t *testing.T) {
	name := func(c *Codec, v *string) { c.String(v, 16) }
	for _, fits := range []string{"", strings.Repeat("a", 16), strings.Repeat("€", 16), strings.Repeat("😀", 8)} {
		both(t, name, fits, string(rune(len(fits)))+fits)
	}
	for _, long := range []string{strings.Repeat("a", 17), strings.Repeat("😀", 9), strings.Repeat("😀", 8) + "a", strings.Repeat("\xFF", 17)} {
		unreadable(t, name, string(rune(len(long)))+long)
		unwritable(t, name, long)
	}
	unreadable(t, name, "\xFF\xFF\xFF\xFF\x0F")
	unreadable(t, name, "\xFF\xFF\xFF\xFF\x07")
}

func TestPos(t *testing.T) {
	both(t, (*Codec).Pos, geom.BlockPos{X: 1, Y: 2, Z: 3}, "\x00\x00\x00\x40\x08\x00\x00\x03")
	both(t, (*Codec).Pos, geom.BlockPos{X: -1, Y: -1, Z: -1}, strings.Repeat("\xFF", 8))
	both(t, (*Codec).Pos, geom.BlockPos{X: -1 << 25, Y: 2047, Z: -1 << 25}, "\x80\x00\x00\x1F\xFE\x00\x00\x00")
}

func TestItems(t *testing.T) {
	const sword = "\x01\x14\x01\x00\x05"
	both(t, (*Codec).Item, item.Stack{}, "\xFF\xFF")
	both(t, (*Codec).Item, item.Stack{ID: 276, Count: 1, Damage: 5}, sword+"\x00")
	both(t, (*Codec).Item, item.Stack{ID: 276, Count: 1, Damage: 5, Tag: item.NewTag(nbt.Compound{})}, sword+"\x0A\x00\x00\x00")
	unreadable(t, (*Codec).Item, sword+"\x0A\x00\x00\x09\x00\x00\x0A\x7F\xFF\xFF\xFF\x00")

	r, got := Reader([]byte("\x00\x00\x05\x00\x00\x00")), item.Stack{ID: 1}
	r.Item(&got)
	if r.Err() != nil || len(r.Bytes()) > 0 || !cmp.Equal(got, item.Stack{}) {
		t.Errorf("a stack of air was read as %v, %v", got, r.Err())
	}
}

func TestMetadata(t *testing.T) {
	both(t, (*Codec).Metadata, []metadata.Entry{
		{Index: 0, Type: metadata.Byte, Int: -1},
		{Index: 1, Type: metadata.Short, Int: -20},
		{Index: 18, Type: metadata.Int, Int: 7},
		{Index: 6, Type: metadata.Float, Float: 20},
		{Index: 2, Type: metadata.String, String: "a"},
		{Index: 10, Type: metadata.Item},
		{Index: 3, Type: metadata.Position, Position: [3]int32{0, 0, 1}},
		{Index: 11, Type: metadata.Rotation, Rotation: [3]float32{0, 0, 2}},
	}, "\x00\xFF"+"\x21\xFF\xEC"+"\x52\x00\x00\x00\x07"+"\x66\x41\xA0\x00\x00"+"\x82\x01a"+"\xAA\xFF\xFF"+
		"\xC3"+strings.Repeat("\x00", 11)+"\x01"+"\xEB"+strings.Repeat("\x00", 8)+"\x40\x00\x00\x00"+"\x7F")
	both(t, (*Codec).Metadata, make([]metadata.Entry, 33), strings.Repeat("\x00", 66)+"\x7F") // indices may repeat
	unreadable(t, (*Codec).Metadata, "\x00\x00")
}

func TestListThatClaimsMoreThanItHolds(t *testing.T) {
	var got []int64
	r := Reader([]byte("\x80\x80\x40" + "12345678"))
	List(&r, &got, r.I64)
	if !errors.Is(r.Err(), ErrShort) || cap(got) > 0 {
		t.Errorf("made room for %d elements, %v", cap(got), r.Err())
	}
}
