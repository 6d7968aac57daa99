package world_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
	"mc47/internal/world/anvil"
	"mc47/internal/world/light"
)

func TestDayAndNight(t *testing.T) {
	t.Parallel()
	w := open(t, t.TempDir(), "flat")
	grass := geom.BlockPos{Y: 4}
	w.Hold(grass.Chunk())
	finish(w)
	var dusk, dawn int64
	brightness := map[int64]uint8{}
	for range 24000 {
		wasDay, hour := w.IsDay(), w.TimeOfDay
		w.Weather.Set(false, false, 100)
		w.Tick()
		brightness[w.TimeOfDay] = w.Brightness(grass)
		if wasDay && !w.IsDay() {
			dusk = hour
		} else if !wasDay && w.IsDay() {
			dawn = hour
		}
	}
	expect.Equal(t, "the first tick of night", dusk, 12541)
	expect.Equal(t, "the first tick of day", dawn, 23459)
	expect.Equal(t, "noon and midnight", []uint8{brightness[6000], brightness[18000]}, []uint8{15, 4})

	w.TimeOfDay = 6000
	w.Weather.Set(true, true, 1000)
	for range 101 {
		w.Tick()
	}
	expect.Equal(t, "noon in a thunderstorm", w.Brightness(grass), 10)
	expect.Equal(t, "rain on and in the ground", []bool{w.RainsOn(grass), w.RainsOn(grass.Side(geom.Down))}, []bool{true, false})
}

func skyStates(packets []packet.Packet) (began, ended int, rain, thunder float32) {
	for _, state := range servertest.Pick[*packet.GameState](packets) {
		switch state.Reason {
		case packet.RainBegan:
			began++
		case packet.RainEnded:
			ended++
		case packet.RainStrength:
			rain = state.Value
		case packet.ThunderStrength:
			thunder = state.Value
		}
	}
	return began, ended, rain, thunder
}

func TestWeatherAndTimeReachClientsAndAreKept(t *testing.T) {
	t.Parallel()
	env := still(t)
	a := env.Join("A", onTheGround)
	env.Command("weather thunder 10")
	env.Command("gamerule doDaylightCycle false")
	env.Command("time set night")
	env.Ticks(101)
	if began, ended, rain, thunder := skyStates(a.Got); began != 1 || ended != 0 || rain != 1 || thunder != 1 {
		t.Errorf("a storm began %d times and ended %d times, with rain %v and thunder %v", began, ended, rain, thunder)
	}

	env.Restart()
	b := env.Connect("B")
	expect.Equal(t, "the stopped clock", servertest.All[*packet.Time](b)[0].TimeOfDay, -13000)
	if began, _, rain, thunder := skyStates(b.Got); began != 1 || rain != 1 || thunder != 1 {
		t.Errorf("after a restart the storm began %d times, with rain %v and thunder %v", began, rain, thunder)
	}
	env.Ticks(205)
	if _, ended, rain, _ := skyStates(b.Got); ended != 1 || rain != 0 {
		t.Errorf("after its time the storm ended %d times, with rain %v", ended, rain)
	}
}

func TestTheSavedBorderReachesClients(t *testing.T) {
	t.Parallel()
	dir := prepared(t, func(l *anvil.Level) { l.Border.CentreX, l.Border.Size, l.Border.TargetSize = 7, 300, 300 })
	border := servertest.One[*packet.Border](still(t, in(dir)).Connect("A"))
	expect.Equal(t, "its centre and size", []float64{border.X, border.Z, border.Size}, []float64{7, 0, 300})
}

func TestLightCrossesBordersAsClientsGetIt(t *testing.T) {
	t.Parallel()
	env := still(t)
	lamp := geom.BlockPos{X: -1, Y: 5, Z: -1} // in the corner of a chunk
	levels := func(name string) (fromLamp, underRoof []uint8) {
		s := watch(t, env, name)
		for _, p := range []geom.BlockPos{lamp.Add(1, 0, 0), lamp.Add(1, 0, 1), lamp.Add(7, 0, 7), lamp.Add(15, 0, 0)} {
			fromLamp = append(fromLamp, light.Block(s.columns[p.Chunk()], p.X, p.Y, p.Z))
		}
		for _, x := range []int{-21, -20, -17, -16, -7, -6} {
			p := geom.BlockPos{X: x, Y: 5}
			underRoof = append(underRoof, light.Sky(s.columns[p.Chunk()], p.X, p.Y, p.Z))
		}
		return fromLamp, underRoof
	}
	env.Command("setblock -1 5 -1 glowstone")
	env.Command("fill -20 8 -20 20 8 20 stone")
	for _, name := range []string{"Before", "AfterARestart"} {
		fromLamp, underRoof := levels(name)
		expect.Equal(t, name+": block light", fromLamp, []uint8{14, 13, 1, 0})
		expect.Equal(t, name+": sky light", underRoof, []uint8{15, 14, 11, 10, 1, 0})
		env.Restart()
	}
	levels("WhoFillsTheCache")
	env.Command("setblock -1 5 -1 air")
	env.Command("setblock -16 8 0 air")
	fromLamp, underRoof := levels("Later")
	expect.Equal(t, "block light without the lamp", fromLamp, []uint8{0, 0, 0, 0})
	expect.Equal(t, "sky light by a hole", underRoof, []uint8{15, 14, 14, 15, 6, 5})
}

func TestALampPutOutDuringSettlingLeavesNoLight(t *testing.T) {
	t.Parallel()
	lamp, unlit, neighbour := geom.BlockPos{X: 16, Y: 5, Z: 8}, flatChunk(), flatChunk()
	unlit.Lit, neighbour.Pos = false, lamp.Chunk()
	neighbour.Column.SetBlock(lamp.X, lamp.Y, lamp.Z, block.Glowstone.With(0))
	light.Alone(neighbour.Column)
	w := open(t, prepared(t, nil, unlit, neighbour), "")
	w.Load(unlit.Pos)
	w.SetBlock(lamp, 0)
	finish(w)
	expect.Equal(t, "the light next door", light.Block(w.Finished(unlit.Pos), 15, 5, 8), 0)
}

func TestALargeEditKeepsTheLightFromUnloadedChunks(t *testing.T) {
	t.Parallel()
	w := open(t, t.TempDir(), "flat")
	lamp, beside := geom.BlockPos{X: 32, Y: 5, Z: 8}, geom.BlockPos{X: 31, Y: 5, Z: 8}
	w.Load(lamp.Chunk())
	w.SetBlock(lamp, block.Glowstone.With(0))
	for range 101 {
		w.Tick()
	}
	lo, hi := geom.BlockPos{X: 4, Y: 20, Z: 4}, geom.BlockPos{X: 11, Y: 27, Z: 11}
	w.Load(lo.Chunk())
	w.Bulk(lo, hi, func() { w.SetBlock(lo, gold) })
	w.Load(beside.Chunk())
	finish(w)
	expect.Equal(t, "the light beside the lamp", w.BlockLight(beside), 14)
}
