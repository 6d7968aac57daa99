package proxy_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"mc47/internal/conform/decode"
	"mc47/internal/conform/proxy"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/conform/watch"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func listen(t *testing.T) *net.TCPListener {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	expect.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// wiring is both ends of one connection through a proxy.
type wiring struct {
	t            *testing.T
	ends         map[packet.Side]net.Conn
	threshold    wire.Threshold
	log          *session.Log
	file, screen bytes.Buffer
	stop         func()
	result       chan error
}

func connect(t *testing.T, options session.Options) *wiring {
	front, back := listen(t), listen(t)
	ctx, stop := context.WithCancel(t.Context())
	w := &wiring{t: t, threshold: wire.Uncompressed, stop: stop, result: make(chan error, 1)}
	options.File, options.Screen = &w.file, report.New("", &w.screen).Note
	w.log = session.NewLog(options)
	go func() {
		w.result <- proxy.Run(ctx, front, proxy.Options{Server: back.Addr().String(), Once: true, Log: w.log, Note: func(string) {}})
	}()
	client, err := net.Dial("tcp", front.Addr().String())
	expect.NoError(t, err)
	server, err := back.Accept()
	expect.NoError(t, err)
	w.ends = map[packet.Side]net.Conn{packet.Client: client, packet.Server: server}
	return w
}

// pass sends bytes, and checks that they arrive unchanged.
func (w *wiring) pass(from packet.Side, data []byte) {
	to := packet.Client
	if from == to {
		to = packet.Server
	}
	_, err := w.ends[from].Write(data)
	expect.NoError(w.t, err)
	arrived := make([]byte, len(data))
	_, err = io.ReadFull(w.ends[to], arrived)
	if err != nil || !bytes.Equal(arrived, data) {
		w.t.Fatalf("%x arrived as %x, %v", data, arrived, err)
	}
}

// play splits every frame in two.
func (w *wiring) play(steps []watchtest.Step) {
	for _, step := range steps {
		frame := w.threshold.AppendFrame(nil, step.Bytes())
		w.pass(step.From, frame[:len(frame)/2])
		w.pass(step.From, frame[len(frame)/2:])
		switch p := step.Packet.(type) {
		case *packet.SetCompression:
			w.threshold = wire.Threshold(p.Threshold)
		case *packet.PlayCompression:
			w.threshold = wire.Threshold(p.Threshold)
		}
	}
}

func (w *wiring) hangUp() {
	for _, end := range w.ends {
		expect.NoError(w.t, end.Close())
	}
}

func (w *wiring) finish() error {
	w.hangUp()
	w.stop()
	return <-w.result
}

func (w *wiring) lines() []string { return slices.Collect(strings.Lines(w.file.String())) }

func TestAVerdictCitesTheLineOfEachPlantedFault(t *testing.T) {
	for _, fault := range watchtest.Faults() {
		if fault.About == "another token" { // only the owner of the key can tell
			continue
		}
		w := connect(t, session.Options{})
		w.play(slices.Concat(watchtest.Opening(fault.Stage), fault.Steps))
		_ = w.finish() // those with encryption end in an error too
		lines, result := w.lines(), w.log.Results(fault.From(), report.New("", io.Discard))[0]
		var last struct {
			Line     int
			Hex      string
			Findings []struct{ Rule watch.Rule }
		}
		expect.NoError(t, json.Unmarshal([]byte(lines[len(lines)-1]), &last))
		cited := strings.HasPrefix(result.Observed, fmt.Sprintf("line %d,", len(lines))) && last.Line == len(lines)
		if !cited || result.Status != report.Failed || last.Hex == "" || last.Findings[0].Rule != fault.Rule {
			t.Errorf("%s: %+v, and the last line is %s", fault.About, result, lines[len(lines)-1])
		}
		if !strings.Contains(w.screen.String(), "!! "+string(fault.Rule)) {
			t.Errorf("%s is not marked in:\n%s", fault.About, &w.screen)
		}
	}
}

func TestACompressedSessionCanBeDecodedAgain(t *testing.T) {
	login := len(watchtest.Opening(watchtest.LoggingIn))
	steps := slices.Insert(watchtest.Opening(watchtest.Playing), login, watchtest.FromServer(&packet.SetCompression{Threshold: 16})...)
	w := connect(t, session.Options{Raw: true})
	w.play(steps)
	w.hangUp()
	expect.NoError(t, <-w.result)
	judge := decode.NewJudge(io.Discard)
	expect.NoError(t, judge.All(&w.file, "session"))
	if judge.Cases != len(steps) || judge.Unexpected > 0 || w.log.Results(packet.Server, report.New("", io.Discard))[0].Status != report.Passed {
		t.Errorf("%d of %d packets, %s, %+v", judge.Cases, len(steps), judge.First, w.log.Results(packet.Server, report.New("", io.Discard)))
	}
}

func TestAFilterHidesNoFinding(t *testing.T) {
	w := connect(t, session.Options{Filter: session.Filter{Show: []string{"client", "s02"}, Hide: []string{"login", "handshake"}}})
	w.play(watchtest.Opening(watchtest.Playing))
	w.play(watchtest.FromServer(&packet.Message{Message: "\"\x1B[2J\u009B\""}, &packet.DisplayObjective{Slot: 19}))
	expect.NoError(t, w.finish())
	lines := w.lines()
	if len(lines) != 3 || !strings.Contains(lines[0], `"C06"`) || !strings.Contains(lines[2], `"line":3`) || strings.Contains(lines[1], "hex") {
		t.Errorf("got %q", lines)
	}
	if strings.ContainsAny(w.screen.String(), "\x1B\u009B") {
		t.Errorf("a peer's control characters reach the terminal: %q", &w.screen)
	}
}

func TestWhatCannotBeReadIsStillPassedOn(t *testing.T) {
	broken := connect(t, session.Options{})
	broken.play(watchtest.Opening(watchtest.Playing))
	broken.pass(packet.Server, []byte{0xFF, 0xFF, 0xFF, 0xFF})
	broken.pass(packet.Server, []byte{1, 0x7F})
	expect.NoError(t, broken.finish())
	found := broken.log.Broken(packet.Server)
	if len(found) != 1 || found[0].Times != 1 || !strings.Contains(found[0].Detail, "frame length") {
		t.Errorf("a broken frame gave %v", found)
	}

	legacy := connect(t, session.Options{})
	legacy.pass(packet.Client, []byte{0xFE, 0x01})
	legacy.pass(packet.Server, []byte{0xFF, 0, 0, 1, 1})
	expect.NoError(t, legacy.finish())
	if len(legacy.lines()) > 0 {
		t.Errorf("a legacy ping gave %q", legacy.lines())
	}

	online := connect(t, session.Options{})
	online.play(watchtest.Opening(watchtest.LoggingIn))
	online.play(slices.Concat(watchtest.FromServer(&packet.EncryptionRequest{}), watchtest.FromClient(&packet.EncryptionResponse{})))
	online.pass(packet.Client, []byte{0xFF, 0xFF, 0xFF, 0xFF})
	err := online.finish()
	if err == nil || !strings.Contains(err.Error(), "online mode") || len(online.log.Broken(packet.Client)) > 0 {
		t.Errorf("online mode gave %v and %v", err, online.log.Broken(packet.Client))
	}
}
