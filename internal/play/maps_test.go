package play_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
	"mc47/internal/world/anvil"
)

const (
	mapPixels  = 128 * 128
	grassPixel = 1*4 + 1
	firstHand  = 36 // the slot of the hotbar's first stack
)

var mapReader = geom.Vec{X: 0.5, Y: 4, Z: 0.5}

func filledMap(number int16) item.Stack {
	return item.Stack{ID: item.FilledMap, Count: 1, Damage: number}
}

func dataFile(env *servertest.Env, name string) string {
	return filepath.Join(env.Config.WorldDir(), "data", name)
}

// stepMaps runs some steps, a tick each, and returns the S34s that they bring.
func stepMaps(env *servertest.Env, p *servertest.Player, steps int) (updates []*packet.Map) {
	for range steps {
		p.Stand(1)
		env.Tick()
		updates = append(updates, servertest.All[*packet.Map](p)...)
	}
	return updates
}

func readMapFile(t *testing.T, env *servertest.Env, number int) nbt.Compound {
	packed, err := os.ReadFile(dataFile(env, fmt.Sprintf("map_%d.dat", number)))
	expect.NoError(t, err)
	root, err := anvil.UnpackDat(packed)
	expect.NoError(t, err)
	data, _ := nbt.Get[nbt.Compound](root, "data")
	return data
}

func TestMapsAreSavedAsVanillaReadsThem(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", geom.Vec{X: 70.5, Y: 4, Z: -70.5})
	for range 2 {
		env.Command("%s", servertest.Wielding("A", "map"))
		a.Send(servertest.UseHeld)
		stepMaps(env, a, 17)
		env.Command("save-all")
	}
	env.Restart()
	counts, err := os.ReadFile(dataFile(env, "idcounts.dat"))
	expect.NoError(t, err)
	expect.Equal(t, "idcounts.dat", string(counts), "\x0a\x00\x00\x02\x00\x03map\x00\x01\x00")
	files, _ := filepath.Glob(dataFile(env, "idcounts*"))
	expect.Equal(t, "files of counts", len(files), 1)
	data := readMapFile(t, env, 1)
	colours, _ := nbt.Get[nbt.Bytes](data, "colors")
	data.Delete("colors")
	expect.Equal(t, "the header", nbt.Format(data), "{dimension:0b,scale:0b,xCenter:128,zCenter:-128,width:128s,height:128s}")
	expect.Equal(t, "the holder's pixel", colours[121*128+6], grassPixel)

	a = env.Connect("A")
	a.Settle()
	a.Send(&packet.SelectSlot{Slot: 1})
	env.Command("replaceitem entity A slot.hotbar.2 filled_map 1 0")
	var first []byte
	for _, update := range stepMaps(env, a, 3) {
		if update.Map == 0 && update.HasPixels() {
			first = update.Colors
		}
	}
	saved, _ := nbt.Get[nbt.Bytes](readMapFile(t, env, 0), "colors")
	expect.Equal(t, "the first map after a restart", len(first) == mapPixels && bytes.Equal(first, saved), true)
}

func TestMapsThatWereCopiedInAreShownAndNeverOverwritten(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Stop()
	picture := bytes.Repeat([]byte{20, 255}, mapPixels/2) // the second is no colour, and would crash a client
	data, err := nbt.Parse("{data:{dimension:9b,scale:77b,width:128s,height:128s}}")
	expect.NoError(t, err)
	packed, err := anvil.PackDat(data.MergedDeeply(nbt.Compound{{Name: "data", Tag: nbt.Compound{{Name: "colors", Tag: nbt.Bytes(picture)}}}}))
	expect.NoError(t, err)
	files := map[string][]byte{"map_0.dat": packed, "map_1.dat": []byte("damaged")}
	expect.NoError(t, os.MkdirAll(dataFile(env, ""), 0o755))
	for name, contents := range files {
		expect.NoError(t, os.WriteFile(dataFile(env, name), contents, 0o644))
	}
	env.Restart()
	a := env.Join("A", mapReader)
	for slot, number := range []int{0, 1, 900} {
		env.Command("replaceitem entity A slot.hotbar.%d filled_map 1 %d", slot, number)
	}
	shown := map[int32]*packet.Map{}
	for _, update := range stepMaps(env, a, 3) {
		if update.HasPixels() {
			shown[update.Map] = update
		}
	}
	expect.Equal(t, "maps shown", len(shown), 2)
	expect.Equal(t, "the picture", shown[0].Colors, bytes.Repeat([]byte{20, 0}, mapPixels/2))
	expect.Equal(t, "the scale of the one without data", shown[2].Scale, 3)
	expect.Equal(t, "carried", a.Carried()[firstHand:firstHand+3], []item.Stack{filledMap(0), filledMap(1), filledMap(2)})
	env.Stop()
	for name, contents := range files {
		now, err := os.ReadFile(dataFile(env, name))
		expect.NoError(t, err)
		expect.Equal(t, name, now, contents)
	}
}

func TestEnlargedMapGetsANumberUpToTheLastScale(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", mapReader)
	env.Command("setblock 2 4 0 crafting_table")
	env.Command("%s", servertest.Wielding("A", "map"))
	env.Command("replaceitem entity A slot.hotbar.1 paper 64")
	a.Send(servertest.UseHeld)
	env.Tick()
	window := a.Open(servertest.Cell(2, 4, 0)).Window
	click := func(slot int16, button int8, mode int8) {
		a.Send(&packet.Click{Window: window, Slot: slot, Button: button, Mode: mode}, &packet.ClientTransaction{Transaction: packet.Transaction{Window: int8(window)}})
	}
	const product, middle, paper, numberKey = 0, 5, 38, 2
	click(paper, 0, 0)
	for range 5 {
		for _, slot := range []int16{1, 2, 3, 4, 6, 7, 8, 9} {
			click(slot, 1, 0)
		}
	}
	click(paper, 0, 0)
	for scale := range 5 {
		click(middle, 0, numberKey)
		click(product, 0, numberKey)
		env.Ticks(3)
		updates := stepMaps(env, a, 2)
		if scale == 4 {
			expect.Equal(t, "maps from the last scale", len(updates), 0)
			break
		}
		expect.Equal(t, "number and scale", []int{int(updates[0].Map), int(updates[0].Scale)}, []int{scale + 1, scale + 1})
	}
	env.Stop()
	centre, _ := nbt.Number[int](readMapFile(t, env, 4), "xCenter")
	expect.Equal(t, "the last centre", centre, 960)
}

func TestFramedMapReachesThoseNearWithItsIcons(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b, far := env.Join("A", mapReader), env.Join("B", geom.Vec{X: 5.5, Y: 4, Z: 0.5}), env.Join("F", geom.Vec{X: 900.5, Y: 4, Z: 0.5})
	env.Command("%s", servertest.Wielding("A", "map"))
	a.Send(servertest.UseHeld)
	stepMaps(env, a, 17)
	env.Command("setblock 10 4 9 stone")
	env.Command("summon ItemFrame 10 4 10 {Facing:0b,Item:{id:filled_map,Count:1b,tag:{Decorations:[{id:x,type:4b,x:-100d,z:0d}]}}}")
	env.Ticks(10)
	shown := servertest.One[*packet.Map](b)
	expect.Equal(t, "pixels", len(shown.Colors), mapPixels)
	icons := []packet.MapIcon{{Type: 0, X: 1, Z: 1}, {Type: 1, X: 20, Z: 20}, {Type: 6, X: -128}}
	expect.Equal(t, "icons", shown.Icons, icons)
	expect.Equal(t, "maps sent far away", len(servertest.All[*packet.Map](far)), 0)

	env.Command("kill @e[type=ItemFrame]")
	env.Command("kill @e[type=ItemFrame]")
	expect.Equal(t, "icons without the frame", stepMaps(env, a, 5)[0].Icons, []packet.MapIcon{icons[0], icons[2]})
}

func TestAPlayerCannotUseUpTheNumbersOfMaps(t *testing.T) {
	env := servertest.StartParallel(t)
	a, b := env.Join("A", mapReader), env.Join("B", mapReader)
	use := func(p *servertest.Player) item.Stack {
		env.Command("%s", servertest.Wielding(p.Name, "map"))
		p.Send(servertest.UseHeld)
		env.Tick()
		return p.Carried()[firstHand]
	}
	for number := range int16(64) {
		expect.Equal(t, "within the burst", use(a), filledMap(number))
	}
	expect.Equal(t, "beyond it", use(a), item.One(item.Map))
	expect.Equal(t, "another player's", use(b), filledMap(64))
	env.Command("tick step 200")
	expect.Equal(t, "after a wait", use(a), filledMap(65))
}
