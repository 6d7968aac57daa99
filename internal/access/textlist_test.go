package access

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
)

func put(t *testing.T, cfg config.Config, file, text string) {
	t.Helper()
	expect.NoError(t, os.WriteFile(filepath.Join(cfg.Dir, file), []byte(text), 0o600))
}

func TestTextListsAreTakenOver(t *testing.T) {
	const ops = "\uFEFFapple\r\n\r\n Junior \r\n"
	cfg := folderWith(t, "ops.txt", ops)
	put(t, cfg, "ops.json", `[{"name": "Junior", "level": 1}]`)
	put(t, cfg, "white-list.txt", "Friend\r"+imposter.UUID.String())
	put(t, cfg, "banned-players.txt", "# victim name | ban date | banned by | banned until | reason\n\nearly\n"+
		"pest|2014-01-01 10:00:00 +0000|Server|Forever|a|b\nfreed|2014-01-01 10:00:00 +0000|Server|2014-02-01 10:00:00 +0000|\n")
	put(t, cfg, "banned-ips.txt", "192.0.2.7|2014-01-01 10:00:00 +0000|(Unknown)|Forever|\n")
	for _, l := range []*Lists{open(t, cfg), open(t, cfg)} {
		level, _ := l.Level(apple)
		equal(t, "the level of a name in lower case", level, MaxLevel)
		level, _ = l.Level(named(t, l, "Junior"))
		equal(t, "the level that ops.json had", level, 1)
		equal(t, "the whitelist", strings.Join(l.Whitelist.Names(), ","), "Friend,"+imposter.UUID.String())
		equal(t, "the bans", strings.Join(append(l.Bans.Names(), l.IPBans.Names()...), ","), "early,pest,192.0.2.7")
		equal(t, "the refusal", l.Refusal(named(t, l, "Pest"), home, false).Words, "You are banned from this server!\nReason: a|b")
	}
	equal(t, "ops.txt", fileIn(cfg, "ops.txt"), "")
	equal(t, "its copy", fileIn(cfg, "ops.txt.converted"), ops)
}

func TestATextListThatStaysUndoesNoCommand(t *testing.T) {
	cfg := folderWith(t, "ops.txt", "Apple\n")
	saving, _ := open(t, cfg).Ops.Remove(Entry{Player: apple})
	expect.NoError(t, saving())
	put(t, cfg, "ops.txt", "Apple\n")
	equal(t, "no operator is back", open(t, cfg).Ops.Empty(), true)
	put(t, cfg, "ops.txt", "Pear\n")
	equal(t, "after an edit", strings.Join(open(t, cfg).Ops.Names(), ","), "Pear")
}

func TestATextListStaysUntilItsEntriesAreSaved(t *testing.T) {
	cfg := folderWith(t, "ops.txt", "Apple\n")
	clearWay := obstruct(t, cfg, "ops.json")
	l := open(t, cfg)
	equal(t, "the entry holds", l.Ops.Empty(), false)
	equal(t, "ops.txt", fileIn(cfg, "ops.txt"), "Apple\n")
	clearWay()
	expect.NoError(t, l.Flush())
	equal(t, "ops.txt afterwards", fileIn(cfg, "ops.txt"), "")
	equal(t, "ops.json has it", strings.Contains(fileIn(cfg, "ops.json"), appleID), true)
}

func TestBadTextListsNameTheLine(t *testing.T) {
	for _, c := range [][3]string{
		{"ops.txt", "Ann\nAnn,Bob", `:2: "Ann,Bob" is not a player`},
		{"white-list.txt", "@a", `:1: "@a" is not a player`},
		{"banned-players.txt", "#\r\npest|||01/02/2030|", ":2: expires cannot be"},
	} {
		cfg := folderWith(t, c[0], c[1])
		_, err := Open(cfg, zap.NewNop())
		if err == nil || !strings.Contains(err.Error(), c[0]+c[2]) || fileIn(cfg, c[0]) != c[1] {
			t.Errorf("%q gave %v, want %s and the file untouched", c[1], err, c[2])
		}
	}
}

func FuzzTextList(f *testing.F) {
	f.Add([]byte("pest|2014-01-01 10:00:00 +0000|Server|Forever|x\n"), uint8(bannedPlayers))
	f.Fuzz(func(t *testing.T, data []byte, which uint8) {
		l, k := Lists{users: &userCache{}, opLevel: MaxLevel}, kind(which%4)
		entries, _ := l.parseText(textList{data: data, into: &List{kind: k}})
		again, err := k.parse(k.format(entries))
		if err != nil || len(again) != len(entries) {
			t.Errorf("%v came back from JSON as %v, %v", entries, again, err)
		}
	})
}
