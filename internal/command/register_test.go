package command_test

import (
	"errors"
	"testing"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
	"mc47/internal/text"
)

// This is all that a new command's file holds.

var starve = command.Command{
	Name: "starve", Usage: "<player> [food]", Permission: command.Cheats, Repeated: command.Word(1), Run: runStarve,
}

var starvedAlready = text.Phrase{Key: "test.starved", English: "%s is hungry enough"}

func runStarve(c *command.Call) error {
	s, food := c.Player(), c.IntOr(0, 20, 0)
	if c.Failed() {
		return c.Err()
	}
	name := text.Of(s.Player.Name)
	if s.Player.Food.Level <= food {
		return command.Refuse(starvedAlready, name)
	}
	s.Player.Food.Level = food
	c.Announce(text.Phrase{English: "Starved %s"}.With(name))
	return nil
}

func register(env *servertest.Env, cmd command.Command) {
	env.Server.Between(func(g *play.Game) { g.Commands.(*command.Dispatcher).Register(cmd) })
}

func TestANewCommandNeedsOnlyItsRow(t *testing.T) {
	env := servertest.StartParallel(t)
	register(env, starve)
	a, guest := env.JoinOperator("A", servertest.Here), env.Join("B", servertest.Nearby)
	expect.Equal(t, "a run for each match", env.Command("starve @a 9"), "Starved A\nStarved B")
	env.ExpectReplies([][2]string{
		{"starve", "Usage: /starve <player> [food]"}, {"help starve", "/starve <player>"}, {"starve B 10", "B is hungry enough"},
	}...)
	env.Tick()

	a.Send(&packet.Say{Message: "/starve B 8"}, &packet.TabComplete{Text: "/starve b"})
	guest.Send(&packet.Say{Message: "/starve A"})
	env.Tick()
	expect.Equal(t, "the reply to a player", a.Messages(), []string{"Starved B"})
	expect.Equal(t, "completion", servertest.One[*packet.Completions](a).Matches, []string{"B"})
	expect.Equal(t, "the food of whom a guest named", env.Zone().Level.Players()[0].Food.Level, 9)
}

func TestABlockRunsCommandsThroughItsLevel(t *testing.T) {
	env := servertest.StartParallel(t)
	register(env, starve)
	env.Join("A", servertest.Here)
	env.Join("B", servertest.Nearby)
	var heard []string
	run := func(line string) (result entity.Result) {
		env.Server.Between(func(g *play.Game) {
			level := g.Home().Level
			result = level.Commands.Run(entity.Sender{
				Kind: entity.BlockSender, Name: "@", Permission: command.Cheats,
				Level: level, Pos: servertest.Nearby, Block: servertest.Nearby.Block(),
				Reply: func(reply text.Component) { heard = append(heard, reply.String()) },
			}, line)
		})
		return result
	}
	expect.Equal(t, "successes of the nearest", run("starve @p 5").Successes(), 1)
	mixed := run("starve @a 5")
	expect.Equal(t, "matches and successes", [2]int{mixed.Counts[entity.AffectedEntities], mixed.Successes()}, [2]int{2, 1})
	expect.Equal(t, "the typed refusal", errors.Is(mixed.Refusal, command.Refuse(starvedAlready)), true)
	expect.Equal(t, "the last reply of each line", heard, []string{"[00:00:00] Starved B", "[00:00:00] Starved A"})
	expect.Equal(t, "a block's op", errors.Is(run("op A").Refusal, command.ErrPermission), true)
}

func TestAServerWideCommandWaitsForTheRealms(t *testing.T) {
	env := servertest.StartParallel(t)
	for _, name := range []string{"wide", "local"} {
		register(env, command.Command{Name: name, ServerWide: name == "wide", Run: func(c *command.Call) error {
			c.Tell(text.Of(name))
			return nil
		}})
	}
	a := env.Join("A", servertest.Here)
	a.Send(&packet.Say{Message: "/wide"}, &packet.Say{Message: "/local"})
	env.Tick()
	expect.Equal(t, "the order within a tick", a.Messages(), []string{"local", "wide"})
	expect.Equal(t, "between ticks", env.Command("wide"), "wide")
}
