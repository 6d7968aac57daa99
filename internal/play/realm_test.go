package play_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/google/uuid"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// wiretap keeps the bytes that each player is sent. It has no lock, which could hide a race.
type wiretap map[string][]byte

func (wiretap) Joined(string, packet.EntityID, uuid.UUID) {}
func (wiretap) Left(string)                               {}
func (wiretap) Refused(string, *kick.Refusal)             {}
func (wiretap) Kicked(string, string)                     {}
func (wiretap) Received(string, packet.Packet)            {}
func (w wiretap) Sent(name string, frames []byte)         { w[name] = append(w[name], frames...) }

// playInTwoRealms has two players in each walk, fight, build, drop items and chat. Halfway, one changes realm.
func playInTwoRealms(t *testing.T, step func(*play.Game)) wiretap {
	env, sent := servertest.Start(t), wiretap{}
	arena := addArena(t, env)
	var players []*servertest.Player
	for _, name := range []string{"A", "B", "C", "D"} {
		players = append(players, env.Join(name, servertest.Here))
		env.Command("give %s dirt 64", name)
	}
	for _, p := range players[2:] {
		moveTo(env, p, arena, servertest.Here)
		p.Settle()
	}
	env.EndInvulnerability()
	env.Server.Between(func(g *play.Game) {
		g.RecordTo(sent)
		arena.Realm.Events.Chat.On(func(e *play.ChatEvent) {
			if e.Text == "round 20" && e.Session.Player.Name == "D" {
				e.Session.MoveTo(g.Home(), servertest.Here, geom.Look{})
			}
		})
	})

	for round := range 40 {
		for i, p := range players {
			p.Confirm()
			p.Move(p.Pos.Add(geom.Vec{X: 0.5}), true)
			ground := p.Pos.Block().Add(0, -1, 2)
			p.Send(
				&packet.Swing{}, &packet.UseEntity{Target: players[i^1].ID, Action: packet.Attack},
				&packet.Place{Pos: ground, Face: uint8(geom.Up)}, &packet.Dig{Status: packet.DropOne},
			)
			if round%10 == 0 {
				p.Send(&packet.Say{Message: fmt.Sprint("round ", round)})
			}
		}
		env.Server.Between(step)
		env.Tick()
	}
	expect.Equal(t, "players left in the arena", len(arena.Level.Players()), 1)
	for _, z := range []*play.Zone{env.Zone(), arena} {
		expect.Equal(t, "the placed block", z.World.Block(geom.BlockPos{X: 5, Y: 4, Z: 2}).Kind().Name, "dirt")
		expect.Equal(t, "somebody is hurt", z.Level.Players()[0].Health() < 20, true)
	}
	env.Stop()
	return sent
}

func TestRealmsInParallelSendWhatTheyDoInTurn(t *testing.T) {
	inTurn := playInTwoRealms(t, (*play.Game).Step)
	inParallel := playInTwoRealms(t, (*play.Game).StepInParallel)
	expect.Equal(t, "players", len(inTurn), 4)
	for name, want := range inTurn {
		if !bytes.Equal(inParallel[name], want) {
			t.Errorf("%s is sent other bytes: %d in parallel, %d in turn", name, len(inParallel[name]), len(want))
		}
	}
}

func TestChatReachesEachPlayerOfAllRealmsOnce(t *testing.T) {
	env := servertest.StartParallel(t)
	arena := addArena(t, env)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Here)
	moveTo(env, b, arena, servertest.Here)
	b.Send(&packet.Say{Message: "hi"})
	env.Tick()
	for _, p := range []*servertest.Player{a, b} {
		expect.Equal(t, p.Name, p.Messages(), []string{"chat.type.text(B,hi)"})
	}
}
