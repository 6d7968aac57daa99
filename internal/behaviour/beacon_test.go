package behaviour_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestHoppersPayBeaconsAndNothingIsLost(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	beacon := servertest.Cell(10, 4, 8)
	s.Run("setblock 10 4 8 beacon", `setblock 10 5 8 hopper 0 replace {Items:[{Slot:0b,id:dirt,Count:1b},{Slot:1b,id:diamond,Count:2b}]}`)
	s.Wait(20)
	s.Restart()
	s.Builder = s.Join("A", geom.Vec{X: 8.5, Y: 4, Z: 8.5})
	expect.Equal(t, "the payment", s.Builder.Open(beacon).Items[0], item.One(item.Diamond).WithCount(2))
	s.Builder.Send(&packet.ClientPayload{Payload: packet.Payload{Channel: "MC|Beacon", Data: []byte{0, 0, 0, 1, 0, 0, 0, 6}}}, &packet.ClientCloseWindow{Window: 1})
	s.Tick()
	expect.Equal(t, "dropped", servertest.SeenOnTheGround(s.Builder.Got), []item.Stack{item.One(item.Diamond)})
	s.ExpectReplies([2]string{"testforblock 10 4 8 beacon 0 {Primary:1,Secondary:0}", "Successfully"})
}

func TestBeaconLooksAgainOnAnUpdateAndUnderStainedGlass(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	s.Run("fill 9 3 7 11 3 9 iron_block", "setblock 10 4 8 beacon 0 replace {Primary:1}")
	s.Wait(int(81 - s.Zone().World.Age%80))
	for command, doses := range map[string]int{"setblock 10 40 8 stained_glass": 1, "setblock 11 4 8 dirt": 2, "setblock 10 41 8 glass": 0} {
		s.Run(command)
		s.Tick()
		expect.Equal(t, command, len(servertest.All[*packet.AddEffect](s.Builder)), doses)
	}
}

func TestCauldronWashesOneBannerOfAStack(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	s.Run("setblock 10 4 8 cauldron 1")
	s.Hold(`banner 2 4 {BlockEntityTag:{Patterns:[{Pattern:"cr",Color:1}]}}`)
	s.ClickTop(servertest.Cell(10, 4, 8))
	s.Expect(servertest.Cell(10, 4, 8), block.Cauldron.With(0))
	carried := s.Builder.Carried()
	expect.Equal(t, "still patterned", carried[36].Count == 1 && carried[36].Tag != nil, true)
	expect.Equal(t, "washed", carried[37], item.Stack{ID: item.Banner, Count: 1, Damage: 4})
}
