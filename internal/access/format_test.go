package access

import (
	"net/netip"
	"strings"
	"testing"

	"mc47/internal/expect"
)

// The seconds are those that Java's SimpleDateFormat gives.
func TestAnyDateThatJavaReadsEndsABan(t *testing.T) {
	for typed, seconds := range map[string]int64{
		"2999-1-2 3:4:5 +0100": 32472237845, "2999-01-02 03:04:05 CET": 32472237845, "2999-01-02 03:04:05 PST": 32472270245,
		"2999-01-02 03:04:05 GMT+1:00": 32472237845, "2999-01-02 03:04:05 UTC": 32472241445,
		"2999-13-32 24:61:61 -0000": 32506448521, "12016-01-02 03:04:05 +0100": 317021220245,
		"292278994-08-17 07:12:55 +0000": 9223372036854775, "2999-01-02  03:04:05  +0100 note": 32472237845,
		"٢٩٩٩-٠١-٠٢ ٠٣:٠٤:٠٥ +0100": 32472237845,
	} {
		l := open(t, folderWith(t, "banned-players.json", `[{"name": "Apple", "expires": "`+typed+`"}]`))
		ban, _ := l.Bans.Find(apple)
		equal(t, typed, ban.Expires.Unix(), seconds)
		expect.NoError(t, l.Bans.Add(Entry{Player: Player{Name: "Other"}})())
		expect.Contains(t, "the rewritten file", contents(t, l.Bans), typed)
	}
}

func TestOddAddressesAreKeptAndBanNobody(t *testing.T) {
	odd := []string{"Some_Pest", "127.0.0.1:50123", "127.0.0.001", "127.0.0.*", "2001", ""}
	cfg := folderWith(t, "banned-ips.json", `[{"ip": "`+strings.Join(odd, `"}, {"ip": "`)+`"}, {"ip": "192.0.2.1"}]`)
	l := open(t, cfg)
	sound := netip.MustParseAddr("192.0.2.1")
	for from, want := range map[netip.Addr]bool{home: false, {}: false, sound: true} {
		_, banned := l.IPBans.FindAddress(from)
		equal(t, "the ban of "+from.String(), banned, want)
	}
	saving, _ := l.IPBans.Remove(Entry{Address: sound})
	expect.NoError(t, saving())
	equal(t, "the list", strings.Join(open(t, cfg).IPBans.Names(), " "), strings.Join(odd[:5], " ")+` ""`)

	cfg = folderWith(t, "banned-ips.txt", "Some_Pest\n2001\n192.0.2.1")
	expect.NoError(t, open(t, cfg).Close())
	equal(t, "a text list", strings.Join(open(t, cfg).IPBans.Names(), " "), "Some_Pest 2001 192.0.2.1")
}
