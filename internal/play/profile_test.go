package play_test

import (
	"testing"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/config"
	"mc47/internal/entity/tag"
	"mc47/internal/expect"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestAHeadWithOnlyANameGetsAKnownProfile(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("Ann", servertest.Here)
	ann := offline.NameToUUID("Ann").String()
	for _, c := range []struct{ data, id string }{
		{"ExtraType:ann", ann}, {"Owner:{Name:Ann}", ann}, {"ExtraType:Stranger", ""},
		{`Owner:{Name:Ann,Id:"00000000-0000-4000-8000-000000000001"}`, "00000000-0000-4000-8000-000000000001"},
	} {
		env.Command("setblock 2 4 1 air")
		env.Command("setblock 2 4 1 skull 1 replace {SkullType:3,%s}", c.data)
		env.Tick()
		owner, _ := nbt.Get[nbt.Compound](servertest.One[*packet.BlockEntity](a).NBT, "Owner")
		expect.Equal(t, c.data, tag.Text(owner, "Id"), c.id)
	}

	env.Command("give Ann skull 1 3 {SkullOwner:Ann}")
	env.Command("give Ann skull 1 3 {SkullOwner:Stranger}")
	env.Restart()
	carried := env.Join("Ann", servertest.Here).Carried()
	expect.Equal(t, "a carried head", tag.Text(carried[36].Part("SkullOwner"), "Id"), ann)
	expect.Equal(t, "a stranger's", tag.Text(carried[37].Tag.Tree(), "SkullOwner"), "Stranger")
}

func TestAHeadGetsTheSkinThatItsOwnerJoinedWith(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Forwarding, c.ForwardingTokens = config.LegacyForwarding, []string{"secret"} })
	const forwarded = "localhost\x00192.0.2.1\x0000000000000040008000000000000001\x00" +
		`[{"name":"bungeeguard-token","value":"secret"},{"name":"textures","value":"e30=","signature":"c2ln"}]`
	c := env.Dial()
	expect.NoError(t, c.Send(&packet.Handshake{Protocol: packet.Protocol, Host: forwarded, Port: 25565, Next: 2}, &packet.LoginStart{Name: "Ann"}))
	env.Await(func(now servertest.TickStatus) bool { return now.Logins == 1 })
	env.Tick()
	env.Command("setblock 2 4 1 skull 1 replace {SkullType:3,ExtraType:Ann}")
	owner, _ := nbt.Get[nbt.Compound](env.Zone().Behaviour.DataAt(servertest.Cell(2, 4, 1)), "Owner")
	texture := nbt.Compound{{Name: "Value", Tag: nbt.String("e30=")}, {Name: "Signature", Tag: nbt.String("c2ln")}}
	expect.Equal(t, "the owner", owner, nbt.Compound{
		{Name: "Id", Tag: nbt.String("00000000-0000-4000-8000-000000000001")}, {Name: "Name", Tag: nbt.String("Ann")},
		{Name: "Properties", Tag: nbt.Compound{{Name: "textures", Tag: nbt.ListOf(texture)}}},
	})
}
