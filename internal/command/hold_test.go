package command_test

import (
	"testing"

	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestTheReplyToAHeldCommandFollowsItsWork(t *testing.T) {
	for _, clock := range []string{"freeze", "unfreeze"} {
		env := servertest.Start(t)
		env.Command("tick %s", clock)
		expect.Equal(t, "fill", env.Command("fill 5000 9 0 5099 9 0 stone"), "100 blocks filled")
		expect.Equal(t, "what is there", env.Command("fill 5000 9 0 5099 9 0 dirt 0 replace stone"), "100 blocks filled")
		expect.Equal(t, "a refusal", env.Command("setblock -5000 0 0 bedrock"), "The block couldn't be placed")
	}
}

func TestAPlayersCommandsKeepTheirOrderWhileOneIsHeld(t *testing.T) {
	env := servertest.Start(t)
	a := env.JoinOperator("A", servertest.Here)
	a.Send(&packet.Say{Message: "/fill 0 9 0 999 9 0 stone"}, &packet.Say{Message: "/setblock 0 9 0 gold_block"})
	env.Tick()
	expect.Equal(t, "replies in the tick that asks for the chunks", len(servertest.All[*packet.Message](a)), 0)
	env.Tick()
	expect.Equal(t, "gold", env.Command("fill 0 9 0 999 9 0 air 0 replace gold_block"), "1 blocks filled")
	expect.Equal(t, "stone", env.Command("fill 0 9 0 999 9 0 air 0 replace stone"), "999 blocks filled")
}
