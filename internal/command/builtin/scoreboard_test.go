package builtin_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/score"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

func runAll(env *servertest.Env, lines ...string) {
	for _, line := range lines {
		env.Command("%s", line)
	}
}

func TestTheScoreboardOutlastsARestart(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	runAll(env,
		"scoreboard objectives add pts dummy Points", "scoreboard objectives add go trigger", "scoreboard objectives setdisplay sidebar pts",
		"scoreboard players set A pts 7", "scoreboard teams add red", "scoreboard teams option red color red", "scoreboard teams join red A",
		"summon ArmorStand 3 4 3 {Marker:1b}", "scoreboard players set @e[type=ArmorStand] pts 3",
		"scoreboard players enable A go", "execute A ~ ~ ~ trigger go set 1")
	env.Restart()

	a := env.Connect("A")
	team := servertest.One[*packet.Team](a)
	expect.Equal(t, "the team", fmt.Sprint(team.Prefix, team.Members), fmt.Sprint("§c", []string{"A"}))
	expect.Equal(t, "the sidebar", servertest.One[*packet.Objective](a).Title, "Points")
	expect.Equal(t, "its scores", len(servertest.All[*packet.Score](a)), 2)
	env.ExpectReplies(
		[2]string{"testfor @e[score_pts_min=3,score_pts=3]", "Armor Stand"},
		[2]string{"testfor @a[team=red,score_pts_min=7]", "A"},
		[2]string{"execute A ~ ~ ~ trigger go set 2", "not enabled"})
}

func TestAnEntityLosesItsScoresByDeathAndNotByUnloading(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Faraway)
	runAll(env, "scoreboard objectives add n dummy", "execute A ~ ~ ~ summon ArmorStand", "scoreboard players set @e[type=ArmorStand] n 3")
	a.Teleport(servertest.Here)
	env.Ticks(110)
	expect.Equal(t, "its chunk is loaded", env.HasChunk(servertest.Faraway.Chunk()), false)
	a.Teleport(servertest.Faraway)
	expect.Contains(t, "a selector", env.Command("kill @e[score_n_min=3]"), "Armor Stand")
	env.Tick()
	expect.Contains(t, "the holders", env.Command("scoreboard players list"), "Nobody")
}

// scoreboardLines spells a file's entries, whose order is free.
func scoreboardLines(t *testing.T, path string) (lines []string) {
	for name, tag := range savetest.Tree(t, savetest.Dat(t, path))["data"].(map[string]any) {
		entries, isList := tag.([]any)
		if !isList {
			entries = []any{tag}
		}
		for _, entry := range entries {
			lines = append(lines, fmt.Sprint(name, entry))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestAVanillaSaveKeepsItsScoresAndStatistics(t *testing.T) {
	dir := savetest.Unpack(t, savetest.Survival189)
	boardFile := filepath.Join(dir, score.File)
	before := scoreboardLines(t, boardFile)
	env := servertest.StartParallel(t, func(c *config.Config) { c.World = dir })
	alex := env.Connect("Alex")
	expect.Equal(t, "scores in the sidebar", len(servertest.All[*packet.Score](alex)), 2)
	expect.Equal(t, "achievements", len(servertest.One[*packet.Statistics](alex).Entries), 2)
	runAll(env, "scoreboard objectives add passing dummy", "scoreboard objectives remove passing") // so that it is written
	env.Stop()
	expect.Equal(t, "the scoreboard", scoreboardLines(t, boardFile), before)
	expect.Equal(t, "the statistics", readFile(t, statisticsOf(env, "Alex")), `{"achievement.exploreAllBiomes":{"value":0,"progress":["Plains"]},`+
		`"achievement.mineWood":1,"achievement.openInventory":1,"stat.leaveGame":1,"stat.playOneMinute":3,"stat.timeSinceDeath":3}`)
}

func statisticsOf(env *servertest.Env, name string) string {
	return filepath.Join(env.Config.WorldDir(), save.StatisticsFile(offline.NameToUUID(name)))
}

func writeFile(t *testing.T, path, contents string) {
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	expect.NoError(t, os.WriteFile(path, []byte(contents), 0o644))
}

func readFile(t *testing.T, path string) string {
	contents, err := os.ReadFile(path)
	expect.NoError(t, err)
	return string(contents)
}

func TestStatisticsGoOnFromTheirFile(t *testing.T) {
	env := servertest.StartParallel(t)
	byName := filepath.Join(env.Config.WorldDir(), "stats", "A.json")
	writeFile(t, byName, `{"stat.deaths":4,"achievement.openInventory":1,"stat.sleepInBed":9}`)
	a := env.Connect("A")
	expect.Equal(t, "achievements", servertest.One[*packet.Statistics](a).Entries, []packet.Statistic{{Name: "achievement.openInventory", Value: 1}})
	a.Settle()
	a.DieAndRespawn()
	a.Send(&packet.Request{Action: packet.RequestStatistics})
	env.Tick()
	expect.Equal(t, "five deaths are listed", slices.Contains(servertest.One[*packet.Statistics](a).Entries, packet.Statistic{Name: "stat.deaths", Value: 5}), true)
	env.Stop()
	for _, entry := range []string{`"stat.deaths":5`, `"stat.leaveGame":1`, `"stat.sleepInBed":9`} {
		expect.Contains(t, "the file", readFile(t, statisticsOf(env, "A")), entry)
	}
	_, err := os.Stat(byName)
	expect.Equal(t, "the file under the name is gone", os.IsNotExist(err), true)
}

func TestDamagedScoresAndStatisticsAreSetAside(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Stop()
	files := []string{statisticsOf(env, "A"), filepath.Join(env.Config.WorldDir(), score.File)}
	for _, file := range files {
		writeFile(t, file, `{"stat.jump":`)
	}
	env.Restart()
	env.Join("A", servertest.Here)
	env.Command("scoreboard teams add red")
	env.Stop()
	for _, file := range files {
		expect.Equal(t, file, readFile(t, file+".damaged-1"), `{"stat.jump":`)
	}
}

func TestAchievementsCanGoUnannounced(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.AnnounceAchievements = false })
	a := env.Join("A", servertest.Here)
	a.Send(&packet.Request{Action: packet.RequestInventoryAchievement})
	env.Tick()
	expect.Equal(t, "chat", a.Messages(), nil)
	expect.Contains(t, "giving it again", env.Command("achievement give achievement.openInventory A"), "already")
}

func TestCraftingIsCounted(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	runAll(env, "scoreboard objectives add n stat.craftItem.5", servertest.Wielding("A", "log"))
	env.Tick()
	const hand, grid, product = 36, 1, 0
	a.Send(&packet.Click{Slot: hand, Item: item.One(item.ID(block.Log))}, &packet.Click{Slot: grid}, &packet.Click{Slot: product})
	env.Tick()
	expect.Contains(t, "the score", env.Command("scoreboard players test A n 4 4"), "is in range")
}

// buildClock lays a fill clock along x, whose blocks each run one line.
func buildClock(env *servertest.Env, x, z int, lines ...string) {
	last := len(lines)
	set := func(x, y int, line string) {
		env.Command("setblock %d %d %d command_block 0 replace %s", x, y, z, fmt.Sprintf("{Command:%q,TrackOutput:0b}", line))
	}
	set(x, 4, fmt.Sprintf("fill ~ ~1 ~ ~%d ~1 ~ stone", last))
	set(x, 6, fmt.Sprintf("fill ~ ~-1 ~ ~%d ~-1 ~ redstone_block", last))
	for i, line := range lines {
		set(x+1+i, 4, line)
	}
	env.Command("fill %d 5 %d %d 5 %d redstone_block", x, z, x+last, z)
}

func TestAClockInTheSpawnChunksRunsWithEveryoneFarAway(t *testing.T) {
	env := servertest.StartParallel(t)
	runAll(env, "gamerule commandBlockOutput false", "setworldspawn 0 4 0", "scoreboard objectives add n dummy")
	buildClock(env, 90, 0, "scoreboard players add ticks n 1", "setblock -90 4 0 wool")
	ticks := func() int32 {
		board := env.Zone().Realm.Scores
		value, _ := board.Holder("ticks").Score(board.Objective("n"))
		return value
	}
	for range 2 {
		env.Join("A", servertest.Faraway)
		before := ticks()
		env.Ticks(150) // longer than a chunk stays idle
		expect.Equal(t, "runs", ticks()-before, 150)
		expect.Contains(t, "the far side", env.Command("testforblock -90 4 0 wool"), "Successfully found")
		env.Restart()
	}
}

func TestSpawnChunksFollowTheSpawn(t *testing.T) {
	env := servertest.StartParallel(t)
	runAll(env, "setworldspawn 1000 4 1000")
	env.Ticks(110)
	for x, want := range map[int]bool{0: false, 871 - 16: false, 872: true, 1128: true, 1128 + 16: false} {
		expect.Equal(t, fmt.Sprint("loaded at ", x), env.HasChunk(servertest.Cell(x, 4, 1000).Chunk()), want)
	}
	expect.Equal(t, "the old spawn", env.HasChunk(servertest.Here.Chunk()), false)
}

func TestEntitiesRestAMinuteAfterTheLastPlayer(t *testing.T) {
	env := servertest.StartParallel(t)
	env.TickCommand("step 1200")
	env.Command("summon ArmorStand 0.5 9.0 0.5")
	env.Ticks(40)
	expect.Contains(t, "with nobody there", env.Command("testfor @e[x=0,y=9,z=0,r=1]"), "Armor Stand")
	env.Join("A", servertest.Faraway)
	env.Ticks(40)
	expect.Contains(t, "with a player", env.Command("testfor @e[x=0,y=4,z=0,r=1]"), "Armor Stand")
}

func TestGameRulesOfAMapAreBounded(t *testing.T) {
	env := servertest.StartParallel(t)
	rules := env.Zone().World.Rules
	for i := 0; len(rules) < 1024; i++ {
		rules[world.Rule(fmt.Sprint("rule", i))] = "x"
	}
	env.ExpectReplies([2]string{"gamerule another 1", "1024 game rules"}, [2]string{"gamerule rule7 1", "updated"})
}
