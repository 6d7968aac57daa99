package play_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"mc47/internal/config"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/nbt"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world/anvil"
)

func TestAPlayerFromOnlineModeIsToldOfInTheLog(t *testing.T) {
	account := uuid.MustParse("00000000-0000-4000-8000-000000000007")
	env := servertest.Start(t)
	env.Stop()
	savetest.WriteDat(t, filepath.Join(env.Config.WorldDir(), save.PlayerFile(account)), nbt.Compound{{Name: "XpLevel", Tag: nbt.Int(7)}})
	cache := `[{"name":"Ann","uuid":"` + account.String() + `","expiresOn":"2016-01-01 00:00:00 +0000"}]`
	err := os.WriteFile(filepath.Join(env.Config.Dir, "usercache.json"), []byte(cache), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	env.Restart()
	env.Connect("Bob")
	env.Connect("Ann")
	atStart := env.Logs.FilterMessageSnippet("files are from online mode").Len()
	atJoin := env.Logs.FilterMessageSnippet("--from " + account.String()).Len()
	if atStart != 1 || atJoin != 1 {
		t.Errorf("the log tells of the file %d times at the start, and %d times at joins", atStart, atJoin)
	}
}

func TestNeitherTheBannedNorStrangersBecomeTheOwner(t *testing.T) {
	dir := t.TempDir()
	owner, err := nbt.Parse(`{Pos:[70.5d,4.0d,0.5d]}`)
	if err != nil {
		t.Fatal(err)
	}
	savetest.Edit(t, dir, func(level *anvil.Level) { level.Player = owner })
	env := servertest.Start(t, func(c *config.Config) { c.World, c.AllowPublicPeers = dir, true })
	env.Command("ban Eve")
	refusal := logInByWayOf(t, env, "localhost", "Eve")
	if refusal == nil {
		t.Fatal("Eve got in")
	}
	refusal = logInByWayOf(t, env, "tunnel.example.com", "Stranger")
	if refusal != nil {
		t.Fatal(refusal)
	}
	if env.Connect("Ann").Pos.X != 70.5 {
		t.Error("Ann is not the owner")
	}
}

func logInByWayOf(t *testing.T, env *servertest.Env, host, name string) (refusal error) {
	c, err := watchtest.Open(t, env.Addr())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	err = c.Send(&packet.Handshake{Protocol: packet.Protocol, Host: host, Next: packet.NextLogin}, &packet.LoginStart{Name: name})
	deadline := time.Now().Add(dial.DefaultTimeout)
	for !strings.Contains(env.Command("tick status"), `"logins":1`) {
		if err != nil || time.Now().After(deadline) {
			t.Fatalf("%s does not reach the door: %v", name, err)
		}
	}
	env.Tick()
	return c.FinishLogin()
}
