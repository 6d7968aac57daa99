package access

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"mc47/internal/expect"
)

func TestUserCacheIsVanillas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const old = `{"name":"Old","uuid":"00000000-0000-4000-8000-000000000002","expiresOn":"2016-01-01 00:00:00 +0100"}`
		cfg := folderWith(t, "usercache.json", "\uFEFF["+old+`,null,{"name":"Nobody"}]`)
		l := open(t, cfg)
		l.Remember(Player{imposter.UUID, "Pear"})
		equal(t, "the former name", l.Remember(imposter), "Pear")
		expect.NoError(t, l.Flush())
		inAMonth := time.Now().AddDate(0, 1, 0).Format("2006-01-02 15:04:05 -0700")
		equal(t, "the file", fileIn(cfg, "usercache.json"),
			`[{"name":"Apple","uuid":"`+imposter.UUID.String()+`","expiresOn":"`+inAMonth+`"},`+old+`]`)

		for i := range maxUsers {
			l.Remember(named(t, l, fmt.Sprint("P", i)))
		}
		expect.NoError(t, l.Flush())
		equal(t, "users", strings.Count(fileIn(cfg, "usercache.json"), "uuid"), maxUsers)
		equal(t, "the oldest is kept", strings.Contains(fileIn(cfg, "usercache.json"), "Apple"), false)
	})
}

func TestANameStandsForItsLastAccount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cfg := folderWith(t, "usercache.json", "")
		offline := open(t, cfg)
		offline.Remember(apple)
		expect.NoError(t, offline.Close())

		cfg.OnlineMode = true
		l := open(t, cfg)
		equal(t, "a player of offline days", named(t, l, "Apple"), Player{Name: "Apple"})
		l.Remember(Player{uuid.UUID{7}, "Apple"})
		l.Remember(imposter)
		expect.NoError(t, l.Close())
		l = open(t, cfg)
		equal(t, "after a restart", named(t, l, "aPPLE"), imposter)
		time.Sleep(32 * 24 * time.Hour) // of the bubble's clock
		equal(t, "once it may have changed hands", named(t, l, "Apple"), Player{Name: "Apple"})

		cfg.OnlineMode = false
		equal(t, "offline again", named(t, open(t, cfg), "apple"), apple)
	})
}

func TestADamagedUserCacheIsKept(t *testing.T) {
	cfg := folderWith(t, "usercache.json", `[{"name":`)
	l := open(t, cfg)
	l.Remember(apple)
	expect.NoError(t, l.Flush())
	equal(t, "the old bytes", fileIn(cfg, "usercache.json.damaged-1"), `[{"name":`)
	equal(t, "the next start knows Apple", open(t, cfg).HasJoined("Apple"), true)
}

func FuzzUserCache(f *testing.F) {
	f.Add([]byte(`[{"name":"A","uuid":"` + appleID + `","expiresOn":"2016-01-01 00:00:00 +0100"},null]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		users, _ := parseUsers(data)
		for _, u := range users {
			if u.UUID == uuid.Nil || u.Name == "" {
				t.Errorf("%+v names nobody", u)
			}
		}
	})
}
