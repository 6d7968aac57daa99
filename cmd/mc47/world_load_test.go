//go:build unix

package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/net/rcon"
)

func TestABackupUnderLoadIsOneMoment(t *testing.T) {
	binary, world, folder := builtBinary(t), t.TempDir(), t.TempDir()
	random := rand.New(rand.NewPCG(*seed, 4))
	// It lies between level.dat and the players, and takes long to copy.
	ballast := make([]byte, 8<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(ballast)

	m := openMarket(t, binary, world, &ledger{}, random, "--backup-dir", folder)
	expect.NoError(t, os.WriteFile(filepath.Join(world, "map.png"), ballast, 0o600))
	m.build()
	host, err := rcon.Dial(t.Context(), m.rconAddr, "test")
	expect.NoError(t, err)
	defer host.Close()
	var archive string
	tickedMeanwhile := false
	for range 4 {
		began, replies := m.age, make(chan string, 1)
		go func() {
			reply, _ := host.Run("backup") // no reply fails below
			replies <- reply
		}()
		for len(replies) == 0 {
			m.trade()
			m.typeIn("save-all\n")
			expect.NoError(t, m.err)
		}
		reply := <-replies
		archive = strings.TrimPrefix(reply, "Backed up the world to ")
		if archive == reply {
			t.Fatalf("the reply is %q", reply)
		}

		restored := t.TempDir()
		runBinary(t, []string{"world", "restore", "--world", restored, archive}, 0)
		found := takeStock(t, restored)
		m.audit(found, found.age)
		if found.age < began {
			t.Errorf("the backup is of tick %d, and was asked for at %d", found.age, began)
		}
		tickedMeanwhile = tickedMeanwhile || m.age > found.age+5
	}
	if !tickedMeanwhile {
		t.Error("the game stood still during every backup")
	}

	runBinary(t, []string{"world", "check", archive}, 0, "Players 3", "Damage none")
	expect.NoError(t, os.Truncate(archive, int64(len(ballast))))
	runBinary(t, []string{"world", "check", archive}, 1, "cut short")
	runBinary(t, []string{"world", "restore", "--world", t.TempDir(), archive}, 1, "cut short")
}
