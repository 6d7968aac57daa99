package lockstep

import (
	"context"
	"errors"
	"fmt"
	"time"

	"mc47/internal/conform/watch"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

const noEntity packet.EntityID = -1

// player is one connection, and its side of the control's counters.
type player struct {
	name   string
	conn   *dial.Conn
	guard  *watch.Guard
	entity packet.EntityID

	// The login is read in the background, as a refusal may come before the
	// server counts it, and the success only in the tick.
	loginOver chan struct{}
	loginErr  error
	inPlay    bool

	sent, received int               // play packets, to match "in" and "out"
	keepAlive      *packet.KeepAlive // yet to be answered
	kick           *packet.Disconnect
}

func startLogin(addr, name string) (*player, error) {
	conn, err := dial.Open(context.Background(), addr)
	if err != nil {
		return nil, err
	}
	guard := watch.NewGuard()
	conn.Tap = guard.Tap
	err = conn.StartLogin(name)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	p := &player{name: name, conn: conn, guard: guard, entity: noEntity, loginOver: make(chan struct{})}
	go func() {
		defer close(p.loginOver)
		p.loginErr = conn.FinishLogin()
	}()
	return p, nil
}

// loginFailure is the error that has ended the login so far.
func (p *player) loginFailure() error {
	select {
	case <-p.loginOver:
		return p.loginErr
	default:
		return nil
	}
}

func (p *player) close() {
	_ = p.conn.Close() // nothing is waiting to be written
	<-p.loginOver
}

var errNotInPlay = errors.New("the player enters the world only in the next tick")

func (p *player) sendFrame(frame []byte) error {
	if !p.inPlay {
		return errNotInPlay
	}
	p.sent++
	return p.conn.SendRaw(frame)
}

func (p *player) send(packets []packet.Packet) error {
	if !p.inPlay {
		return errNotInPlay
	}
	err := p.conn.Send(packets...)
	if err != nil {
		return err
	}
	p.sent += len(packets)
	return nil
}

// catchUp reads all that the server has sent so far. A player who is no longer
// listed must have been kicked.
func (p *player) catchUp(now status) (got []packet.Packet, err error) {
	<-p.loginOver
	if p.loginErr != nil {
		return nil, p.loginErr
	}
	p.inPlay = true
	count, listed := now.Players[p.name]
	got, err = p.receiveUntil(patience, func() bool { return p.kick != nil || listed && p.received >= count.Out })
	switch {
	case errors.Is(err, dial.ErrClosed):
		return got, fmt.Errorf("no S40 came before %w", err)
	case err != nil && listed:
		return got, fmt.Errorf(`after %d packets, where "out" is %d: %w`, p.received, count.Out, err)
	case err != nil:
		return got, fmt.Errorf("neither listed nor kicked: %w", err)
	case p.kick == nil:
		return got, nil
	}
	rest, err := p.receiveUntil(closeWait, func() bool { return false })
	if errors.Is(err, dial.ErrClosed) || errors.Is(err, dial.ErrSilent) {
		err = nil
	}
	return append(got, rest...), err
}

func (p *player) receiveUntil(limit time.Duration, done func() bool) (got []packet.Packet, _ error) {
	defer func() { p.conn.Timeout = patience }()
	for deadline := time.Now().Add(limit); !done(); {
		p.conn.Timeout = time.Until(deadline).Round(time.Millisecond)
		next, err := p.conn.Receive()
		if err != nil {
			return got, err
		}
		p.note(next)
		got = append(got, next)
	}
	return got, nil
}

func (p *player) note(received packet.Packet) {
	p.received++
	switch received := received.(type) {
	case *packet.JoinGame:
		p.entity = received.Entity
	case *packet.KeepAlive:
		p.keepAlive = &packet.KeepAlive{Token: received.Token}
	case *packet.Disconnect:
		p.kick = received
	}
}
