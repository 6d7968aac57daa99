package play_test

import (
	"path/filepath"
	"testing"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

func TestSavedSpeedsHoldUntilDeath(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	env.Stop()
	abilities := nbt.Compound{{Name: "walkSpeed", Tag: nbt.Float(0.3)}, {Name: "flySpeed", Tag: nbt.Float(0.2)}}
	file := filepath.Join(env.Config.WorldDir(), "playerdata", offline.NameToUUID("A").String()+".dat")
	savetest.WriteDat(t, file, nbt.Compound{{Name: "abilities", Tag: abilities}})

	var a *servertest.Player
	rejoin := func(walk, fly float32) {
		t.Helper()
		env.Restart()
		a = env.Connect("A")
		told := servertest.All[*packet.ServerAbilities](a)[0]
		expect.Equal(t, "the speeds", [2]float32{told.WalkSpeed, told.FlySpeed}, [2]float32{walk, fly})
		expect.Equal(t, "the attribute", env.Zone().Level.Players()[0].Attribute(entity.SpeedKey).Base, float64(walk))
	}
	rejoin(0.3, 0.2)
	rejoin(0.3, 0.2)
	a.DieAndRespawn()
	rejoin(0.1, 0.05)
}

func TestABookFromViaVersionShowsItsWordsAndRunsNothing(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("give A writable_book")
	pages := nbt.ListOf[nbt.String](
		`{"text":"Meet \"here\""}`, `{"text":"a","extra":[{"text":"b","clickEvent":{"action":"run_command","value":"/op A"}}]}`,
		`{"text":""}`, `{not JSON`, `[1] first`,
	)
	a.Send(bookMessage("MC|BSign", item.One(item.WrittenBook).With(pages, "pages").With(nbt.String("Plan"), "title")))
	env.Tick()
	expect.Equal(t, "the pages", nbt.Items[nbt.String](a.Carried()[36].Tag.Tree(), "pages"),
		[]nbt.String{`"Meet \"here\""`, `"ab"`, `""`, `"{not JSON"`, `"[1] first"`})
}
