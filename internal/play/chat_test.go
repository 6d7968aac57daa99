package play_test

import (
	"slices"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestChatReachesEveryoneAsText(t *testing.T) {
	env := servertest.StartParallel(t)
	const name = `"\%s{<😀`
	speaker, listener := env.Connect(name), env.Connect("B")
	for typed, want := range map[string]string{
		"  hello \t\n  there ":     "hello there",
		`"},{"text":"x","color":"`: `"},{"text":"x","color":"`,
		`\u00a7c \ %s %1$s <b> 😀`:  `\u00a7c \ %s %1$s <b> 😀`,
		"a\xFFb":                   "a\uFFFDb",
		" ":                        "",
	} {
		speaker.Send(&packet.Say{Message: typed})
		env.Tick()
		for _, p := range []*servertest.Player{speaker, listener} {
			expect.Equal(t, "the line", p.Messages(), []string{"chat.type.text(" + name + "," + want + ")"})
			expect.Equal(t, "its position", servertest.One[*packet.Message](p).Position, packet.PositionChat)
		}
	}
	// A client drops the connection over a component that has no text.
	speaker.Send(&packet.Say{})
	env.Tick()
	expect.Contains(t, "an empty line", string(servertest.One[*packet.Message](listener).Message), `,""]}`)
}

func TestIllegalCharactersKick(t *testing.T) {
	env := servertest.StartParallel(t)
	listener := env.Connect("B")
	for _, line := range []string{"§cred", "a\x7Fb", "a\x00b", "a\x1B[2Jb", "/list §"} {
		a := env.Connect("A")
		a.Send(&packet.Say{Message: line}, &packet.Say{Message: "after the kick"})
		env.Tick()
		expect.Equal(t, "the kick for "+line, a.Kicked(), "Illegal characters in chat")
		expect.Equal(t, "what others read", listener.Messages(), []string{"multiplayer.player.left(A)"})
	}
}

func TestSpamKicksAbove200(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	a.Send(slices.Repeat([]packet.Packet{&packet.Say{Message: "x"}, &packet.Say{Message: "/list"}}, 5)...)
	env.Ticks(20)
	a.Send(&packet.Say{Message: "back to 200"})
	env.Ticks(19)
	expect.Equal(t, "the kick so far", a.Kicked(), "")
	a.Send(&packet.Say{Message: "201"})
	env.Tick()
	expect.Equal(t, "the kick", a.Kicked(), "disconnect.spam")
}

func TestChatVisibility(t *testing.T) {
	env := servertest.StartParallel(t)
	shown, commandsOnly, hidden := env.Connect("S"), env.Connect("C"), env.Connect("H")
	hidden.Send(&packet.Settings{ChatMode: packet.ChatHidden}, &packet.Say{Message: "dropped"})
	commandsOnly.Send(&packet.Settings{ChatMode: packet.ChatCommandsOnly + packet.ChatModes}, &packet.Say{Message: "one"})
	env.Tick()
	expect.Equal(t, "shown", shown.Messages(), []string{"chat.type.text(C,one)"})
	expect.Equal(t, "the others", append(commandsOnly.Messages(), hidden.Messages()...), nil)

	env.Command("say two")
	env.Tick()
	expect.Equal(t, "commands only", commandsOnly.Messages(), []string{"chat.type.announcement(Rcon,two)"})
	expect.Equal(t, "its position", servertest.One[*packet.Message](commandsOnly).Position, packet.PositionSystem)
	expect.Equal(t, "hidden", hidden.Messages(), nil)
}

func TestHiddenChatHidesLinesAboveTheHotbar(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 2 4 1 chest 0 replace {Lock:Sesame}")
	for mode, lines := range map[int8]int{packet.ChatCommandsOnly: 1, packet.ChatHidden: 0} {
		a.Send(&packet.Settings{ChatMode: mode}, servertest.RightClick(servertest.Counter))
		env.Tick()
		expect.Equal(t, "lines", len(a.Messages()), lines)
	}
}
