package play_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/google/uuid"

	"mc47/api"
	"mc47/internal/command"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/score/stat"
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

// referees has an instance in each realm, which uses all that instances share in the host.
var referees = api.Plugin{Name: "referees", StartWorld: func(w *api.World) error {
	lines := 0
	w.OnChat(func(e *api.ChatEvent) {
		lines++
		revoke := e.Player.Grant("spoke")
		line := fmt.Sprint("say line ", lines, " is by ", e.Player.Name(), e.Player.Can("spoke"))
		w.After(1, func() { _, _ = w.Run(line) })
		w.After(2, func() {})()
		revoke()
	})
	return nil
}}

// furnish gives a zone mobs, a hopper clock, and a command block that it drives.
func furnish(env *servertest.Env, z *play.Zone) {
	env.Server.Between(func(*play.Game) {
		for _, line := range []string{
			"summon Zombie 9 4 9 {Equipment:[{},{},{},{},{id:iron_helmet,Count:1}]}", "summon Pig 9 4 -6", "summon Villager -9 4 9",
			`setblock 7 4 -4 command_block 0 replace {Command:"say clock near @p"}`, "setblock 6 4 -4 unpowered_comparator 1",
			"setblock 4 4 -4 hopper 5", "setblock 5 4 -4 hopper 4 replace {Items:[{id:stone,Count:1,Slot:0}]}",
			"setblock -4 4 -4 water",
		} {
			env.Server.Plugins().Commands.Run(builderIn(z), line)
		}
	})
}

// playInTwoRealms has two players in each walk, fight, build, drop items, chat and type commands,
// among mobs and machines. Halfway one changes realm, and its old body goes on scoring.
func playInTwoRealms(t *testing.T, goroutines int) wiretap {
	commandBlocks := func(c *config.Config) { c.EnableCommandBlock, c.CompressionThreshold = true, -1 }
	env, sent := servertest.StartWith(t, []api.Plugin{referees}, servertest.WithHTTP, commandBlocks), wiretap{}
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
	furnish(env, env.Zone())
	furnish(env, arena)
	leftBehind := arena.Level.Players()[1]
	env.Server.Between(func(g *play.Game) {
		g.UseGoroutines(goroutines)
		g.StartTimings(10 * goroutines) // which must change no byte either
		arena.Realm.Events.PhaseEnded.On(func(ended *play.Phase) {
			if *ended == play.PhaseEntities && leftBehind.Removed {
				leftBehind.Count(stat.LeaveGame, 1)
				leftBehind.Client.ArrowHit()
			}
		})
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
				p.Send(&packet.Say{Message: fmt.Sprint("round ", round)}, &packet.Say{Message: "/tell A hello"}, &packet.TabComplete{Text: "/te"})
			}
		}
		env.Ticks(2)
		if round == 15 {
			env.Server.Between(func(g *play.Game) { expect.Equal(t, "groups", g.Groups(), 2) })
		}
	}
	for _, words := range []string{"clock near", "is by"} {
		expect.Equal(t, words, bytes.Contains(sent["C"], []byte(words)), true)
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
	inTurn := playInTwoRealms(t, 1)
	inParallel := playInTwoRealms(t, 2)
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

func builderIn(z *play.Zone) entity.Sender {
	return entity.Sender{Kind: entity.PluginSender, Name: "builder", Permission: command.Cheats, Level: z.Level}
}
