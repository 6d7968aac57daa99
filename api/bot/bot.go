// Package bot is a player for programs to steer, built on mc47's model of the 1.8.9 client. It moves by the
// real client's physics, and works with any 1.8 server in offline mode.
//
//	b, err := bot.Join(ctx, "localhost:25565", "Steve")
//	b.Say("hello")
//	err = b.Tick()
//
// What a bot is told to do goes out with its next tick. One goroutine may use it at a time.
package bot

import (
	"context"
	"errors"
	"time"

	"mc47/api"
	"mc47/internal/client"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

// Bot is one player.
type Bot struct {
	name   string
	model  *client.Client
	screen screen
	keys   Keys
	goal   *api.Vec
	out    []packet.Packet
	clicks int16
	kicked string

	step  func() error
	leave func()
}

func init() {
	client.NewStepped = func(name string, step func() error, leave func()) client.Stepped {
		b := newBot(name, step, leave)
		return client.Stepped{Bot: b, Receive: b.receive, Tick: b.act}
	}
}

func newBot(name string, step func() error, leave func()) *Bot {
	return &Bot{name: name, model: client.New(), screen: newScreen(), step: step, leave: leave}
}

// Join connects to a server, and returns once the bot stands in its world. The context limits only that.
func Join(ctx context.Context, address, name string) (*Bot, error) {
	conn, err := dial.Join(ctx, address, name)
	if err != nil {
		return nil, err
	}
	l := newLink(conn)
	var b *Bot
	b = newBot(name, func() error { return l.tick(b) }, l.close)
	for !b.model.InWorld() {
		err = errors.Join(b.Tick(), ctx.Err())
		if err != nil {
			b.Leave()
			return nil, err
		}
	}
	return b, nil
}

// Tick lets one tick pass, which on a real server takes 50 ms. A bot that stops ticking times out.
// An error is the end of the connection.
func (b *Bot) Tick() error { return b.step() }

// Leave closes the connection.
func (b *Bot) Leave() { b.leave() }

func (b *Bot) receive(p packet.Packet) error {
	b.screen.receive(p)
	answers, err := b.model.Receive(p)
	b.send(answers...)
	kick, isKick := errors.AsType[client.KickedError](err)
	if isKick {
		b.kicked = kick.Reason
	}
	_, respawned := p.(*packet.Respawn)
	if respawned {
		b.goal = nil
	}
	return err
}

// act runs the client's tick, and returns all that it has to send.
func (b *Bot) act() (sent []packet.Packet) {
	b.send(b.model.Tick(b.input())...)
	sent, b.out = b.out, nil
	return sent
}

func (b *Bot) send(packets ...packet.Packet) { b.out = append(b.out, packets...) }

// link is a bot's own connection and clock.
type link struct {
	conn     *dial.Conn
	clock    *time.Ticker
	arrivals chan packet.Packet // closed after failure is set
	failure  error
}

func newLink(conn *dial.Conn) *link {
	l := &link{conn: conn, clock: time.NewTicker(client.TickLength), arrivals: make(chan packet.Packet)}
	go l.read()
	return l
}

func (l *link) read() {
	defer close(l.arrivals)
	for {
		p, err := l.conn.Receive()
		if err != nil {
			l.failure = err
			return
		}
		l.arrivals <- p
	}
}

func (l *link) tick(b *Bot) error {
	_ = l.conn.Send(b.act()...) // reading tells why it failed, which may be a kick
	for {
		select {
		case <-l.clock.C:
			return nil
		case p, open := <-l.arrivals:
			if !open {
				return l.failure
			}
			err := b.receive(p)
			if err != nil {
				return err
			}
		}
	}
}

func (l *link) close() {
	l.clock.Stop()
	_ = l.conn.Close()
	for range l.arrivals { // it ends with the reader
	}
}
