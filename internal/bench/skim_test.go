package bench

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/net/wire"
)

// skim feeds a stream to a skimmer in pieces, and returns the packets that it picks.
func skim(s *skimmer, stream []byte, piece int, compressed bool, wanted *interest) (picked [][]byte, err error) {
	var data, p []byte
	for part := range slices.Chunk(stream, piece) {
		for data = append(data, part...); ; picked = append(picked, bytes.Clone(p)) {
			p, data, err = s.next(data, compressed, wanted, false)
			if err != nil {
				return picked, err
			} else if p == nil {
				break
			}
		}
	}
	return picked, nil
}

func TestSkimmerPicksAndCountsHoweverTheStreamIsCut(t *testing.T) {
	var wanted interest
	wanted.set(true, idKeepAlive, idEntityTeleport)
	s := new(skimmer)
	r := rand.New(rand.NewPCG(4, 7))
	sizes, ids := []int{1, 2, 7, 126, 127, 128, 256, 257, 20000}, []byte{idKeepAlive, idRelativeMove, idEntityTeleport, idChunk}
	for _, threshold := range slices.Repeat([]wire.Threshold{wire.Uncompressed, 0, 64, 256}, 50) {
		var stream []byte
		var want [][]byte
		var counts traffic
		for range r.IntN(12) {
			p := make([]byte, sizes[r.IntN(len(sizes))])
			p[0] = ids[r.IntN(len(ids))]
			stream = threshold.AppendFrame(stream, p)
			counts.packets++
			if threshold >= 0 && len(p) > smallPacket {
				counts.big++
				continue
			}
			counts.updates += isUpdate[p[0]]
			if wanted[p[0]] {
				want = append(want, p)
			}
		}
		s.traffic = traffic{}
		got, err := skim(s, stream, 1+r.IntN(1<<r.IntN(12)), threshold >= 0, &wanted)
		if err != nil || !slices.EqualFunc(got, want, bytes.Equal) || s.traffic != counts {
			t.Fatalf("picked %d packets with %+v and %v; want %d with %+v", len(got), s.traffic, err, len(want), counts)
		}
	}
}

func TestSkimmerRefusesBadFrames(t *testing.T) {
	for name, stream := range map[string][]byte{
		"endless length": {0x80, 0x80, 0x80},
		"too long":       {0xFF, 0xFF, 0xFF, 0x01},
		"no stream":      {1, 5},
		"broken stream":  {5, 5, 0x78, 0x9C, 0xFF, 0xFF},
	} {
		if _, err := skim(new(skimmer), stream, len(stream), true, new(interest)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func FuzzSkimmer(f *testing.F) {
	f.Add(wire.Threshold(0).AppendFrame([]byte{2, 0, idRelativeMove}, []byte{idKeepAlive, 1}), true)
	f.Fuzz(func(t *testing.T, stream []byte, compressed bool) {
		wanted := &interest{idKeepAlive: true}
		whole, wholeErr := skim(new(skimmer), stream, len(stream)+1, compressed, wanted)
		bytewise, bytewiseErr := skim(new(skimmer), stream, 1, compressed, wanted)
		if wholeErr == nil && bytewiseErr == nil && !slices.EqualFunc(whole, bytewise, bytes.Equal) {
			t.Fatalf("picked %x at once, and %x byte by byte", whole, bytewise)
		}
	})
}

// BenchmarkSkim is what a bot receives in a tick of a crowd of 1,000.
func BenchmarkSkim(b *testing.B) {
	var stream []byte
	for range 500 {
		stream = wire.Threshold(256).AppendFrame(stream, []byte{idLookAndMove, 0x80, 1, 2, 3, 4, 5, 6, 1})
		stream = wire.Threshold(256).AppendFrame(stream, []byte{0x19, 0x80, 1, 2})
	}
	s, wanted := new(skimmer), new(interest)
	b.ReportAllocs()
	for b.Loop() {
		if _, rest, err := s.next(stream, true, wanted, false); len(rest) > 0 || err != nil {
			b.Fatal(len(rest), err)
		}
	}
}
