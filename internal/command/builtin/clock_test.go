package builtin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// startClock builds a fill clock of 1,000 command blocks, two of which drive it. Each of the
// others runs a line in which %[1]d is the score "id" of one of the armour stands.
func startClock(t testing.TB, stands int, line string) *servertest.Env {
	const width, length = 25, 20
	env := servertest.Start(t)
	env.Join("A", servertest.Here)
	for _, setUp := range []string{"gamerule commandBlockOutput false", "scoreboard objectives add id dummy", "scoreboard objectives add hits dummy"} {
		env.Command("%s", setUp)
	}
	for i := range stands {
		env.Command("summon ArmorStand %d 10 %d {NoGravity:1b,Marker:1b,CustomName:s%d}", i%width, i/width, i)
		env.Command("scoreboard players set @e[name=s%d] id %d", i, i)
	}
	place := func(x, y, z int, line string) {
		env.Command("setblock %d %d %d command_block 0 replace {TrackOutput:0b,Command:%q}", x, y, z, line)
	}
	for i := range 2 * width * length {
		place(i/2%width, 5+i%2*2, i/2/width, fmt.Sprintf(line, i%stands))
	}
	layer := fmt.Sprintf("fill 0 6 0 %d 6 %d ", width-1, length-1)
	place(0, 5, 0, layer+"stone")
	place(0, 7, 0, layer+"redstone_block")
	env.Command("%s", layer+"redstone_block")
	return env
}

const countHits = "scoreboard players add @e[type=ArmorStand,score_id_min=%[1]d,score_id=%[1]d] hits 1"

// expectHits checks that every block has run in every tick.
func expectHits(t testing.TB, env *servertest.Env, stands, ticks int) {
	hits := ticks * 1000 / stands
	found := env.Command("testfor @e[score_id_min=2,score_hits_min=%[1]d,score_hits=%[1]d]", hits) // the drivers stand in for 0 and 1
	expect.Equal(t, "stands with all their hits", strings.Count(found, "Found"), stands-2)
}

func TestAFillClockRunsEveryBlockInEveryTick(t *testing.T) {
	env := startClock(t, 50, countHits)
	env.Command("tick step 5")
	expectHits(t, env, 50, 5)
}

// BenchmarkFillClock times whole ticks. Its baseline is the same clock with blocks that select nothing.
func BenchmarkFillClock(b *testing.B) {
	for _, scene := range []struct {
		name   string
		stands int
		line   string
	}{
		{"baseline", 500, "scoreboard players add n%d hits 1"},
		{"50 stands", 50, countHits},
		{"500 stands", 500, countHits},
	} {
		b.Run(scene.name, func(b *testing.B) {
			env := startClock(b, scene.stands, scene.line)
			ticks := 0
			for b.Loop() {
				env.Server.Between(func(g *play.Game) { g.Step() })
				ticks++
			}
			if scene.line == countHits {
				expectHits(b, env, scene.stands, ticks)
			}
		})
	}
}

// Selectors by score are answered from an index once they have been repeated, and must still see every change.
func TestRepeatedSelectorsFollowChangesOfScoresAndEntities(t *testing.T) {
	env := servertest.Start(t)
	env.Join("A", servertest.Here)
	env.Command("scoreboard objectives add id dummy")
	summon := func(name string, id int) {
		env.Command("summon ArmorStand 0 10 0 {NoGravity:1b,CustomName:%s}", name)
		env.Command("scoreboard players set @e[name=%s] id %d", name, id)
	}
	for i := range 40 {
		summon(fmt.Sprint("s", i), 40-i)
	}
	for _, step := range []struct{ change, found string }{
		{"list", "s35 s36 s37"},
		{"scoreboard players set @e[name=s1] id 4", "s1 s35 s36 s37"},
		{"scoreboard players reset @e[name=s36] id", "s1 s35 s37"},
		{"scoreboard players reset @e[name=s1]", "s35 s37"},
		{"kill @e[name=s35]", "s37"},
		{"scoreboard players set A id 3", "s37 A"},
	} {
		env.Command("%s", step.change)
		for range 12 {
			found := strings.Fields(strings.ReplaceAll(env.Command("testfor @e[score_id_min=3,score_id=5]"), "Found", ""))
			slices.Sort(found)
			want := strings.Fields(step.found)
			slices.Sort(want)
			expect.Equal(t, "after "+step.change, strings.Join(found, " "), strings.Join(want, " "))
		}
	}
}
