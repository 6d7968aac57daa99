package server_test

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/servertest"
)

// bareClient speaks the protocol with the standard library alone, so that it
// shares no fault with the server's own codecs.
type bareClient struct {
	t         *testing.T
	socket    net.Conn
	input     *bufio.Reader
	threshold int
}

func joinBare(t *testing.T, env *servertest.Env) *bareClient {
	socket, err := net.Dial("tcp", env.Addr())
	expect.NoError(t, err)
	t.Cleanup(func() { socket.Close() })
	expect.NoError(t, socket.SetDeadline(time.Now().Add(dial.DefaultTimeout)))
	c := &bareClient{t, socket, bufio.NewReader(socket), -1}
	c.write([]byte("\x00\x2F\x00\x63\xDD\x02"))
	c.write([]byte("\x00\x01A"))
	env.Await(func(now servertest.TickStatus) bool { return now.Logins == 1 })
	env.Tick()
	if want := env.Config.CompressionThreshold; want >= 0 {
		expect.Equal(t, "Set Compression", c.read(), binary.AppendUvarint([]byte{3}, uint64(want)))
		c.threshold = want
	}
	expect.Equal(t, "the id of Login Success", c.read()[0], 2)
	return c
}

func (c *bareClient) write(packet []byte) {
	frame := bytes.NewBuffer(nil)
	switch {
	case c.threshold < 0:
		frame.Write(packet)
	case len(packet) < c.threshold:
		frame.Write(append([]byte{0}, packet...))
	default:
		frame.Write(binary.AppendUvarint(nil, uint64(len(packet))))
		z := zlib.NewWriter(frame)
		_, err := z.Write(packet)
		expect.NoError(c.t, err)
		expect.NoError(c.t, z.Close())
	}
	_, err := c.socket.Write(append(binary.AppendUvarint(nil, uint64(frame.Len())), frame.Bytes()...))
	expect.NoError(c.t, err)
}

// read returns an id and fields, which must have been compressed just if they reach the threshold.
func (c *bareClient) read() []byte {
	length, err := binary.ReadUvarint(c.input)
	expect.NoError(c.t, err)
	frame := make([]byte, length)
	_, err = io.ReadFull(c.input, frame)
	expect.NoError(c.t, err)
	if c.threshold < 0 {
		return frame
	}
	size, n := binary.Uvarint(frame)
	packet := frame[n:]
	if size > 0 {
		z, err := zlib.NewReader(bytes.NewReader(packet))
		expect.NoError(c.t, err)
		packet, err = io.ReadAll(z)
		expect.NoError(c.t, err)
	}
	if compressed := size > 0; compressed != (len(packet) >= c.threshold) || compressed && int(size) != len(packet) {
		c.t.Fatalf("S%02X has %d bytes and states %d, at a threshold of %d", packet[0], len(packet), size, c.threshold)
	}
	return packet
}

func (c *bareClient) readNext(id byte) []byte {
	for {
		if packet := c.read(); packet[0] == id {
			return packet[1:]
		}
	}
}

func atEachThreshold(t *testing.T, test func(*testing.T, *servertest.Env)) {
	t.Parallel()
	for _, threshold := range []int{-1, 0, 256} {
		t.Run(fmt.Sprint(threshold), func(t *testing.T) {
			test(t, servertest.StartParallel(t, func(c *config.Config) { c.CompressionThreshold = threshold }))
		})
	}
}

func TestPacketsAroundTheThreshold(t *testing.T) {
	atEachThreshold(t, func(t *testing.T, env *servertest.Env) {
		c := joinBare(t, env)
		const header = 3 // the id, and the channel "x"
		for size := 255; size <= 257; size++ {
			c.write(append([]byte("\x17\x01x"), make([]byte, size-header)...))
		}
		env.Await(func(now servertest.TickStatus) bool { return now.Players["A"].In == 3 })

		say := func(n int) (size int) {
			env.Command("say %s", strings.Repeat("x", n))
			return 1 + len(c.readNext(0x02))
		}
		overhead := say(200) - 200
		for size := 255; size <= 257; size++ {
			expect.Equal(t, "the size of S02", say(size-overhead), size)
		}
	})
}

// flatColumn is the data of a superflat chunk with one more block, at y = 3.
func flatColumn(x, z int, state uint16) []byte {
	blocks := make([]byte, 2*4096)
	for i := range 4 * 256 {
		const bedrock, dirt, grass = 7, 3, 2
		binary.LittleEndian.PutUint16(blocks[2*i:], []uint16{bedrock, dirt, dirt, grass}[i>>8]<<4)
	}
	binary.LittleEndian.PutUint16(blocks[2*(3<<8|z<<4|x):], state)
	blockLight, skyLight := make([]byte, 2048), append(make([]byte, 4*128), bytes.Repeat([]byte{0xFF}, 12*128)...)
	return slices.Concat(blocks, blockLight, skyLight, bytes.Repeat([]byte{1}, 256))
}

func TestChunkBytes(t *testing.T) {
	atEachThreshold(t, func(t *testing.T, env *servertest.Env) {
		env.Command("gamerule randomTickSpeed 0")
		env.Command("setworldspawn 8 4 8")
		env.Command("setblock 17 3 2 wool 14")
		c := joinBare(t, env)
		env.Ticks(9)

		plain, spiral := flatColumn(0, 0, 2<<4), servertest.SpiralAround(servertest.Here.Chunk())
		want := []byte{1, 10} // sky light, and the number of columns
		for _, pos := range spiral[:10] {
			want, _ = binary.Append(want, binary.BigEndian, pos)
			want = append(want, 0, 1)
		}
		want = slices.Concat(want, plain, flatColumn(1, 2, 35<<4|14), bytes.Repeat(plain, 8))
		if got := c.readNext(0x26); !bytes.Equal(got, want) {
			expect.Equal(t, "the first S26", got, want)
		}

		want, _ = binary.Append(nil, binary.BigEndian, spiral[80])
		want = append(binary.AppendUvarint(append(want, 1, 0, 1), uint64(len(plain))), plain...)
		if got := c.readNext(0x21); !bytes.Equal(got, want) {
			expect.Equal(t, "the last chunk", got, want)
		}
	})
}
