//go:build !portable

package cfb8

import (
	"crypto/aes"
	"crypto/cipher"
	"slices"

	"golang.org/x/sys/cpu"
)

const (
	laneCount = 8
	roundKeys = 11  // of AES-128
	maxRun    = 256 // bytes of each lane in one call of the assembly, which cannot be preempted
)

// NewEncrypter returns the stream for what a connection sends.
func NewEncrypter(key Key) cipher.Stream {
	if !cpu.X86.HasAES || !cpu.X86.HasAVX {
		return newPortableEncrypter(key)
	}
	s := &stream{register: key}
	expandKey(&key, &s.keys)
	return s
}

// stream is the state of one encrypter. The assembly knows its layout.
type stream struct {
	keys     [roundKeys][aes.BlockSize]byte
	register [aes.BlockSize]byte // the last bytes that it put out
}

func (s *stream) XORKeyStream(dst, src []byte) {
	dst = dst[:len(src)]
	copy(dst, src)
	var alone Group
	alone.Add(s, dst)
	alone.Run()
}

// Group encrypts streams side by side. The zero value is empty.
type Group struct {
	states [laneCount]stream // copies, so that one register addresses them all
	owners [laneCount]*stream
	left   [laneCount][]byte // empty in a free lane
	busy   int
	idle   [laneCount][maxRun]byte // what free lanes work on
}

// Add has data encrypted in place by the end of the next Run. It takes each stream once before that.
func (g *Group) Add(s cipher.Stream, data []byte) {
	own, ok := s.(*stream)
	if !ok {
		s.XORKeyStream(data, data)
		return
	}
	if len(data) == 0 {
		return
	}
	for g.busy == laneCount {
		g.advance()
	}
	lane := slices.Index(g.owners[:], nil)
	g.owners[lane], g.states[lane], g.left[lane] = own, *own, data
	g.busy++
}

// Run encrypts all that is left.
func (g *Group) Run() {
	for g.busy > 0 {
		g.advance()
	}
}

// advance works on all lanes, at most until the first of them is done.
func (g *Group) advance() {
	var next [laneCount]*byte
	run := maxRun
	for lane, left := range g.left {
		next[lane] = &g.idle[lane][0]
		if len(left) > 0 {
			next[lane] = &left[0]
			run = min(run, len(left))
		}
	}
	encryptLanes(&g.states, &next, run)
	for lane, owner := range g.owners {
		if owner == nil {
			continue
		}
		g.left[lane] = g.left[lane][run:]
		if len(g.left[lane]) == 0 {
			owner.register = g.states[lane].register
			g.owners[lane], g.left[lane] = nil, nil
			g.busy--
		}
	}
}

//go:noescape
func expandKey(key *Key, keys *[roundKeys][aes.BlockSize]byte)

//go:noescape
func encryptLanes(states *[laneCount]stream, data *[laneCount]*byte, bytes int)
