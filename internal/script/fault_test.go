package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mc47/internal/expect"
)

func TestAFailedListenerCancelsItsEventAndTheScriptGoesOn(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ code, logged string }{
		"a slip":                        {"event.player.nmae()", "TypeError: Object has no member 'nmae'"},
		"a thrown string":               {"throw 'up'", ": up"},
		"an async function":             {"return (async () => { await 0; throw new Error('late') })()", "Error: late"},
		"a loop":                        {"try { for (;;); } finally { for (;;); }", "interrupted: it ran for over 250ms"},
		"an async loop":                 {"return (async () => { for (;;) await 0 })()", "interrupted"},
		"endless promises":              {"const again = () => { Promise.resolve().then(again) }; again()", "interrupted"},
		"a regexp":                      {"/^(?=a)(a+)+$/.test('a'.repeat(60) + '!')", "250ms"},
		"recursion":                     {"const down = () => down(); down()", "calls are nested over 1000 deep"},
		"an endless array":              {"const a = []; a.push(a, a); a.flat(Infinity)", "nested arrays are too many"},
		"an endless argument":           {"const c = { name: 'c' }; c.subcommands = [c]; server.command(c)", "or holds itself"},
		"a loop before an await":        {"(async () => { for (const n of [1]) for (;;); })()", "interrupted"},
		"async recursion":               {"const down = async () => down(); down()", "interrupted"},
		"recursion of generators":       {"function * down () { yield * down() }; [...down()]", "interrupted"},
		"recursion in another listener": {"const down = async () => down(); server.onDeath(down); event.player.kill()", "interrupted"},
		"a huge string":                 {"'x'.repeat(2 ** 40)", "characters are too many"},
		"a huge array":                  {"new Array(2 ** 32 - 1).fill(0)", "items are too many"},
		"a huge spread":                 {"[...new Array(2 ** 32 - 1)]", "items are too many"},
		"a huge buffer":                 {"new Float64Array(2 ** 40)", "items are too many"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, starting(fmt.Sprintf(`server.onChat(event => {
				if (event.text === 'bad') { %s }
				Promise.resolve().then(() => event.player.tell('alive'))
			})`, c.code)))
			ann := s.Join("Ann")
			ann.Say("bad")
			s.Tick()
			if slices.Contains(ann.Chat(), "<Ann> bad") {
				t.Error("the line was shown")
			}
			expect.Contains(t, "the log", logOf(s), c.logged)
			expect.Contains(t, "the log", logOf(s), "plugins/p/main.js:2:")
			s.Until(5, func() bool { // after an interrupt, a busy machine can make a call miss its short limit
				chat := ann.Chat()
				ann.Say("good")
				return slices.Equal(chat, []string{"alive", "<Ann> good"})
			})
		})
	}
}

func TestAListenerThatWasInterruptedGetsLessTime(t *testing.T) {
	t.Parallel()
	s := start(t, starting("server.every(1, () => { for (;;); })"))
	s.Tick()
	expect.Contains(t, "the log", logOf(s), "it ran for over 10ms")
}

func TestWhatIsThrownCannotEscapeTheLimits(t *testing.T) {
	t.Parallel()
	s := start(t, starting("server.after(1, () => { throw { toString () { for (;;); } } })"))
	expect.Contains(t, "the log", logOf(s), "it threw something that cannot be shown")
}

func TestOnlyUnhandledRejectionsAreLogged(t *testing.T) {
	t.Parallel()
	s := start(t, starting(`server.after(1, () => {
		Promise.reject(new Error('handled')).catch(() => {})
		Promise.reject(new Error('forgotten'))
	})`))
	log := logOf(s)
	expect.Contains(t, "the log", log, "plugins/p/main.js:3:18: Error: forgotten")
	if strings.Contains(log, "Error: handled") {
		t.Error(log)
	}
}
