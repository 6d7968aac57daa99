package access

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"go.uber.org/goleak"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const appleID = "5862580e-aa1b-3ba2-82db-40e501c08259"

var (
	apple    = Player{uuid.MustParse(appleID), "Apple"}
	imposter = Player{uuid.MustParse("00000000-0000-4000-8000-000000000001"), "Apple"}
	home     = netip.MustParseAddr("127.0.0.1")
)

func folderWith(t *testing.T, file, text string) config.Config {
	t.Helper()
	cfg := config.Default()
	cfg.Dir = t.TempDir()
	expect.NoError(t, os.WriteFile(filepath.Join(cfg.Dir, file), []byte(text), 0o600))
	return cfg
}

func open(t *testing.T, cfg config.Config) *Lists {
	t.Helper()
	l, err := Open(cfg, zap.NewNop())
	expect.NoError(t, err)
	t.Cleanup(func() { l.Close() })
	return l
}

func named(t *testing.T, l *Lists, name string) Player {
	t.Helper()
	p, err := l.Named(name)
	expect.NoError(t, err)
	return p
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func contents(t *testing.T, l *List) string {
	t.Helper()
	data, err := os.ReadFile(l.path)
	expect.NoError(t, err)
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = `[{"uuid": "` + appleID + `",` + "\n" + `"name": "Apple", "expires": "forever", "reason": "café"}]`
	var utf16 strings.Builder
	for _, r := range "\uFEFF" + clean {
		utf16.Write([]byte{byte(r), byte(r >> 8)})
	}
	for form, text := range map[string]string{
		"clean": clean, "BOM": "\uFEFF" + clean, "UTF-16": utf16.String(), "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"),
		"Latin-1": strings.ReplaceAll(clean, "é", "\xE9"), "escape": strings.ReplaceAll(clean, "é", `\u00e9`),
		"case": strings.ReplaceAll(clean, "Apple", "APPLE"), "no dashes": strings.ReplaceAll(clean, "-", ""),
		"no UUID": strings.ReplaceAll(clean, appleID, ""), "an account's UUID": strings.ReplaceAll(clean, appleID, imposter.UUID.String()),
	} {
		l := open(t, folderWith(t, "banned-players.json", text))
		equal(t, form, l.Refusal(apple, home, false).Words, "You are banned from this server!\nReason: café")
	}
	for _, empty := range []string{"", "\uFEFF", " \r\n", "[]", "null"} {
		equal(t, "an empty list", open(t, folderWith(t, "ops.json", empty)).Ops.Empty(), true)
	}
}

func TestBadListsNameTheFault(t *testing.T) {
	for _, c := range [][3]string{
		{"ops.json", "[\n{}\n{}]", "line 3 is not valid JSON"},
		{"ops.json", `{"name": "A"}`, "this is not a list"},
		{"ops.json", `[{"name": "A"}]`, `entry 1: it needs a "level"`},
		{"ops.json", `[{"name": "A", "level": "high"}]`, "entry 1: level"},
		{"whitelist.json", `["A"]`, "entry 1: an entry cannot be a JSON string"},
		{"whitelist.json", `[{"name": "A"}, {"player": "B"}]`, "entry 2: it has neither"},
		{"whitelist.json", `[{"uuid": "123"}]`, `entry 1: uuid cannot be "123"`},
		{"banned-players.json", `[{"name": "A", "expires": "01/02/2030"}]`, `entry 1: expires cannot be "01/02/2030"`},
		{"banned-ips.json", `[{"address": "10.0.0.1"}]`, `entry 1: it has no "ip"`},
	} {
		if _, err := Open(folderWith(t, c[0], c[1]), zap.NewNop()); err == nil || !strings.Contains(err.Error(), c[0]+": "+c[2]) {
			t.Errorf("%s gave %v, want %s", c[1], err, c[2])
		}
	}
}

func TestTimedBans(t *testing.T) {
	l := open(t, folderWith(t, "banned-ips.json", `[
		{"ip": "0:0:0:0:0:0:0:1%0", "expires": "2999-01-02 03:04:05 +0100", "reason": "x"},
		{"ip": "127.0.0.1", "expires": "2016-01-01 00:00:00 +0000"}]`))
	end := time.Date(2999, 1, 2, 2, 4, 5, 0, time.UTC).Local().Format("2006-01-02 at 15:04:05 MST")
	equal(t, "a running ban", l.Refusal(apple, netip.IPv6Loopback(), false).Words,
		"Your IP address is banned from this server!\nReason: x\nYour ban will be removed on "+end)
	equal(t, "a ban that is over", l.Refusal(apple, home, false).Words, "")
	l.Bans.Add(Entry{Player: apple, Expires: time.Now().Add(-time.Second)})
	equal(t, "one that ends while the server runs", l.Refusal(apple, home, false).Words, "")
}

func TestWritesVanillasFormatAndKeepsTheRest(t *testing.T) {
	l := open(t, folderWith(t, "ops.json", `[{"name":"Old","level":2,"note":"mine"}]`))
	expect.NoError(t, l.Op(named(t, l, "Apple"))())
	equal(t, "ops.json", contents(t, l.Ops), `[
  {
    "name": "Old",
    "level": 2,
    "note": "mine"
  },
  {
    "uuid": "`+appleID+`",
    "name": "Apple",
    "level": 4,
    "bypassesPlayerLimit": false
  }
]
`)
	expect.NoError(t, l.IPBans.Add(Entry{Address: home, Source: "Rcon", Created: time.Unix(0, 0).UTC()})())
	equal(t, "banned-ips.json", strings.Join(strings.Fields(contents(t, l.IPBans)), " "),
		`[ { "ip": "127.0.0.1", "created": "1970-01-01 00:00:00 +0000", "source": "Rcon", "expires": "forever", "reason": "Banned by an operator." } ]`)
	saving, _ := l.IPBans.Remove(Entry{Address: home})
	expect.NoError(t, saving())
	equal(t, "an emptied list", contents(t, l.IPBans), "[]\n")
}

func TestOperatorsAreHeldToTheirUUID(t *testing.T) {
	l := open(t, folderWith(t, "ops.json", `[{"uuid": "`+appleID+`", "name": "apple", "level": 9, "bypassesPlayerLimit": true}]`))
	level, _ := l.Level(apple)
	equal(t, "the level", level, MaxLevel)
	equal(t, "a full server", l.Refusal(apple, home, true).Words, "")
	_, operator := l.Level(imposter)
	equal(t, "another of that name is an operator", operator, false)
}

func TestANameWaitsForItsAccount(t *testing.T) {
	cfg := folderWith(t, "whitelist.json", "")
	cfg.OnlineMode, cfg.Whitelist = true, true
	l := open(t, cfg)
	l.Whitelist.Add(Entry{Player: named(t, l, "APPLE")})
	l.Recognise(apple)
	l.Whitelist.Add(Entry{Player: named(t, l, "apple")})
	l.Close()
	for _, l := range []*Lists{l, open(t, cfg)} {
		equal(t, "after a change of name", l.Refusal(Player{apple.UUID, "Pear"}, home, false).Words, "")
		equal(t, "the name's next owner", l.Refusal(imposter, home, false).Words, "You are not white-listed on this server!")
	}
}

func TestReloadLosesNoChangeInFlight(t *testing.T) {
	cfg := folderWith(t, "whitelist.json", "")
	l := open(t, cfg)
	for i := range 10 {
		l.Whitelist.Reload()
		l.Whitelist.Add(Entry{Player: named(t, l, fmt.Sprint(i))})
		equal(t, "entries", len(l.Whitelist.Names()), i+1)
	}
	l.Close()
	equal(t, "in memory", strings.Join(l.Whitelist.Names(), ""), "0123456789")
	equal(t, "on the disk", strings.Join(open(t, cfg).Whitelist.Names(), ""), "0123456789")
}

func FuzzList(f *testing.F) {
	f.Add([]byte(`[{"uuid":"`+appleID+`","name":"A","level":4,"ip":"::1","expires":"2999-01-02 03:04:05 +0100"}]`), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, which uint8) {
		k := kind(which % 4)
		entries, err := k.parse(data)
		if err != nil {
			return
		}
		if again, err := k.parse(k.format(entries)); err != nil || fmt.Sprint(again) != fmt.Sprint(entries) {
			t.Errorf("%v came back as %v, %v", entries, again, err)
		}
	})
}
