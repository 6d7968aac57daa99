package judge

import (
	"crypto/cipher"
	"crypto/rand"
	"crypto/rsa"
	"io"
	"math"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/auth"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// frail is the model client on a socket, with planted weaknesses.
type frail struct {
	diesOf func(packet.Packet) bool
	// wholeReads makes it take each read for whole frames.
	wholeReads bool
	kinds      map[int32]bool // that it has been sent in play
}

// visit plays one connection to its end.
func (f *frail) visit(t *testing.T, socket net.Conn) {
	defer socket.Close()
	var input io.Reader = socket
	var output io.Writer = socket
	encoder, decoder := packet.Encoder{Threshold: wire.Uncompressed}, packet.Decoder{Limits: wire.Vanilla}
	send := func(packets ...packet.Packet) {
		for _, p := range packets {
			frame, _ := encoder.AppendFrame(nil, p)
			_, _ = output.Write(frame) // the next read fails too
		}
	}
	send(&packet.Handshake{Protocol: packet.Protocol, Next: packet.NextLogin}, &packet.LoginStart{Name: "Frail"})
	model, set, buffer := client.New(), packet.ServerLogin, make([]byte, 1<<16)
	for unread := []byte(nil); ; {
		data, size, err := encoder.Threshold.Cut(unread)
		check(t, err)
		unread = unread[size:]
		if size == 0 {
			if f.wholeReads && len(unread) == 2 {
				return
			}
			n, err := input.Read(buffer)
			if err != nil {
				return
			}
			unread = append(unread, buffer[:n]...)
			continue
		}
		p, err := decoder.Decode(set, data)
		check(t, err)
		switch p := p.(type) {
		case *packet.EncryptionRequest:
			secret := auth.Secret{47}
			send(&packet.EncryptionResponse{Secret: seal(secret[:]), Token: seal(p.Token)})
			encrypt, decrypt := secret.Ciphers()
			input, output = cipher.StreamReader{S: decrypt, R: socket}, cipher.StreamWriter{S: encrypt, W: socket}
		case *packet.SetCompression:
			encoder.Threshold = wire.Threshold(p.Threshold)
		case *packet.LoginSuccess:
			set = packet.ServerPlay
		default:
			f.kinds[p.ID()] = true
			answers, err := model.Receive(p)
			if err != nil || f.diesOf != nil && f.diesOf(p) {
				return
			}
			send(answers...)
		}
	}
}

func seal(plain []byte) []byte {
	sealed, _ := rsa.EncryptPKCS1v15(rand.Reader, &watchtest.Key().PublicKey, plain) //nolint:staticcheck // the protocol has this padding
	return sealed
}

// endure joins until the judge has ended.
func (f *frail) endure(t *testing.T, h *hosted) report.Summary {
	f.kinds = map[int32]bool{}
	for {
		socket, err := net.Dial("tcp", h.Addr().String())
		if err != nil {
			return h.finish()
		}
		f.visit(t, socket)
	}
}

func unsaved(o *Options) { o.Log = session.NewLog(session.Options{}) }

func TestModelSurvivesEveryKindInEveryRound(t *testing.T) {
	t.Parallel()
	h, model := startHost(t, Survival(), report.Selection{}, unsaved), new(frail)
	got := model.endure(t, h)
	if got.Error != "" || got.Passed != len(rounds)+1 {
		t.Errorf("got %s\n%s", got.Error, &h.output)
	}
	for id := int32(0); packet.ServerPlay.Name(id) != ""; id++ {
		if !model.kinds[id] {
			t.Errorf("no %s was sent", packet.ServerPlay.Kind(id))
		}
	}
	harm := h.options.Log.Broken(packet.Server)
	if len(harm) > 0 {
		t.Errorf("the scene would harm the real client: %v", harm)
	}
}

func TestEachFatalPacketIsNamedOnce(t *testing.T) {
	t.Parallel()
	h := startHost(t, Survival(), report.Selection{Only: []string{"survival/packets", "survival/run-together"}})
	got := (&frail{diesOf: func(p packet.Packet) bool {
		switch p := p.(type) {
		case *packet.Team:
			return p.Name == strings.Repeat("€", 16)
		case *packet.SpawnObject:
			return p.Data == math.MaxInt32
		}
		return false
	}}).endure(t, h)
	failed := got.Results[0]
	expect.Equal(t, "passes", got.Passed, 1)
	expect.Contains(t, "the verdict", failed.Observed, "S3E team: team of 16 three-byte characters: it closed the connection")
	expect.Contains(t, "the verdict", failed.Detail[len(failed.Detail)-1], "S0E spawn object: data 2147483647")
	expect.Contains(t, "the verdict", h.savedLine(failed.Line), `"team":"€€€`)
}

func TestAClientThatNeedsWholeFramesIsToldOfTheSplit(t *testing.T) {
	t.Parallel()
	h := startHost(t, Survival(), report.Selection{Only: []string{"survival/split-frames"}}, unsaved)
	got := (&frail{wholeReads: true}).endure(t, h)
	expect.Contains(t, "the verdict", got.Results[0].Observed, "split after byte 2 of")
}

func TestAClientThatStaysDeadHasItsVerdict(t *testing.T) {
	t.Parallel()
	h := startHost(t, Survival(), report.Selection{}, func(o *Options) { o.Wait, o.Timeout = 3*time.Second, time.Second })
	_, err := h.join("Mute")
	check(t, err)
	got := h.finish()
	expect.Contains(t, "the verdict", got.Results[0].Observed, "it gave no answer within 1s")
	if got.Error != "" || !slices.ContainsFunc(got.Results, func(r report.Result) bool { return r.Status == report.Skipped }) {
		t.Errorf("got %+v", got)
	}
}
