package probe

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"go.uber.org/goleak"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/server"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const walker, watcher = "botA", "botB"

// filter rewrites what one bot sends or is sent in one tick.
type filter func(name string, packets []packet.Packet) []packet.Packet

// peer is a link to the real server, frozen and stepped by the probe's ticks.
// Its filters turn that into a server that breaks rules.
type peer struct {
	t       *testing.T
	addr    string
	session *lockstep.Session

	up, down filter
	admit    func(name string) error
	jitter   *rand.Rand // if set, links stall, and so does the server

	now               int
	outbound, inbound map[string]*lane
}

// lane is one direction of a connection. A stall holds up all that is behind it.
type lane struct {
	packets []packet.Packet
	opens   int
}

func newPeer(t *testing.T, tweaks ...func(*config.Config)) *peer {
	t.Helper()
	cfg := config.Default()
	cfg.Dir, cfg.Generator, cfg.ViewDistance, cfg.Seed = t.TempDir(), "flat", 3, 1
	cfg.Listen, cfg.Rcon, cfg.RconPassword = "127.0.0.1:0", "127.0.0.1:0", "probe"
	for _, tweak := range tweaks {
		tweak(&cfg)
	}
	srv, err := server.Start(cfg, zap.NewNop())
	expect.NoError(t, err)
	t.Cleanup(func() { expect.NoError(t, srv.Close()) })
	target := lockstep.Target{Addr: srv.Addr().String(), RconAddr: srv.RconAddr().String(), Password: cfg.RconPassword}
	session, err := lockstep.Open(context.Background(), target)
	expect.NoError(t, err)
	t.Cleanup(func() { _ = session.Close() })

	unchanged := func(_ string, packets []packet.Packet) []packet.Packet { return packets }
	p := &peer{
		t: t, addr: target.Addr, session: session, up: unchanged, down: unchanged,
		admit:    func(string) error { return nil },
		outbound: map[string]*lane{}, inbound: map[string]*lane{},
	}
	p.command("setworldspawn 0 4 0")
	p.command("gamerule doMobSpawning false")
	return p
}

func (p *peer) command(line string) {
	_, err := p.session.Command(line)
	expect.NoError(p.t, err)
}

func (p *peer) connected(name string) bool { return slices.Contains(p.session.Players(), name) }

func (p *peer) join(name string) error {
	if err := p.admit(name); err != nil {
		return err
	}
	p.outbound[name], p.inbound[name] = new(lane), new(lane)
	if err := p.session.Join(name); err != nil {
		return err
	}
	return p.step()
}

// leave only stops listening: a real close is the one thing here that would take wall time.
func (p *peer) leave(name string) {
	delete(p.outbound, name)
	delete(p.inbound, name)
}

func (p *peer) send(name string, packets []packet.Packet) {
	p.outbound[name].packets = append(p.outbound[name].packets, p.up(name, packets)...)
}

func (p *peer) take(name string) ([]packet.Packet, error) { return p.drain(p.inbound[name]), nil }

func (p *peer) drain(l *lane) (packets []packet.Packet) {
	if p.jitter != nil && p.now > l.opens && p.jitter.IntN(40) == 0 {
		l.opens = p.now + p.jitter.IntN(30)
	}
	if p.now >= l.opens {
		packets, l.packets = l.packets, nil
	}
	return packets
}

func (p *peer) tick() error {
	p.now++
	for _, name := range slices.Sorted(maps.Keys(p.outbound)) {
		if packets := p.drain(p.outbound[name]); len(packets) > 0 && p.connected(name) {
			_ = p.session.Send(name, packets...) // it fails if a command has just kicked the bot
		}
	}
	steps := 1
	if p.jitter != nil && p.jitter.IntN(8) == 0 {
		steps = p.jitter.IntN(3)
	}
	for range steps {
		if err := p.step(); err != nil {
			return err
		}
	}
	return nil
}

func (p *peer) step() error {
	received, err := p.session.Tick()
	for _, name := range slices.Sorted(maps.Keys(p.inbound)) {
		p.inbound[name].packets = append(p.inbound[name].packets, p.down(name, received[name])...)
	}
	return err
}

// outcome is the results of a run, by rule.
type outcome map[string]report.Result

func allVerdicts() *verdicts {
	return &verdicts{log: session.NewLog(session.Options{}), wants: func(string) bool { return true }}
}

func playOver(l link) (outcome, error) {
	results := allVerdicts()
	err := play(l, Options{Name: "bot"}, results)
	byRule := outcome{}
	for _, result := range results.results {
		byRule[result.Rule] = result
	}
	return byRule, err
}

func (p *peer) probe() outcome {
	p.t.Helper()
	results, err := playOver(p)
	expect.NoError(p.t, err)
	return results
}

// expect holds the run to exactly these failures and skips, and a pass for every other rule.
func (o outcome) expect(t *testing.T, failed, skipped []string) {
	t.Helper()
	for _, rule := range rules() {
		want := report.Passed
		if slices.Contains(failed, rule.name) {
			want = report.Failed
		} else if slices.Contains(skipped, rule.name) {
			want = report.Skipped
		}
		if got := o[rule.name]; got.Status != want {
			t.Errorf("%s: want %s, got %+v", rule.name, want, got)
		}
	}
}

// each makes a filter that rewrites the packets of one type.
func each[P packet.Packet](rewrite func(name string, p P) []packet.Packet) filter {
	return func(name string, packets []packet.Packet) (out []packet.Packet) {
		for _, p := range packets {
			if match, ok := p.(P); ok {
				out = append(out, rewrite(name, match)...)
			} else {
				out = append(out, p)
			}
		}
		return out
	}
}

func edit[P packet.Packet](change func(P)) filter {
	return each(func(_ string, p P) []packet.Packet {
		change(p)
		return []packet.Packet{p}
	})
}

func drop[P packet.Packet](matches func(P) bool) filter {
	return each(func(_ string, p P) []packet.Packet {
		if matches(p) {
			return nil
		}
		return []packet.Packet{p}
	})
}

func always[P packet.Packet](P) bool { return true }

func chain(filters ...filter) filter {
	return func(name string, packets []packet.Packet) []packet.Packet {
		for _, f := range filters {
			packets = f(name, packets)
		}
		return packets
	}
}
