// Package rig runs a real server in stepped time, with model clients behind
// links of chosen latency, jitter and stalls. The same seed and the same calls
// give the same run.
//
//	r, err := rig.Start(1, func(c *config.Config) { c.Rules = "strict" })
//	defer r.Close()
//	p := r.Join("A", geom.Vec{X: 0.5, Y: 4, Z: 0.5}, rig.Link{Latency: 100 * time.Millisecond})
//	p.Input.Forward = true
//	r.Ticks(20)
//	err = r.Err()
package rig

import (
	"context"
	crypto "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/conform/lockstep"
	"mc47/internal/play"
	"mc47/internal/server"
)

const viewDistance = 3

// Rig is a frozen superflat server, whose ground is at y = 4, and its clients.
// After a failure its methods do nothing, and Err tells of it.
type Rig struct {
	dir     string
	server  *server.Server
	session *lockstep.Session
	random  *rand.Rand
	players []*Player
	now     int
	err     error
}

// Start starts a server on loopback, in a temporary folder.
func Start(seed uint64, tweaks ...func(*config.Config)) (_ *Rig, err error) {
	r := &Rig{random: rand.New(rand.NewPCG(seed, 0))}
	r.dir, err = os.MkdirTemp("", "mc47-rig-")
	if err != nil {
		return nil, err
	}
	cfg := config.Default()
	cfg.Dir, cfg.Generator, cfg.ViewDistance, cfg.LANAnnounce = r.dir, "flat", viewDistance, false
	cfg.Listen, cfg.Rcon, cfg.RconPassword = "127.0.0.1:0", "127.0.0.1:0", crypto.Text()
	cfg.SpawnMonsters, cfg.SpawnAnimals = false, false
	for _, tweak := range tweaks {
		tweak(&cfg)
	}
	r.server, err = server.Start(cfg, zap.NewNop())
	if err == nil {
		r.session, err = lockstep.Open(context.Background(), lockstep.Target{
			Addr: r.server.Addr().String(), RconAddr: r.server.RconAddr().String(), Password: cfg.RconPassword,
		})
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// Close stops the server and removes its folder.
func (r *Rig) Close() (err error) {
	if r.session != nil {
		_ = r.session.Close() // the server closes the sockets in any case
	}
	if r.server != nil {
		err = r.server.Close()
	}
	return errors.Join(err, os.RemoveAll(r.dir))
}

// HTTPAddr is where the server serves HTTP, if a tweak has asked for that.
func (r *Rig) HTTPAddr() net.Addr { return r.server.HTTPAddr() }

// Err is the first failure, such as a kick.
func (r *Rig) Err() error { return r.err }

// Command runs a console command between two ticks and returns its reply.
func (r *Rig) Command(format string, args ...any) (reply string) {
	if r.err == nil {
		reply, r.err = r.session.Command(fmt.Sprintf(format, args...))
	}
	return reply
}

// Game runs work on the game's goroutine, between two ticks.
func (r *Rig) Game(work func(*play.Game)) {
	if r.err == nil && !r.server.Between(work) {
		r.err = errors.New("the server has stopped")
	}
}

// Ticks runs n ticks.
func (r *Rig) Ticks(n int) {
	for range n {
		r.Tick()
	}
}

// Tick lets each client read what has reached it and run a tick. Then the server
// runs a tick with what has reached it.
func (r *Rig) Tick() {
	r.now++
	for _, p := range r.players {
		if r.err == nil {
			r.err = r.tickClient(p)
		}
	}
	if r.err != nil {
		return
	}
	var sent lockstep.Received
	sent, r.err = r.session.Tick()
	for _, p := range r.players {
		_, delay := p.Link.delays(r.random)
		p.down.put(r.now+1+delay, sent[p.Name])
	}
}

func (r *Rig) tickClient(p *Player) error {
	p.Link.stall(r.random, r.now, &p.up, &p.down)
	sent, err := p.tick(p.down.take(r.now))
	if err != nil {
		return fmt.Errorf("%s: %w", p.Name, err)
	}
	delay, _ := p.Link.delays(r.random)
	p.up.put(r.now+delay, sent)
	if arrived := p.up.take(r.now); len(arrived) > 0 {
		return r.session.Send(p.Name, arrived...)
	}
	return nil
}
