// Package lockstep drives a running server tick by tick, over real sockets,
// through the lockstep control that docs/traces.md describes. A Session acts
// and observes, and Session.Replay judges a server by a trace.
//
// With errors left out:
//
//	s, _ := lockstep.Open(ctx, lockstep.Target{Addr: game, RconAddr: rcon, Password: password})
//	defer s.Close()
//	s.Join("A")
//	s.Tick() // A enters the world
//	s.Command("tp A 0.5 4 0.5")
//	s.Send("A", &packet.Say{Message: "hello"})
//	got, _ := s.Tick() // got["A"] holds the teleport and the chat line
//
// Every call waits on the control's counters, so the same calls bring the same
// packets however slow the machine is.
package lockstep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"mc47/internal/conform/watch"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/rcon"
)

// Target says where a running server listens.
type Target struct {
	Addr     string // of the game, as HOST:PORT
	RconAddr string
	Password string // for RCON
}

// Session is a frozen server and the players connected to it. One goroutine
// may use it at a time.
type Session struct {
	addr    string
	control *rcon.Client
	players []*player          // those connected, in order of joining
	byName  map[string]*player // also those who have left or been kicked
	allowed []watch.Rule
}

// Fresh runs use on a new, frozen server, and then ends that server. It gives the
// last lines of the server's output. An error means that use could not do its work.
type Fresh func(ctx context.Context, use func(*Session)) (output []string, err error)

// Received is what each player got in one tick, in order. It includes what
// commands caused since the tick before.
type Received map[string][]packet.Packet

// Open connects to the server's control and freezes it. The context limits only the connecting.
func Open(ctx context.Context, target Target) (*Session, error) {
	control, err := rcon.Dial(ctx, target.RconAddr, target.Password)
	if err != nil {
		return nil, err
	}
	s := &Session{addr: target.Addr, control: control, byName: map[string]*player{}}
	_, err = s.ask("freeze")
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close ends all connections. The server stays frozen.
func (s *Session) Close() error {
	for len(s.players) > 0 {
		s.drop(s.players[0])
	}
	return s.control.Close()
}

// Command runs a command at once, between ticks, and returns its reply.
func (s *Session) Command(line string) (string, error) {
	reply, err := s.control.Run(line)
	if err != nil {
		return "", fmt.Errorf("the command %q: %w", line, err)
	}
	return reply, nil
}

// Join connects a player, who enters the world during the next Tick. A refusal
// is a dial.RefusedError, from Join or from that Tick.
func (s *Session) Join(name string) error {
	_, err := s.connected(name)
	if err == nil {
		return fmt.Errorf("%s is already connected", name)
	}
	before, err := s.ask("status")
	if err != nil {
		return err
	}
	p, err := startLogin(s.addr, name)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	s.players, s.byName[name] = append(s.players, p), p
	err = s.await("the login", func(now status) (bool, error) { return now.Logins > before.Logins, p.loginFailure() })
	if err != nil {
		s.drop(p)
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Leave closes a player's connection.
func (s *Session) Leave(name string) error {
	p, err := s.connected(name)
	if err != nil {
		return err
	}
	if p.inPlay {
		_ = p.conn.Hangup(closeWait) // it is gone either way
	}
	s.drop(p)
	return nil
}

// Send delivers packets from a player, to be handled in the next Tick. It
// returns once the server has them, so they arrive in the order of the calls.
//
// A packet.Opaque sends any bytes as a packet. If the server drops the player
// for them at once, Send gives ErrNotListed and the next Tick the kick.
func (s *Session) Send(name string, packets ...packet.Packet) error {
	p, err := s.connected(name)
	if err != nil {
		return err
	}
	err = s.answerKeepAlives()
	if err != nil {
		return err
	}
	return s.deliver(p, packets...)
}

// SendFrame is Send for one frame that is ready for the wire, such as a broken one.
func (s *Session) SendFrame(name string, frame []byte) error {
	p, err := s.connected(name)
	if err != nil {
		return err
	}
	err = s.answerKeepAlives()
	if err != nil {
		return err
	}
	return s.awaitArrival(p, p.sendFrame(frame))
}

// Tick runs one tick and returns what it brought. Keep-alives are among that,
// and are answered in the next tick. A player who was kicked gets a
// packet.Disconnect and is no longer connected. So is one whose connection
// failed, which is an error, but leaves the Session and the result usable.
// So does a packet that would harm vanilla's client, which is a watch.Finding.
func (s *Session) Tick() (Received, error) { return s.step("step") }

// Ticks is Tick for several ticks, whose packets come as one lot.
func (s *Session) Ticks(n int) (Received, error) { return s.step("step " + strconv.Itoa(n)) }

func (s *Session) step(verb string) (Received, error) {
	err := s.answerKeepAlives()
	if err != nil {
		return nil, err
	}
	now, err := s.ask(verb)
	if err != nil {
		return nil, err
	}
	received := Received{}
	var failures []error
	for _, p := range slices.Clone(s.players) {
		received[p.name], err = p.catchUp(now)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", p.name, err))
		}
		if err != nil || p.kick != nil {
			s.drop(p)
		}
		harm := p.guard.Take(s.allowed...)
		if err == nil && harm != nil {
			failures = append(failures, fmt.Errorf("%s was sent what harms a client: %w", p.name, harm))
		}
	}
	return received, errors.Join(failures...)
}

// Allow names rules of the watcher that vanilla itself breaks in this scene.
func (s *Session) Allow(rules ...watch.Rule) { s.allowed = append(s.allowed, rules...) }

// Players lists those who are connected, in order of joining.
func (s *Session) Players() []string {
	names := make([]string, len(s.players))
	for i, p := range s.players {
		names[i] = p.name
	}
	return names
}

// Entity is the id that a player was given when it last entered the world, or
// -1 if it has not.
func (s *Session) Entity(name string) packet.EntityID {
	p := s.byName[name]
	if p != nil {
		return p.entity
	}
	return noEntity
}

// UUID is that of a player who has entered the world, or else uuid.Nil.
func (s *Session) UUID(name string) uuid.UUID {
	p := s.byName[name]
	if p != nil && p.inPlay {
		return p.conn.UUID
	}
	return uuid.Nil
}

// Kicked reports whether a player's last connection ended in a kick, and the
// reason as plain text.
func (s *Session) Kicked(name string) (reason string, kicked bool) {
	p := s.byName[name]
	if p != nil && p.kick != nil {
		return dial.PlainText(p.kick.Reason), true
	}
	return "", false
}

func (s *Session) connected(name string) (*player, error) {
	p := s.byName[name]
	if slices.Contains(s.players, p) {
		return p, nil
	}
	reason, kicked := s.Kicked(name)
	if kicked {
		return nil, fmt.Errorf("%s is not connected: kicked with %q", name, reason)
	}
	return nil, fmt.Errorf("%s is not connected", name)
}

func (s *Session) drop(p *player) {
	p.close()
	s.players = slices.DeleteFunc(s.players, func(other *player) bool { return other == p })
}

// ErrNotListed means that the server has let go of a sender.
var ErrNotListed = errors.New(`"tick status" does not list the player`)

func (s *Session) deliver(p *player, packets ...packet.Packet) error {
	return s.awaitArrival(p, p.send(packets))
}

// awaitArrival follows a send, given its error.
func (s *Session) awaitArrival(p *player, err error) error {
	if err == nil {
		err = s.await(fmt.Sprintf(`"in":%d`, p.sent), func(now status) (bool, error) {
			count, listed := now.Players[p.name]
			if !listed {
				return false, ErrNotListed
			}
			return count.In == p.sent, nil
		})
	}
	if err != nil {
		return fmt.Errorf("sending from %s: %w", p.name, err)
	}
	return nil
}

func (s *Session) answerKeepAlives() error {
	for _, p := range s.players {
		if p.keepAlive == nil {
			continue
		}
		err := s.deliver(p, p.keepAlive)
		p.keepAlive = nil
		// If a command has just removed the player, the next tick tells how.
		if err != nil && !errors.Is(err, ErrNotListed) && !errors.Is(err, dial.ErrClosed) {
			return err
		}
	}
	return nil
}
