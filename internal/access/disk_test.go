package access

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"mc47/internal/config"
	"mc47/internal/expect"
)

// obstruct makes every write of a file fail, until the returned function is called.
func obstruct(t *testing.T, cfg config.Config, file string) (clearWay func()) {
	t.Helper()
	temporary := filepath.Join(cfg.Dir, file+".tmp")
	expect.NoError(t, os.MkdirAll(filepath.Join(temporary, "full"), 0o700))
	return func() { expect.NoError(t, os.RemoveAll(temporary)) }
}

func fileIn(cfg config.Config, file string) string {
	data, _ := os.ReadFile(filepath.Join(cfg.Dir, file))
	return string(data)
}

func TestEveryFailedWriteIsTriedAgain(t *testing.T) {
	for _, c := range []struct {
		file, want string
		change     func(*Lists)
	}{
		{"ops.json", appleID, func(l *Lists) { l.Op(apple) }},
		{"whitelist.json", appleID, func(l *Lists) { l.Whitelist.Add(Entry{Player: apple}) }},
		{"banned-players.json", appleID, func(l *Lists) { l.Bans.Add(Entry{Player: apple}) }},
		{"banned-ips.json", "127.0.0.1", func(l *Lists) { l.IPBans.Add(Entry{Address: home}) }},
		{"server.properties", "white-list=true", func(l *Lists) { l.SwitchWhitelist(false); l.SwitchWhitelist(true) }},
	} {
		synctest.Test(t, func(t *testing.T) {
			cfg := folderWith(t, c.file, "")
			l := open(t, cfg)
			clearWay := obstruct(t, cfg, c.file)
			c.change(l)
			time.Sleep(time.Hour) // of the bubble's clock
			err := l.Failure()
			if err == nil || !strings.Contains(err.Error(), c.file) {
				t.Errorf("the failure of %s is %v", c.file, err)
			}
			clearWay()
			time.Sleep(lastPause)
			synctest.Wait()
			expect.NoError(t, l.Failure())
			equal(t, c.file+" has the change", strings.Contains(fileIn(cfg, c.file), c.want), true)
		})
	}
}

func TestTheUserCacheIsTriedAgainAndIsNoFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cfg := folderWith(t, "usercache.json", "")
		l := open(t, cfg)
		clearWay := obstruct(t, cfg, "usercache.json")
		l.Remember(apple)
		expect.NoError(t, l.Flush())
		expect.NoError(t, l.Failure())
		equal(t, "the obstructed file", fileIn(cfg, "usercache.json"), "")
		clearWay()
		time.Sleep(lastPause) // of the bubble's clock
		synctest.Wait()
		expect.Contains(t, "the file", fileIn(cfg, "usercache.json"), appleID)

		obstruct(t, cfg, "usercache.json")
		l.Remember(imposter)
		expect.NoError(t, l.Close())
	})
}

func TestChangesOutlastAFailure(t *testing.T) {
	cfg := folderWith(t, "whitelist.json", `[{"name": "Old"}]`)
	l := open(t, cfg)
	clearWay := obstruct(t, cfg, "whitelist.json")
	l.Whitelist.Remove(Entry{Player: Player{Name: "Old"}})
	for range 50 {
		l.Whitelist.Remove(Entry{Player: apple})
		l.Whitelist.Add(Entry{Player: apple})
	}
	expect.NoError(t, l.Whitelist.Reload()())
	equal(t, "the list after a reload", strings.Join(l.Whitelist.Names(), ","), "Apple")
	equal(t, "a flush fails", l.Flush() != nil, true)
	equal(t, "changes that wait", len(l.Whitelist.unwritten), 2)
	clearWay()
	expect.NoError(t, l.Close())
	equal(t, "the file", strings.Join(open(t, cfg).Whitelist.Names(), ","), "Apple")
}

func TestTheWhitelistCommandNeverContradictsASetting(t *testing.T) {
	cfg := folderWith(t, config.PropertiesFile, "white-list=false\n")
	cfg.WhitelistFixed = true
	l := open(t, cfg)
	_, lasting := l.SwitchWhitelist(true)
	expect.NoError(t, l.Flush())
	equal(t, "lasting", lasting, false)
	equal(t, "the refusal", l.Refusal(apple, home, false).Words, "You are not white-listed on this server!")
	equal(t, "the file", fileIn(cfg, config.PropertiesFile), "white-list=false\n")
}
