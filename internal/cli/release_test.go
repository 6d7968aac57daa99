package cli

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"github.com/spf13/pflag"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/trace"
)

// unpackRelease returns the server's folder that testdata/README.md describes.
func unpackRelease(t *testing.T) (dir string) {
	file, err := os.Open("testdata/release-bc523e5.tar.zst")
	expect.NoError(t, err)
	defer file.Close()
	inflated, err := zstd.NewReader(file)
	expect.NoError(t, err)
	defer inflated.Close()
	dir = t.TempDir()
	entries := tar.NewReader(inflated)
	for {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return dir
		}
		expect.NoError(t, err)
		path := filepath.Join(dir, entry.Name)
		if entry.Typeflag == tar.TypeDir {
			expect.NoError(t, os.MkdirAll(path, 0o750))
			continue
		}
		data, err := io.ReadAll(entries)
		expect.NoError(t, err)
		expect.NoError(t, os.WriteFile(path, data, 0o600))
	}
}

func loadSettings(t *testing.T, args ...string) config.Config {
	flags := pflag.NewFlagSet("serve", pflag.ContinueOnError)
	config.AddFlags(flags)
	expect.NoError(t, flags.Parse(args))
	cfg, err := config.Load(flags)
	expect.NoError(t, err)
	return cfg
}

func same[V any](t *testing.T, what string, got, want V) {
	t.Helper()
	difference := cmp.Diff(want, got)
	if difference != "" {
		t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

func TestTheReleasesFolderOpensWhole(t *testing.T) {
	dir := unpackRelease(t)
	world := filepath.Join(dir, "world")
	check := []string{"check", "--dir", dir}
	runWorld(t, check, exitOK, "seed 3", "Chunks 81", "Entities 2 (2 Item)", "Block entities 4 (3 Chest, 1 Sign)", "Players 2", "Damage none")
	before := savetest.Chunks(t, world)

	cfg := loadSettings(t, "--dir", dir, "--view-distance", "3", "--listen", "127.0.0.1:0", "--rcon", "127.0.0.1:0", "--rcon-password", "test")
	env := servertest.Start(t, func(c *config.Config) { *c = cfg })
	env.Command("gamerule randomTickSpeed 0") // or grass may spread
	env.Command("gamerule doMobSpawning false")
	for range 2 { // the second time, as this version has saved it
		checkReleasesLists(t, env)
		checkReleasesWorld(t, env)
		env.Restart()
	}
	env.Stop()
	for _, entry := range env.TakeComplaints(zap.WarnLevel) {
		t.Errorf("the log has %q %v", entry.Message, entry.ContextMap())
	}
	runWorld(t, check, exitOK, "2 Item", "Players 2", "Damage none")
	after := savetest.Chunks(t, world) // with new ones around the spawn
	count := func(tags []byte, list string) int {
		entries, _ := savetest.Tree(t, tags)["Level"].(map[string]any)[list].([]any)
		return len(entries)
	}
	for pos, tags := range before {
		for _, list := range []string{"Entities", "TileEntities"} {
			same(t, fmt.Sprint(list, " in ", pos), count(after[pos], list), count(tags, list))
		}
		for y := range 256 / 4 {
			if savetest.Layer(t, tags, 4*y) != savetest.Layer(t, after[pos], 4*y) {
				t.Fatalf("chunk %v has changed at y = %d", pos, 4*y)
			}
		}
	}
}

func checkReleasesLists(t *testing.T, env *servertest.Env) {
	for line, want := range map[string]string{
		"whitelist list": "Bob", "banlist": "Mallory", "banlist ips": "192.0.2.7", "gamerule keepInventory": "true", "time query daytime": "Time is 8",
	} {
		reply := env.Command("%s", line)
		if !strings.Contains(reply, want) {
			t.Errorf("%s: got %q, want %q in it", line, reply, want)
		}
	}
	same(t, "the whitelist is on", env.Config.Whitelist, true)
}

func checkReleasesWorld(t *testing.T, env *servertest.Env) {
	bob := env.Connect("Bob")
	same(t, "Bob's place", bob.Pos, geom.Vec{X: 4.5, Y: 101, Z: 12.5})
	same(t, "Bob's items", contents(servertest.All[*packet.WindowItems](bob)[0].Items), []string{"1 iron_helmet", "12 bread"})
	same(t, "Bob's effects", len(servertest.All[*packet.AddEffect](bob)) > 0, true)
	same(t, "the spawn", servertest.One[*packet.SpawnPosition](bob).Pos, geom.BlockPos{X: 8, Y: 101, Z: 8})
	same(t, "Bob's level", strings.Contains(env.Command("tp @a[lm=5,l=5] ~ ~ ~"), "Bob"), true)

	ann := env.Connect("Ann") // an operator, and so past the whitelist
	same(t, "Ann's game mode", int(servertest.One[*packet.JoinGame](ann).Gamemode), int(config.Creative))
	same(t, "Ann's items", contents(servertest.All[*packet.WindowItems](ann)[0].Items), []string{"1 compass"})
	seen := ann.Got
	ann.Confirm()
	env.Ticks(20)
	seen = append(seen, ann.Got...)
	sign := servertest.Pick[*packet.Sign](seen)[0]
	same(t, "the sign", dial.PlainText(sign.Line1)+" "+dial.PlainText(sign.Line2), "Welcome home")
	same(t, "the ground", contents(lyingAbout(seen)), []string{"3 wool", "5 gold_ingot"})

	open := func(p *servertest.Player, x, z int) []item.Stack {
		p.Send(&packet.Place{Pos: geom.BlockPos{X: x, Y: 101, Z: z}, Face: uint8(geom.Up)})
		env.Tick()
		return servertest.One[*packet.WindowItems](p).Items[:inventory.ChestSize]
	}
	chest := open(ann, 8, 10)
	same(t, "the chest", contents(chest), []string{"1 iron_sword", "9 diamond"})
	name, _ := chest[26].CustomName()
	same(t, "the sword", []any{name, chest[26].Damage, chest[26].Tag.Tree().Has("ench")}, []any{"Épée", int16(7), true})
	for _, x := range []int{10, 6} {
		for slot, paper := range open(ann, x, 8) {
			want := make([]byte, 22_000)
			_, _ = rand.NewChaCha8([32]byte{byte(slot % 2)}).Read(want)
			blob, _ := nbt.Get[nbt.Bytes](paper.Tag.Tree(), "Blob")
			if !slices.Equal(blob, want) {
				t.Fatalf("slot %d of the chest at x = %d has lost its tag", slot, x)
			}
		}
	}
	env.Command("setblock 4 101 13 ender_chest")
	bob.Confirm()
	same(t, "Bob's ender chest", contents(open(bob, 4, 13)), []string{"7 emerald"})
	env.Command("setblock 4 101 13 air")
}

// contents spells some stacks, in the order of their spelling.
func contents(stacks []item.Stack) (spelled []string) {
	for _, s := range stacks {
		if !s.Empty() {
			spelled = append(spelled, fmt.Sprint(s.Count, " ", s.Kind().Name))
		}
	}
	slices.Sort(spelled)
	return spelled
}

func lyingAbout(packets []packet.Packet) []item.Stack {
	byEntity := map[packet.EntityID]item.Stack{}
	for _, p := range servertest.Pick[*packet.Metadata](packets) {
		for _, entry := range p.Metadata {
			if entry.Type == metadata.Item {
				byEntity[p.Entity] = entry.Item
			}
		}
	}
	return slices.Collect(maps.Values(byEntity))
}

func TestTheReleasesRecordingOpensWhole(t *testing.T) {
	recording, err := trace.ReadFile(os.DirFS(unpackRelease(t)), "game.jsonl")
	expect.NoError(t, err)
	same(t, "steps", len(recording.Steps), 10)
	same(t, "who joins and leaves", recording.Steps[2].Join+" "+recording.Steps[8].Leave, "Ann Ann")
	same(t, "the first packet", recording.Steps[3].Expect["Ann"][0].Kind, "S01")
	args := []string{"--dir", t.TempDir()}
	for key, value := range recording.Settings {
		args = append(args, "--"+key+"="+value)
	}
	same(t, "the seed", loadSettings(t, args...).Seed, 3)
}
