package cfb8

import (
	"bytes"
	"crypto/cipher"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestGroupsGiveWhatEachStreamWouldAlone(t *testing.T) {
	source := rand.NewChaCha8([32]byte{47})
	random := rand.New(source)
	type connection struct{ encrypt, oracle cipher.Stream }
	connections := make([]connection, 21)
	for i := range connections {
		var key Key
		_, _ = source.Read(key[:])
		connections[i] = connection{NewEncrypter(key), newPortableEncrypter(key)}
	}
	var group Group
	for round := range 60 {
		var got, want [][]byte
		for _, c := range connections[:1+random.IntN(len(connections))] {
			// The byte after the data must stay as it is.
			size := random.IntN(1 << random.IntN(12))
			data := make([]byte, size+1)
			_, _ = source.Read(data)
			expected := slices.Clone(data)
			c.oracle.XORKeyStream(expected[:size], expected[:size])
			if random.IntN(5) == 0 {
				c.encrypt.XORKeyStream(data[:size], slices.Clone(data[:size]))
			} else {
				group.Add(c.encrypt, data[:size])
			}
			got, want = append(got, data), append(want, expected)
		}
		group.Run()
		if !slices.EqualFunc(got, want, bytes.Equal) {
			t.Fatalf("round %d differs from go-mc's CFB8", round)
		}
	}
}

func BenchmarkEncrypt(b *testing.B) {
	const connections, size = 64, 4000
	for name, newStream := range map[string]func(Key) cipher.Stream{"group": NewEncrypter, "go-mc": newPortableEncrypter} {
		b.Run(name, func(b *testing.B) {
			var streams []cipher.Stream
			for i := range connections {
				streams = append(streams, newStream(Key{byte(i)}))
			}
			data := make([]byte, connections*size)
			b.SetBytes(int64(len(data)))
			var group Group
			for b.Loop() {
				for i, s := range streams {
					group.Add(s, data[i*size:][:size-i])
				}
				group.Run()
			}
		})
	}
}
