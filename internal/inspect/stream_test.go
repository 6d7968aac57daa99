package inspect

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"mc47/internal/geom"
)

// pipes is a listener whose connections have no buffer, and keep a test's fake time.
type pipes struct {
	net.Listener
	accepted chan net.Conn
}

type loopbackPipe struct{ net.Conn }

func (loopbackPipe) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv6loopback} }

func (p pipes) Accept() (net.Conn, error) {
	if c, open := <-p.accepted; open {
		return loopbackPipe{c}, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error {
	close(p.accepted)
	return nil
}

func (p pipes) watch(t *testing.T) *http.Response {
	browser, server := net.Pipe()
	t.Cleanup(func() { browser.Close() })
	p.accepted <- server
	fmt.Fprint(browser, "GET /inspector/frames HTTP/1.1\r\nHost: localhost\r\n\r\n")
	response, err := http.ReadResponse(bufio.NewReader(browser), nil)
	if err != nil {
		t.Fatal(err)
	}
	return response
}

func TestAStuckBrowserDelaysNoTickAndIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tick, inspector := watchedTick(t)
		pages, l := http.NewServeMux(), pipes{accepted: make(chan net.Conn)}
		inspector.Offer(pages, "", nil)
		go func() { _ = Serve(t.Context(), l, pages, zap.NewNop()) }()

		frames, healthy := 0, bufio.NewScanner(l.watch(t).Body)
		for range maxStreams - 1 {
			l.watch(t) // and never read
		}
		if refusal := l.watch(t); refusal.StatusCode != http.StatusServiceUnavailable {
			t.Errorf("one stream too many has the status %s", refusal.Status)
		}

		const ticks = int(3 * stuckBrowser / tickLength) // beyond the limits on reading and on writing
		for range ticks {
			began := time.Now()
			tick()
			if time.Since(began) > 0 {
				t.Fatalf("a tick waited for %v", time.Since(began))
			}
			if healthy.Scan() && json.Valid(healthy.Bytes()[len("data:"):]) && healthy.Scan() {
				frames++
			}
			time.Sleep(tickLength)
		}
		if open := len(inspector.current()); open != 1 || frames != ticks {
			t.Errorf("%d streams are open, and the one that reads got %d of %d frames", open, frames, ticks)
		}
	})
}

func TestAFloodOfEventsIsCountedAndSparesThePair(t *testing.T) {
	s := newStream("A", "B")
	flood := func() {
		for range 1000 {
			s.note(event{kind: kindHit, who: "C", whom: "D"})
		}
		s.note(event{kind: kindHit, who: "C", whom: "B"})
	}
	flood()
	s.skip()
	flood()
	s.send(frame{})
	f := <-s.frames
	if len(f.Events) != maxEvents+1 || !f.Events[maxEvents].ofPair || len(f.Events)+f.Missed != 2002 {
		t.Errorf("the frame has %v, and says that %d were missed", f.Events, f.Missed)
	}
}

func TestScreenLagsByHalfThePing(t *testing.T) {
	for ping, lag := range map[time.Duration]int{-time.Second: 0, 0: 0, 200 * time.Millisecond: 2, time.Hour: maxLag} {
		var s screen
		for tick := -100; tick < 100; tick++ {
			wire := geom.Vec{}
			if tick >= 0 {
				wire.X = 3
			}
			if got, want := s.tick(wire, ping).X, float64(min(max(tick-lag, 0), 3)); got != want {
				t.Fatalf("with a ping of %v, tick %d displays %v, want %v", ping, tick, got, want)
			}
		}
		if len(s.sent) > maxLag+2 {
			t.Errorf("it remembers %d ticks", len(s.sent))
		}
	}
}

func TestAnyClaimIsJSON(t *testing.T) {
	data, err := json.Marshal(point{X: math.NaN(), Y: -math.MaxFloat64, Z: 1.0 / 32})
	if want := "[1000000000.00000,-1000000000.00000,0.03125]"; string(data) != want || err != nil {
		t.Errorf("got %s, %v", data, err)
	}
}
