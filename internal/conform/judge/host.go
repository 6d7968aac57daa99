package judge

import (
	"context"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"

	"go.uber.org/zap"

	"mc47/internal/conform/report"
	"mc47/internal/net/conn"
	"mc47/internal/net/kick"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
	"mc47/internal/net/peers"
	"mc47/internal/net/wire"
)

const (
	pollInterval = 50 * time.Millisecond // the lobby counts these as ticks

	compressionThreshold wire.Threshold = 256
)

// Host is a server that examines the first client to join it.
type Host struct {
	listener net.Listener
	lobby    *login.Lobby
	serving  sync.WaitGroup
	refusals *refusals
	results  *report.Report
	wait     time.Duration

	// These are set once a client has joined.
	conn     *conn.Conn
	name     string
	joinedAt time.Duration
	exam     *Exam
}

// Listen opens a port, on which somebody must join within the wait.
func Listen(addr string, wait time.Duration, results *report.Report) (*Host, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot open the port: %w", err)
	}
	h := &Host{listener: listener, refusals: &refusals{results: results}, results: results, wait: wait}
	// There is nothing here that a false name could take.
	h.lobby = login.NewLobby(login.Options{Peers: peers.Rule{Everyone: true}}, zap.New(h.refusals))
	h.lobby.SetStatus(login.Status{Description: "mc47 conform client: join to be judged", Players: login.Players{Max: 1}})
	h.serving.Go(func() { h.lobby.Serve(listener) })
	return h, nil
}

// Addr is where the client connects.
func (h *Host) Addr() net.Addr { return h.listener.Addr() }

// Close closes the port and every connection.
func (h *Host) Close() {
	h.refusals.mute()
	_ = h.listener.Close() // it fails only if it is closed already
	h.serving.Wait()
}

// Run waits for a client and examines it, in real time. An error means that there is no verdict.
func (h *Host) Run(ctx context.Context) error {
	h.results.Note(fmt.Sprintf("Join %s with Minecraft %s within %v.", h.Addr(), packet.Version, h.wait))
	start, ticker := time.Now(), time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
		}
		if done, err := h.poll(func() time.Duration { return time.Since(start) }); done || err != nil {
			return err
		}
	}
}

// poll handles what has arrived. The clock is read after the inbox, so that no
// packet is dated before it came.
func (h *Host) poll(clock func() time.Duration) (done bool, _ error) {
	h.lobby.Tick()
	for _, request := range h.lobby.TakeRequests() {
		h.admit(request, clock())
	}
	if h.exam == nil {
		return false, h.checkWait(clock())
	}
	closed, arrived := h.conn.Closed(), h.lobby.Inbox.Take()
	now := clock() - h.joinedAt
	for _, r := range arrived {
		h.exam.Receive(now, r.Packet)
	}
	out, err := h.exam.Advance(now)
	switch {
	case h.exam.Done():
		h.announce()
		return true, nil
	case closed:
		return false, fmt.Errorf("%s left in step %d: %w", h.name, h.exam.begun, h.conn.Reason())
	case err != nil:
		return false, fmt.Errorf("%s, in step %d: %w", h.name, h.exam.begun, err)
	}
	h.send(out...)
	return false, nil
}

func (h *Host) checkWait(now time.Duration) error {
	if now <= h.wait {
		return nil
	}
	if reason := h.refusals.last(); reason != "" {
		return fmt.Errorf("nobody joined within %v; the last to try was told %q", h.wait, reason)
	}
	return fmt.Errorf("nobody joined within %v", h.wait)
}

func (h *Host) admit(r login.Request, now time.Duration) {
	if h.exam != nil {
		r.Conn.Kick(kick.Other.Saying("Another client is being judged"))
		return
	}
	h.refusals.mute()
	h.conn, h.name, h.joinedAt, h.exam = r.Conn, r.Name, now, NewExam()
	h.conn.BeginPlay(compressionThreshold, &packet.LoginSuccess{UUID: r.UUID.String(), Name: r.Name})
	h.results.Note(r.Name + " has joined. This takes about 20 seconds.")
}

func (h *Host) send(packets ...packet.Packet) {
	for _, p := range packets {
		h.conn.Out.Add(p)
	}
	h.conn.Flush()
}

// announce reports the verdict, and leaves it on the client's screen.
func (h *Host) announce() {
	var broken []string
	for _, result := range h.exam.Results() {
		h.results.Add(result)
		if result.Status == report.Failed {
			broken = append(broken, result.Rule)
		}
	}
	verdict := "Your client broke no rule."
	if broken != nil {
		verdict = "Your client broke these rules: " + strings.Join(broken, ", ")
	}
	h.conn.Kick(kick.Other.Saying(verdict))
}
