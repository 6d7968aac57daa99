package builtin_test

import (
	"fmt"
	"strings"
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/servertest"
)

var blockAt = servertest.Cell(2, 4, 2)

// trigger powers the command block at blockAt, and lets it run.
func trigger(env *servertest.Env) {
	env.Command("setblock 2 5 2 air")
	env.Command("setblock 2 5 2 redstone_block")
	env.Tick()
}

func clickingSign(line string) string {
	return fmt.Sprintf(`{Text1:"{text:Go,clickEvent:{action:run_command,value:'%s'}}"}`, line)
}

func TestACommandBlockKeepsItsResultThroughARestart(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	env.Join("B", servertest.Nearby)
	env.Command("setblock 2 4 2 command_block 0 replace {Command:testfor @a,CustomName:Bell,Modded:7s}")
	env.Command("stats block 2 4 2 set SuccessCount @p n")
	trigger(env)
	signal, _ := env.Zone().Behaviour.Signal(blockAt)
	expect.Equal(t, "what a comparator reads", signal, 2)

	env.Restart()
	env.Join("A", servertest.Here)
	env.ExpectReplies([2]string{
		"testforblock 2 4 2 command_block 1 {SuccessCount:2,CustomName:Bell,Modded:7s,CommandStats:{SuccessCountName:@p}}", "Successfully found",
	})
	output, _ := nbt.Get[nbt.String](env.Zone().Behaviour.DataAt(blockAt), "LastOutput")
	expect.Contains(t, "the last output", string(output), `"commands.testfor.success"`)
	trigger(env)
	env.ExpectReplies([2]string{"testforblock 2 4 2 command_block 1 {SuccessCount:1}", "Successfully found"})
}

func TestAMapCannotGoAboveLevelTwo(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinOperator("A", servertest.Here)
	for _, line := range []string{"op B", "execute A ~ ~ ~ op B", "execute A ~ ~ ~ stop", "ban A", "save-off"} {
		env.Command("setblock 2 4 2 command_block 0 replace {Command:%s}", line)
		env.Command("setblock 1 4 1 standing_sign 0 replace %s", clickingSign(line))
		a.Send(servertest.RightClick(servertest.Cell(1, 4, 1)))
		trigger(env)
		env.ExpectReplies([2]string{"testforblock 2 4 2 command_block 1 {SuccessCount:0}", "Successfully found"})
	}
	env.ExpectReplies([2]string{"deop B", "not an operator"}, [2]string{"banlist", "There are 0"})
}

func TestCommandBlocksAndSignsCanBeSwitchedOff(t *testing.T) {
	for _, enabled := range []bool{true, false} {
		env := servertest.Start(t, func(c *config.Config) { c.EnableCommandBlock = enabled })
		a := env.Join("A", servertest.Here)
		env.Command("setblock 2 4 2 command_block 0 replace {Command:say block}")
		env.Command("setblock 1 4 1 standing_sign 0 replace %s", clickingSign("say sign"))
		a.Send(servertest.RightClick(servertest.Cell(1, 4, 1)), editorPacket(blockAt, "say edited"))
		trigger(env)
		want := []string{"advMode.notEnabled()"}
		if enabled {
			want = []string{"chat.type.announcement(A,sign)", "advMode.notAllowed()", "chat.type.announcement(@,block)"}
		}
		expect.Equal(t, fmt.Sprint("enabled: ", enabled), a.Messages(), want)
	}
}

func editorPacket(pos geom.BlockPos, line string) packet.Packet {
	var subject uint8
	x, y, z, tracking := int32(pos.X), int32(pos.Y), int32(pos.Z), true
	data := wire.Writer(nil)
	data.U8(&subject)
	data.I32(&x)
	data.I32(&y)
	data.I32(&z)
	data.String(&line, wire.MaxString)
	data.Bool(&tracking)
	return &packet.ClientPayload{Payload: packet.Payload{Channel: "MC|AdvCdm", Data: data.Bytes()}}
}

func tagged(t *testing.T, name, tag string) item.Stack {
	t.Helper()
	id, _ := item.Named(name)
	tree, err := nbt.Parse(tag)
	expect.NoError(t, err)
	return item.Stack{ID: id, Tag: item.NewTag(tree)}.WithCount(1)
}

func bookPacket(channel string, draft item.Stack) packet.Packet {
	data := wire.Writer(nil)
	data.Item(&draft)
	return &packet.ClientPayload{Payload: packet.Payload{Channel: channel, Data: data.Bytes()}}
}

const (
	handSlot  = 36
	clickPage = `"{text:a,extra:[{text:b,clickEvent:{action:'run\\u005fcommand',value:'op Rogue'}}]}"`
	clickBook = `{title:T,author:me,pages:[` + clickPage + `]}`
)

func commandItems(t *testing.T) []item.Stack {
	return []item.Stack{
		tagged(t, "sign", "{BlockEntityTag:"+clickingSign("say gained")+"}"),
		tagged(t, "command_block", "{BlockEntityTag:{Command:say gained}}"),
		tagged(t, "written_book", clickBook),
		tagged(t, "chest", "{BlockEntityTag:{Items:[{id:written_book,Count:1,tag:"+clickBook+"}]}}"),
		tagged(t, "armor_stand", "{EntityTag:{Equipment:[{id:written_book,Count:1,tag:"+clickBook+"}]}}"),
		tagged(t, "mob_spawner", "{BlockEntityTag:{EntityId:MinecartCommandBlock,SpawnData:{Command:say gained}}}"),
		tagged(t, "command_block", "{BlockEntityTag:{x:2,y:4,z:2}}"), // picked with Ctrl held
	}
}

func startWithRogue(t *testing.T, level int) (*servertest.Env, *servertest.Player) {
	env := servertest.Start(t, func(c *config.Config) { c.Gamemode, c.OpPermissionLevel = config.Creative, max(level, 1) })
	rogue := env.Join("Rogue", servertest.Here)
	env.Command("gamerule commandBlockOutput false")
	env.Command("setblock 2 4 2 command_block 0 replace {Command:say original}")
	if level > 0 {
		env.Command("op Rogue")
	}
	return env, rogue
}

func held(env *servertest.Env) item.Stack { return *env.Zone().Level.Players()[0].Inventory.Held() }

func TestOnlyLevelTwoMakesItemsThatRunCommands(t *testing.T) {
	for level := range 3 {
		env, rogue := startWithRogue(t, level)
		for _, stack := range commandItems(t) {
			rogue.Send(&packet.CreativeSlot{Slot: handSlot}, &packet.CreativeSlot{Slot: handSlot, Item: stack}, &packet.CreativeSlot{Slot: -1, Item: stack})
			env.Tick()
			what := fmt.Sprintf("%s at level %d", stack.Kind().Name, level)
			expect.Equal(t, what+" is held", !held(env).Empty(), level == 2)
			expect.Equal(t, what+" is dropped", env.Command("kill @e[type=Item]") != "", level == 2)
		}
	}
}

func TestNoPacketOfACreativeGuestLeadsToACommand(t *testing.T) {
	env, rogue := startWithRogue(t, 0)
	signAt, placedAt := servertest.Cell(1, 4, 1), servertest.Cell(-1, 4, 1)
	var heard []string
	do := func(packets ...packet.Packet) {
		rogue.Send(packets...)
		env.Tick()
		heard = append(heard, rogue.Messages()...)
	}

	// An operator's items, which a guest may move about, are placed without their tags.
	env.Command("replaceitem entity Rogue slot.hotbar.0 sign 1 0 {BlockEntityTag:%s}", clickingSign("say gained"))
	given := held(env)
	do(&packet.CreativeSlot{Slot: handSlot}, &packet.CreativeSlot{Slot: handSlot, Item: given})
	expect.Equal(t, "a moved item is kept", held(env).HoldsCommands(), true)
	do(servertest.RightClick(signAt.Side(geom.Down)))
	click := `{"text":"a","clickEvent":{"action":"run_command","value":"say gained"}}`
	do(&packet.EditSign{Pos: signAt, Line1: click, Line2: `""`, Line3: `""`, Line4: `""`}, servertest.RightClick(signAt))
	env.ExpectReplies([2]string{`testforblock 1 4 1 standing_sign -1 {Text1:"\"a\""}`, "Successfully found"})

	env.Command("replaceitem entity Rogue slot.hotbar.0 command_block 1 0 {BlockEntityTag:{Command:say gained}}")
	do(servertest.RightClick(placedAt.Side(geom.Down)), editorPacket(placedAt, "say gained"), editorPacket(blockAt, "say gained"))
	env.ExpectReplies([2]string{`testforblock -1 4 1 command_block -1 {Command:""}`, "Successfully found"})
	env.Command("setblock -1 5 1 redstone_block")
	env.Command("setblock 2 5 2 redstone_block")
	do()

	// A draft's pages may spell a click, and neither signing nor a change of the item's id makes them one.
	do(&packet.CreativeSlot{Slot: handSlot, Item: tagged(t, "writable_book", "{title:T,author:me}")})
	do(bookPacket("MC|BEdit", tagged(t, "writable_book", clickBook)))
	forged := held(env)
	forged.ID = item.WrittenBook
	do(&packet.CreativeSlot{Slot: handSlot, Item: forged})
	expect.Equal(t, "after the forgery", held(env).ID, item.WritableBook)
	do(bookPacket("MC|BSign", tagged(t, "written_book", clickBook)))
	expect.Equal(t, "signed, and with a click", [2]bool{held(env).ID == item.WrittenBook, held(env).HoldsCommands()}, [2]bool{true, false})

	all := strings.Join(heard, "\n")
	expect.Contains(t, "the map's own block", all, "chat.type.announcement(@,original)")
	expect.Equal(t, "the guest's command has run", strings.Contains(all, "gained"), false)
}

func TestAnOperatorPlacesASignThatRunsItsCommand(t *testing.T) {
	env, op := startWithRogue(t, 2)
	op.Send(&packet.CreativeSlot{Slot: handSlot, Item: commandItems(t)[0]},
		servertest.RightClick(servertest.Cell(1, 3, 1)), servertest.RightClick(servertest.Cell(1, 4, 1)))
	env.Tick()
	expect.Contains(t, "chat", strings.Join(op.Messages(), "\n"), "chat.type.announcement(Rogue,gained)")
	expect.Equal(t, "editors opened", len(servertest.All[*packet.OpenSignEditor](op)), 0)
}

func TestABookThatWouldCrashItsReaderStaysShut(t *testing.T) {
	env, rogue := startWithRogue(t, 0)
	for key, opens := range map[string]bool{"%s": true, "%d": false} {
		book := tagged(t, "written_book", `{title:T,author:me,resolved:1b,pages:["{translate:'`+key+`'}"]}`)
		rogue.Send(&packet.CreativeSlot{Slot: handSlot, Item: book}, &packet.Place{Pos: geom.BlockPos{X: -1, Y: -1, Z: -1}, Face: packet.NoFace, Item: book})
		env.Tick()
		expect.Equal(t, "a page with "+key+" is shown", len(servertest.All[*packet.ServerPayload](rogue)) > 0, opens)
	}
}
