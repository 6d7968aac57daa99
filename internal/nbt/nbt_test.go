package nbt

import (
	"bytes"
	"math"
	"strings"
	"testing"

	mcnbt "github.com/Tnze/go-mc/nbt"
	"github.com/google/go-cmp/cmp"
)

const (
	budget = 2 << 20
	root   = "\x0A\x00\x00"
)

func everyType() Compound {
	return Compound{
		{"z", Byte(-1)}, {"short", Short(-2)}, {"int", Int(-3)}, {"long", Long(math.MinInt64)},
		{"float", Float(1.5)}, {"double", Double(-0.1)}, {"bytes", Bytes{1, 255}}, {"string", String("é")},
		{"list", List{TypeShort, []Tag{Short(1), Short(2)}}}, {"compound", Compound{{"a", Int(4)}}}, {"ints", Ints{-1, 2}},
	}
}

func encode(t testing.TB, c Compound) []byte {
	t.Helper()
	data, err := Append(nil, c)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAnotherImplementationAgrees(t *testing.T) {
	type inner struct {
		A int32 `nbt:"a"`
	}
	var theirs bytes.Buffer
	err := mcnbt.NewEncoder(&theirs).Encode(struct {
		Byte     int8    `nbt:"z"`
		Short    int16   `nbt:"short"`
		Int      int32   `nbt:"int"`
		Long     int64   `nbt:"long"`
		Float    float32 `nbt:"float"`
		Double   float64 `nbt:"double"`
		Bytes    []byte  `nbt:"bytes"`
		String   string  `nbt:"string"`
		List     []int16 `nbt:"list"`
		Compound inner   `nbt:"compound"`
		Ints     []int32 `nbt:"ints"`
	}{-1, -2, -3, math.MinInt64, 1.5, -0.1, []byte{1, 255}, "é", []int16{1, 2}, inner{4}, []int32{-1, 2}}, "")
	if ours := encode(t, everyType()); err != nil || !bytes.Equal(ours, theirs.Bytes()) {
		t.Fatalf("wrote %x, go-mc %x, %v", ours, theirs.Bytes(), err)
	}

	data := append(theirs.Bytes(), "rest"...)
	got, rest, err := Decode(data, budget)
	if err != nil || string(rest) != "rest" {
		t.Fatalf("rest %q, %v", rest, err)
	}
	clear(data) // the tree shares nothing with it
	if diff := cmp.Diff(everyType(), got); diff != "" {
		t.Error(diff)
	}
}

func TestOdditiesAreWrittenBack(t *testing.T) {
	for name, fields := range map[string]string{
		"an empty list typed as bytes": "\x09\x00\x01a\x01\x00\x00\x00\x00",
		"a name used twice":            "\x01\x00\x01a\x01\x01\x00\x01a\x02",
		"a NaN with a payload":         "\x05\x00\x01a\x7F\xC0\x12\x34",
	} {
		data := root + fields + "\x00"
		if c, _, err := Decode([]byte(data), budget); err != nil || string(encode(t, c)) != data {
			t.Errorf("%s: got %v, %v", name, c, err)
		}
	}
}

func TestGetAndSetUseTheLastOfAName(t *testing.T) {
	c := Compound{{"a", Int(1)}, {"a", Int(2)}}
	if got, ok := Get[Int](c, "a"); got != 2 || !ok {
		t.Errorf("got %d, %v", got, ok)
	}
	if _, ok := Get[Short](c, "a"); ok {
		t.Error("an int was taken for a short")
	}
	c.Set("b", Byte(3))
	c.Set("a", Byte(4))
	if diff := cmp.Diff(Compound{{"a", Int(1)}, {"a", Byte(4)}, {"b", Byte(3)}}, c); diff != "" {
		t.Error(diff)
	}
}

func nested(depth int) string {
	return strings.Repeat(root, depth) + strings.Repeat("\x00", depth)
}

func TestBadData(t *testing.T) {
	const list = root + "\x09\x00\x00"
	for _, c := range []struct{ name, data, want string }{
		{"a list that claims 2^31", list + "\x0A\x7F\xFF\xFF\xFF\x00", "a length of 2147483647"},
		{"a list that claims one more", list + "\x04\x00\x00\x00\x02" + "12345678\x00", "ends inside"},
		{"a negative list", list + "\x01\xFF\xFF\xFF\xFF\x00", "a length of -1"},
		{"a list of end tags", list + "\x00\x00\x00\x00\x01\x00", "type 0"},
		{"bytes that claim 2^31", root + "\x07\x00\x00\x7F\xFF\xFF\xFF\x00", "a length of"},
		{"ints whose size wraps", root + "\x0B\x00\x00\x40\x00\x00\x00\x00", "a length of"},
		{"a later version's tag", root + "\x0C\x00\x00\x00\x00\x00\x00\x00", "type 12"},
		{"a root that is a string", "\x08\x00\x00\x00\x00", "root"},
		{"deep compounds", nested(maxDepth + 2), "deeper"},
		{"deep lists", list + strings.Repeat("\x09\x00\x00\x00\x01", 100_000), "deeper"},
		{"many empty compounds", list + "\x0A\x00\x02\x00\x00" + strings.Repeat("\x00", 1<<17+1), "too large"},
	} {
		if _, _, err := Decode([]byte(c.data), budget); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
	if _, _, err := Decode([]byte(nested(maxDepth)), budget); err != nil {
		t.Error(err)
	}
	whole := encode(t, everyType())
	for size := range len(whole) {
		if _, _, err := Decode(whole[:size], budget); err == nil {
			t.Errorf("accepted the first %d bytes", size)
		}
	}
}

// A client holds two bytes for each character, so this book is over its budget.
func TestGiantBook(t *testing.T) {
	var pages List
	for range 40 {
		pages.Items = append(pages.Items, String(strings.Repeat("x", 30_000)))
	}
	if _, _, err := Decode(encode(t, Compound{{"pages", pages}}), budget); err == nil {
		t.Error("accepted 1.2 million characters")
	}
}

func TestTreesThatTheFormatCannotHold(t *testing.T) {
	for _, tag := range []Tag{String(strings.Repeat("\x00", 1<<15)), List{Items: []Tag{Byte(1), Short(1)}}} {
		if got, err := Append([]byte("kept"), Compound{{"a", tag}}); err == nil || string(got) != "kept" {
			t.Errorf("%T: got %.20q, %v", tag, got, err)
		}
	}
}

// withString is a root that holds one nameless string.
func withString(stored string) []byte {
	return append([]byte(root+"\x08\x00\x00"), append([]byte{byte(len(stored) >> 8), byte(len(stored))}, stored+"\x00"...)...)
}

func TestModifiedUTF8(t *testing.T) {
	for text, stored := range map[string]string{
		"aé€\uFFFD":                "aé€\uFFFD",
		"a\x00b":                   "a\xC0\x80b",
		"😀\uFFFD":                  "\xED\xA0\xBD\xED\xB8\x80\uFFFD",
		"\U0010FFFF":               "\xED\xAF\xBF\xED\xBF\xBF",
		"한\x00":                    "한\xC0\x80",
		"\xED\xA0\xBD lone":        "\xED\xA0\xBD lone",
		"\xED\xB8\x80\xED\xA0\xBD": "\xED\xB8\x80\xED\xA0\xBD",
	} {
		want := Compound{{"", String(text)}}
		if got := encode(t, want); !bytes.Equal(got, withString(stored)) {
			t.Errorf("%q was written as %q", text, got)
		}
		if got, _, err := Decode(withString(stored), budget); !cmp.Equal(got, want) {
			t.Errorf("%q was read as %q, %v", stored, got, err)
		}
	}
}

func TestPlainUTF8FromOtherToolsIsRead(t *testing.T) {
	if got, _, err := Decode(withString("😀\x00"), budget); !cmp.Equal(got, Compound{{"", String("😀\x00")}}) {
		t.Errorf("got %q, %v", got, err)
	}
}

// Java fails on such bytes, so an item that carried them would kick all who see it.
func TestBrokenTextIsNeitherReadNorWritten(t *testing.T) {
	for _, broken := range []string{"\xFF", "\x80", "\xC3", "\xE2\x82", "\xED\xA0"} {
		if _, _, err := Decode(withString("a"+broken), budget); err == nil {
			t.Errorf("read %q", broken)
		}
		want := withString("a" + strings.Repeat("?", len(broken)))
		if got := encode(t, Compound{{"", String("a" + broken)}}); !bytes.Equal(got, want) {
			t.Errorf("wrote %q", got)
		}
	}
}

func TestTextTooLongToWriteBackIsRefused(t *testing.T) {
	if _, _, err := Decode(withString(strings.Repeat("😀", 11_000)), budget); err == nil {
		t.Error("read 44,000 bytes that take 66,000 to write")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(f, everyType()))
	f.Add(withString("\xC0\x80\xED\xA0\xBD\xED\xB8\x80😀"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, after, err := Decode(data, budget)
		afterSkip, skipErr := Skip(data, budget)
		if (err == nil) != (skipErr == nil) || len(after) != len(afterSkip) {
			t.Errorf("Decode gives %v and leaves %d bytes; Skip %v and %d", err, len(after), skipErr, len(afterSkip))
		}
		if err != nil {
			return
		}
		written := encode(t, first)
		second, rest, err := Decode(written, 2*budget)
		if err != nil || len(rest) > 0 || !bytes.Equal(encode(t, second), written) {
			t.Errorf("%x does not read back: %v", written, err)
		}
	})
}

func TestWriteGivesWhatAppendDoes(t *testing.T) {
	tree := Compound{{"Items", ListOf(Compound{{"Data", Bytes{1, 2}}}, Compound{{"More", ListOf(Int(3), Int(4))}})}, {"Last", String("x")}}
	want, err := Append(nil, tree)
	if err != nil {
		t.Fatal(err)
	}
	var got bytes.Buffer
	err = Write(&got, tree)
	if err != nil || !bytes.Equal(got.Bytes(), want) {
		t.Errorf("wrote %x, %v; want %x", got.Bytes(), err, want)
	}
	if Write(&got, Compound{{"Mixed", List{Items: []Tag{Int(1), Byte(1)}}}}) == nil {
		t.Error("a list of two types was written")
	}
}
