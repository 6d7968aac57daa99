package command_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/command"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func withStands(t *testing.T, stands int) *servertest.Env {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	for range stands {
		env.Command("summon ArmorStand 2 4 2 {NoGravity:1b}")
	}
	return env
}

var runaway = strings.Repeat("execute @e ~ ~ ~ ", 12) + "testforblock ~ ~ ~ air"

func TestARunawayLineIsStopped(t *testing.T) {
	env := withStands(t, 30)
	env.Command("gamerule commandBlockOutput false")
	result := runAsBlock(env, runaway, nil)
	expect.Equal(t, "stopped", errors.Is(result.Refusal, command.ErrTooMuchWork), true)
	expect.Equal(t, "successes", result.Successes(), 0)
	expect.Equal(t, "warnings that name the block", env.Logs.FilterField(zap.Ints("block", []int{0, 4, 0})).Len(), 1)
	expect.Equal(t, "a line of a real map", runAsBlock(env, "execute @e ~ ~ ~ execute @e ~ ~ ~ testfor @e", nil).Successes(), 31)
	replies := env.Command("execute @e ~ ~ ~ execute @e ~ ~ ~ execute @e ~ ~ ~ execute @e ~ ~ ~ execute @e ~ ~ ~ gamemode 0 @a[m=1]")
	expect.Contains(t, "RCON's reply", replies, "too much work")
}

func TestBlocksShareABudgetThatOperatorsDoNotNeed(t *testing.T) {
	env := withStands(t, 0)
	op := env.JoinOperator("Op", servertest.Nearby)
	const costly = "testforblocks -16 0 -16 15 255 31 -16 0 -16" // about 1.5 million
	runs := 0
	for runs < 1000 && runAsBlock(env, costly, nil).Successes() == 1 {
		runs++
	}
	expect.Equal(t, fmt.Sprint(runs, " runs are a burst"), runs > 50 && runs < 100, true)
	expect.Equal(t, "a cheap line in that tick", runAsBlock(env, "testfor A", nil).Successes(), 0)
	expect.Equal(t, "RCON in that tick", env.Command("testfor A"), "Found A")
	op.Send(&packet.Say{Message: "/testfor Op"})
	env.Tick()
	expect.Contains(t, "an operator", strings.Join(op.Messages(), " "), "commands.testfor.success(Op)")
	expect.Equal(t, "a block in the next", runAsBlock(env, costly, nil).Successes(), 1)
}

func TestEntitiesThatSummonTheirLikeComeToAnEnd(t *testing.T) {
	env := withStands(t, 1)
	env.Command("gamerule commandBlockOutput false")
	for range 20 {
		runAsBlock(env, "execute @e[type=ArmorStand] ~ ~ ~ summon ArmorStand", nil)
	}
	expect.Equal(t, "entities", env.Zone().Level.Count(), 32768)
	expect.Contains(t, "one more", env.Command("summon ArmorStand 2 4 2"), "32768 entities already")
	expect.Contains(t, "drops", env.Command("fill 0 3 0 5 3 5 air 0 destroy"), "32768 entities already")
	expect.Equal(t, "killed by one line", strings.Count(env.Command("kill @e[type=!Player]"), "Killed"), 32767)
}

func TestLongRepliesFitTheirPackets(t *testing.T) {
	env := withStands(t, 700)
	op := env.JoinOperator("Op", servertest.Nearby)
	op.Send(&packet.Say{Message: "/say @e"}, &packet.Say{Message: `/tellraw Op {selector:"@e"}`}, &packet.Say{Message: "/testfor @e"})
	env.Tick()
	heard := op.Messages()
	expect.Contains(t, "say", heard[0], "[Op] Op, ")
	expect.Contains(t, "tellraw", heard[1], "commands.tellraw.jsonException(the text takes")
	expect.Equal(t, "lines", len(heard), 2+100)
}

func TestAMapPaysForServerWideCommands(t *testing.T) {
	env := withStands(t, 30)
	env.Command("gamerule commandBlockOutput false")
	result := runAsBlock(env, strings.Repeat("execute @e ~ ~ ~ ", 3)+"knockback show vanilla", nil)
	expect.Equal(t, "stopped", errors.Is(result.Refusal, command.ErrTooMuchWork), true)
	expect.Equal(t, "a line of a real map", runAsBlock(env, "execute @e ~ ~ ~ knockback show vanilla", nil).Successes(), 31)
}

func TestAMapCannotFillTheMemory(t *testing.T) {
	env := withStands(t, 0)
	env.Command("gamerule commandBlockOutput false")
	heavy := `fill 1 10 1 4 11 4 chest 0 replace {Padding:` + strings.Repeat("x", 30_000) + "}" // about 1 MiB
	runs := 0
	for runs < 1000 && runAsBlock(env, heavy, nil).Successes() == 1 {
		runs++
		if runs%100 == 0 {
			env.Tick() // for more work
		}
	}
	expect.Equal(t, fmt.Sprint(runs, " runs are let in"), runs > 100 && runs < 500, true)
	result := runAsBlock(env, "fill 0 10 0 15 60 15 chest", nil)
	expect.Equal(t, "refused", errors.Is(result.Refusal, command.ErrTooMuchData), true)
	expect.Equal(t, "warnings that name the block", env.Logs.FilterField(zap.Ints("block", []int{0, 4, 0})).Len(), 1)
	expect.Equal(t, "a block without data", runAsBlock(env, "setblock 1 20 1 stone", nil).Successes(), 1)
	expect.Equal(t, "RCON", env.Command("fill 0 30 0 1 30 0 furnace"), "2 blocks filled")
	env.Ticks(20)
	expect.Equal(t, "once a count shows that it only replaced them", runAsBlock(env, heavy, nil).Successes(), 1)
}
