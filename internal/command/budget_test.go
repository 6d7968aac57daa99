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
