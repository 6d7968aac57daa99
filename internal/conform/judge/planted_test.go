package judge

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	"mc47/internal/conform/golden"
	"mc47/internal/conform/report"
	"mc47/internal/conform/watch"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

func TestAMalformedPacketOfEachKindIsNamed(t *testing.T) {
	t.Parallel()
	cases, err := golden.Cases()
	check(t, err)
	for _, set := range []*packet.Set{packet.Handshakes, packet.ClientStatus, packet.ClientLogin, packet.ClientPlay} {
		stage := map[packet.State]watchtest.Stage{packet.InStatus: watchtest.Pinging, packet.InLogin: watchtest.LoggingIn}[set.State]
		for id := int32(0); set.Name(id) != ""; id++ {
			broken := cases[slices.IndexFunc(cases, func(c golden.Case) bool {
				return !c.Valid && packet.SetOf(c.State, c.From) == set && len(c.Data) > 0 && int32(c.Data[0]) == id
			})]
			h := startHost(t, Movement(), report.Selection{})
			c := h.open()
			if set == packet.ClientPlay {
				check(t, c.LogIn(t.Context(), "A"))
			}
			var packets []packet.Packet
			for _, step := range watchtest.Opening(stage) {
				packets = append(packets, step.Packet)
			}
			check(t, c.Send(append(packets, &packet.Opaque{Number: id, Data: broken.Data[1:]})...))
			check(t, c.Hangup(0))
			got := h.finish().Results[0]
			if h.summary.Error != "" || got.Rule != "client/malformed" || !strings.Contains(got.Observed, set.Kind(id)+" "+set.Name(id)) {
				t.Errorf("%s: got\n%s", broken.About, &h.output)
			}
		}
	}
}

// Some faults need a pig, an arrow or a hardcore world, so the scene is the fault's own.
func TestEveryPlantedFaultIsNamed(t *testing.T) {
	t.Parallel()
	for _, planted := range watchtest.Faults() {
		if planted.From() != packet.Client {
			continue
		}
		got := plant(t, planted)
		want := fmt.Sprintf("client/%s", planted.Rule)
		if got.Error != "" || got.Results[0].Rule != want || got.Results[0].Status != report.Failed ||
			!strings.Contains(got.Results[0].Observed, planted.Effect.String()) {
			t.Errorf("%s: want %s, got %+v", planted.About, want, got)
		}
	}
}

func plant(t *testing.T, planted watchtest.Fault) report.Summary {
	var fromServer, opening, fromClient []packet.Packet
	how := transport{threshold: wire.Uncompressed}
	for _, step := range slices.Concat(watchtest.Opening(planted.Stage), planted.Steps) {
		switch step.Packet.(type) {
		case *packet.EncryptionRequest:
			how.encrypted = true
			opening, fromClient = fromClient, nil
		case *packet.LoginSuccess:
			opening, fromClient = fromClient, nil
		default:
			if step.From == packet.Server {
				fromServer = append(fromServer, step.Packet)
			} else {
				fromClient = append(fromClient, step.Packet)
			}
		}
	}
	var sent sync.WaitGroup
	sent.Add(1)
	h := startHost(t, Scene{play: func(ctx context.Context, h *Host) ([]report.Result, error) {
		if planted.Rule == watch.WrongProtocol { // it counts only once nobody else has come
			sent.Wait()
			h.options.Wait = 0
		}
		l, err := h.awaitJoin(ctx)
		if err != nil {
			return nil, err
		}
		err = errors.Join(l.admit(how, h.key), l.send(append(fromServer, &packet.KeepAlive{})...))
		l.listen()
		l.drain()
		return nil, err
	}}, report.Selection{})
	socket, err := net.Dial("tcp", h.Addr().String())
	check(t, err)
	defer socket.Close()
	write := func(packets []packet.Packet) {
		var frames []byte
		for _, p := range packets {
			frames = wire.Uncompressed.AppendFrame(frames, encode(p))
		}
		_, err := socket.Write(frames)
		check(t, err)
	}
	if opening != nil {
		write(opening)
		replies := wire.NewFrameReader(bufio.NewReader(socket))
		for waiting := true; waiting; {
			reply, err := replies.Next()
			check(t, err)
			waiting = !how.encrypted && reply[0] != 0 // the keep-alive
		}
	}
	write(fromClient)
	check(t, socket.(*net.TCPConn).CloseWrite())
	_, _ = io.Copy(io.Discard, socket) // until the judge has done with it
	sent.Done()
	return h.finish()
}
