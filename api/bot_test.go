package api_test

import (
	"fmt"
	"slices"
	"testing"

	"mc47/api/bot"
	"mc47/internal/expect"
	"mc47/internal/servertest"
)

func TestABotPlaysByTheClockUntilItIsKicked(t *testing.T) {
	env := servertest.Start(t)
	env.Command("tick unfreeze")
	b := must(bot.Join(t.Context(), env.Addr(), "A"))
	defer b.Leave()
	b.Say("hello")
	for !slices.Contains(b.Chat(), "<A> hello") {
		expect.NoError(t, b.Tick())
	}
	env.Command("kick A enough")
	var err error
	for err == nil {
		err = b.Tick()
	}
	expect.Contains(t, "the error", fmt.Sprint(err), "enough")
	expect.Equal(t, "the reason", b.Kicked(), "enough")
}
