package save_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/Tnze/go-mc/offline"
	"github.com/google/uuid"

	"mc47/internal/expect"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
)

// account is Ann's verified UUID.
var account = uuid.MustParse("00000000-0000-4000-0000-000000000007")

const accountTags = "UUIDMost:16384L,UUIDLeast:7L,"

var annOnline = save.Login{UUID: account, Name: "Ann"}

func remote(name string) save.Login { return save.Login{UUID: offline.NameToUUID(name), Name: name} }

func local(name string) save.Login {
	who := remote(name)
	who.Local = true
	return who
}

func fileOf(name string) string { return save.PlayerFile(offline.NameToUUID(name)) }

func holding(diamonds int, more string) string {
	return fmt.Sprintf(`{%sInventory:[{Slot:0b,id:"minecraft:diamond",Count:%db}]}`, more, diamonds)
}

func diamondsIn(player nbt.Compound) (count int) {
	for _, stack := range nbt.Items[nbt.Compound](player, "Inventory") {
		n, _ := nbt.Number[int](stack, "Count")
		count += n
	}
	return count
}

// wantDiamonds lets a player join, and commits.
func (o *opened) wantDiamonds(who save.Login, want int) nbt.Compound {
	o.t.Helper()
	found, err := o.FindPlayer(who)
	expect.NoError(o.t, err)
	player := o.AdmitPlayer(found)
	expect.NoError(o.t, o.commit())
	if diamondsIn(player) != want {
		o.t.Fatalf("%s (%s) joins with %d diamonds, want %d", who.Name, who.UUID, diamondsIn(player), want)
	}
	return player
}

// play has a player join with some diamonds, and leave with others.
func (o *opened) play(who save.Login, before, after int) {
	o.t.Helper()
	player := o.wantDiamonds(who, before)
	later, err := nbt.Parse(holding(after, ""))
	expect.NoError(o.t, err)
	player.Set("Inventory", later[0].Tag)
	o.PutPlayer(who.UUID, player)
	expect.NoError(o.t, o.commit())
}

func (o *opened) wantLogged(parts ...string) {
	o.t.Helper()
	logged := fmt.Sprint(o.logs.TakeAll())
	for _, part := range parts {
		if !strings.Contains(logged, part) {
			o.t.Errorf("the log does not say %q: %s", part, logged)
		}
	}
}

// wantOnDisk counts the diamonds in the files that a pattern matches.
func (o *opened) wantOnDisk(pattern string, want int) {
	o.t.Helper()
	paths, err := filepath.Glob(filepath.Join(o.Dir(), pattern))
	expect.NoError(o.t, err)
	count := 0
	for _, path := range paths {
		player, err := anvil.ReadDat(o.disk, path)
		expect.NoError(o.t, err)
		count += diamondsIn(player)
	}
	if count != want {
		o.t.Errorf("%s holds %d diamonds, want %d", pattern, count, want)
	}
}

func (o *opened) delete(name string) {
	o.t.Helper()
	expect.NoError(o.t, os.Remove(filepath.Join(o.Dir(), name)))
}

func TestALegacyFileIsConvertedOnce(t *testing.T) {
	o := newSave(t)
	put(t, o.Dir(), "players/Ann.dat", datFile(t, holding(64, "")))
	_, err := o.FindPlayer(remote("Ann")) // and is refused
	expect.NoError(t, err)
	expect.NoError(t, o.commit())
	o.wantOnDisk("players/Ann.dat", 64)

	o.wantDiamonds(remote("Ann"), 64)
	o.wantOnDisk(fileOf("Ann"), 64)
	o.wantOnDisk("players/Ann.dat.converted-1", 64)
	o.delete(fileOf("Ann"))
	o.wantDiamonds(remote("Ann"), 0)
}

func TestALegacyFileNeverReplacesANewerOne(t *testing.T) {
	o := newSave(t)
	put(t, o.Dir(), "players/Ann.dat", datFile(t, holding(64, "")))
	put(t, o.Dir(), fileOf("Ann"), datFile(t, holding(3, "")))
	o.wantDiamonds(remote("Ann"), 3)
	o.delete(fileOf("Ann"))
	o.wantDiamonds(remote("Ann"), 0)
}

func TestGoingOnlineCopiesTheFileOnce(t *testing.T) {
	o := newSave(t)
	o.play(remote("Ann"), 0, 5)
	o.play(annOnline, 5, 8)
	o.wantOnDisk(fileOf("Ann"), 5)
	o.wantDiamonds(annOnline, 8)

	o.wantDiamonds(save.Login{UUID: uuid.Max, Name: "Ann"}, 0) // who has taken the name since
	o.delete(save.PlayerFile(account))
	o.wantDiamonds(annOnline, 0)
	o.wantLogged(fileOf("Ann"), "--from "+remote("Ann").UUID.String())
}

func TestGoingOfflineSaysHowToClaim(t *testing.T) {
	o := newSave(t)
	o.play(annOnline, 0, 8)
	ann := remote("Ann")
	ann.Namesakes = []uuid.UUID{account}
	o.wantDiamonds(ann, 0)
	o.wantLogged(save.PlayerFile(account), fmt.Sprintf("mc47 world claim --uuid %s --from %s", ann.UUID, account))
}

func TestThingsSurviveSwitchingBackAndForth(t *testing.T) {
	o := newSave(t)
	o.play(remote("Ann"), 0, 5)
	o.play(annOnline, 5, 8)
	o.wantDiamonds(remote("Ann"), 5)
	o.wantLogged("--from " + account.String())

	_, err := o.MovePlayer(account, remote("Ann").UUID)
	expect.NoError(t, err)
	o.play(remote("Ann"), 8, 9)
	o.wantOnDisk("playerdata/*.dat", 9)
	o.wantDiamonds(annOnline, 9)
}
