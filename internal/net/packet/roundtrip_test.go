package packet

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/wire"
)

// everyID yields each set's number in Sets with each of its ids.
func everyID() iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		for i, s := range Sets {
			for id := int32(0); s.New(id) != nil; id++ {
				if !yield(i, id) {
					return
				}
			}
		}
	}
}

// fill gives every field a random value, but leaves those that choose the id.
func fill(random *rand.Rand, v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case *geom.BlockPos:
		*p = geom.BlockPos{X: random.IntN(6e7) - 3e7, Y: random.IntN(256), Z: random.IntN(6e7) - 3e7}
	case *item.Stack:
		*p = item.Stack{ID: 276, Count: 2, Damage: 3}
		var tree nbt.Compound
		fill(random, reflect.ValueOf(&tree).Elem())
		p.Tag = item.NewTag(tree)
	case *nbt.Compound:
		*p = nbt.Compound{{Name: "n", Tag: nbt.Int(random.Int32())}}
	case *metadata.Entry:
		*p = metadata.Entry{Index: metadata.Health, Type: metadata.Float, Float: random.Float32()}
	default:
		fillByKind(random, v)
	}
}

func fillByKind(random *rand.Rand, v reflect.Value) {
	// Most numbers are small, so that they make valid choices.
	number := []int64{random.Int64N(3), random.Int64N(7), int64(random.Uint64())}[random.IntN(3)]
	switch {
	case v.CanInt():
		v.SetInt(number)
	case v.CanUint():
		v.SetUint(uint64(number))
	case v.CanFloat():
		v.SetFloat(random.NormFloat64())
	case v.Kind() == reflect.Bool:
		v.SetBool(random.IntN(2) == 0)
	case v.Kind() == reflect.String:
		v.SetString([]string{"", fmt.Sprint("é😀", random.IntN(1000)), "EntityHorse"}[random.IntN(3)])
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("trace") != "-" {
				fill(random, value)
			}
		}
	default:
		if n := random.IntN(3); v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), n, n))
		}
		for i := range v.Len() {
			fill(random, v.Index(i))
		}
	}
}

// sample returns a random packet that can be written, and its bytes.
func sample(t testing.TB, random *rand.Rand, s *Set, id int32) (Packet, []byte) {
	for range 1000 {
		p := s.New(id)
		fill(random, reflect.ValueOf(p).Elem())
		switch p := p.(type) { // fields that depend on each other
		case *Chunk:
			p.Size = int32(len(p.Data))
		case *Particles:
			p.Particle = 35 + random.Int32N(4)
		case *BlockChanges:
			for i, change := range p.Changes {
				p.Changes[i].Pos = p.Block(change.Pos.X&15, change.Pos.Y, change.Pos.Z&15)
			}
		}
		if data, err := new(Encoder).Encode(p); err == nil {
			return p, data
		}
	}
	t.Fatalf("cannot write %T", s.New(id))
	return nil, nil
}

// compare walks what was sent and what was read. A field that is off the wire reads as zero, so
// carried notes for each one whether it has ever come through, and a `when` tag must tell which.
func compare(t *testing.T, path string, sent, got reflect.Value, carried map[string]bool) {
	switch {
	case sent.Kind() == reflect.Struct && sent.Type() != reflect.TypeFor[item.Stack]():
		for field, value := range sent.Fields() {
			name, read := path+"."+field.Name, got.FieldByIndex(field.Index)
			when := field.Tag.Get("when")
			switch {
			case field.Tag.Get("trace") == "-":
			case when == "":
				compare(t, name, value, read, carried)
			case holds(sent, when) && !cmp.Equal(value.Interface(), read.Interface(), cmpopts.EquateEmpty()), !holds(sent, when) && !read.IsZero():
				t.Errorf("%s does not follow %s: sent %v, read %v", name, when, value, read)
			}
		}
	case sent.IsZero() && got.IsZero():
	case got.IsZero():
		if _, seen := carried[path]; !seen {
			carried[path] = false
		}
	case isListOfOurs(sent.Type()) && sent.Len() == got.Len():
		carried[path] = true
		for i := range sent.Len() {
			compare(t, path+"[]", sent.Index(i), got.Index(i), carried)
		}
	case cmp.Equal(sent.Interface(), got.Interface()):
		carried[path] = true
	default:
		t.Errorf("%s: sent %v, read %v", path, sent, got)
	}
}

func isListOfOurs(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().PkgPath() == reflect.TypeFor[Set]().PkgPath()
}

func holds(packet reflect.Value, condition string) bool {
	if field := packet.FieldByName(condition); field.IsValid() {
		return field.Bool()
	}
	return packet.Addr().MethodByName(condition).Call(nil)[0].Bool()
}

func TestEveryPacketRoundTrips(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 47))
	carried := map[string]bool{}
	for i, id := range everyID() {
		for range 200 {
			sent, data := sample(t, random, Sets[i], id)
			got, err := new(Decoder).Decode(Sets[i], data)
			if err != nil || got.ID() != id || int32(data[0]) != id {
				t.Fatalf("0x%02X: %#v was read as %#v, %v", id, sent, got, err)
			}
			compare(t, fmt.Sprintf("%T", sent), reflect.ValueOf(sent).Elem(), reflect.ValueOf(got).Elem(), carried)
			if again, err := new(Encoder).Encode(got); err != nil || !bytes.Equal(again, data) {
				t.Fatalf("%T: %x was written back as %x, %v", got, data, again, err)
			}
		}
	}
	for path, ok := range carried {
		if !ok {
			t.Errorf("%s never comes through", path)
		}
	}
}

func TestEveryPacketHasAnExactLength(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 47))
	for i, id := range everyID() {
		p, data := sample(t, random, Sets[i], id)
		switch p.(type) {
		case *ClientPayload, *ServerPayload, *Chunks: // these end in whatever is left
			continue
		}
		wrong := [][]byte{append(slices.Clone(data), 0)}
		for size := range data {
			wrong = append(wrong, data[:size])
		}
		for _, bad := range wrong {
			if _, err := new(Decoder).Decode(Sets[i], bad); !errors.As(err, new(wire.MalformedError)) {
				t.Errorf("%T: %d bytes in place of %d gave %v", p, len(bad), len(data), err)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	random := rand.New(rand.NewPCG(3, 47))
	for i, id := range everyID() {
		_, data := sample(f, random, Sets[i], id)
		f.Add(uint8(i), data)
	}
	f.Fuzz(func(t *testing.T, number uint8, data []byte) {
		s := Sets[int(number)%len(Sets)]
		p, err := new(Decoder).Decode(s, data)
		if err != nil {
			if !errors.As(err, new(wire.MalformedError)) {
				t.Fatalf("%v is not a MalformedError", err)
			}
			return
		}
		// Whatever is accepted can be passed on.
		written, err := new(Encoder).Encode(p)
		if err == nil {
			p, err = new(Decoder).Decode(s, written)
		}
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := new(Encoder).Encode(p); !bytes.Equal(again, written) {
			t.Errorf("%x was written back as %x", written, again)
		}
	})
}
