package script_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/api/apitest"
	"mc47/internal/expect"
	"mc47/internal/servertest"
)

func TestMain(m *testing.M) { servertest.Main(m) }

// files are the contents of a plugins folder, by path.
type files map[string]string

func (f files) write(t testing.TB, serverDir string) {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(serverDir, "plugins", name)
		expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		expect.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
}

// starting is a plugin named p whose start function has this body, from line 1.
func starting(body string) files {
	return files{"p/main.js": "export default function (server) { " + body + " }"}
}

// prober is a plugin whose command /js evaluates its argument, and replies with the result or the exception.
var prober = starting(`server.command({ name: 'js', args: [{ name: 'code', type: 'text' }], run (call) {
	let result
	try { result = eval(call.text('code')) } catch (thrown) { result = String(thrown) }
	call.reply(typeof result === 'string' ? result : String(JSON.stringify(result)))
} })`)

func start(t testing.TB, plugins files, flags ...string) *apitest.Server {
	t.Helper()
	dir := t.TempDir()
	plugins.write(t, dir)
	return apitest.StartWith(t, apitest.Options{Dir: dir, Flags: flags, AllowFailures: true})
}

func logOf(s *apitest.Server) string { return strings.Join(s.Log(), "\n") }

func eval(s *apitest.Server, code string) string { return strings.TrimSpace(s.Command("js " + code)) }

func TestValuesCrossBothWays(t *testing.T) {
	t.Parallel()
	s := start(t, prober, "--seed=9007199254740993")
	s.Join("Ann")
	eval(s, "globalThis.ann = server.player('Ann')")
	for _, c := range [][2]string{
		{"ann === server.players()[0] && ann.world() === server.mainWorld()", "true"},
		{"String(server.seed())", "9007199254740993"},
		{"server.player('Bob')", "null"},
		{"server.mainWorld().at(1, 2.5, 3).pos.add({ x: 1 }).block()", `{"x":2,"y":2,"z":3}`},
		{"ann.setItem(0, { type: 'bow', lore: ['é'], enchantments: { punch: 2, flame: 1 } }); [ann.item(0).lore, ann.item(0).enchantments]", `[["é"],{"flame":1,"punch":2}]`},
		{"const bow = ann.item(0); bow.name = 'Mine'; ann.setItem(1, bow); [ann.item(0).name, ann.item(1).name]", `["","Mine"]`},
		{"server.store().set('bow', ann.item(1)); ann.setItem(2, server.store().get('bow')); ann.item(2).name", "Mine"},
		{"ann.setKit({ items: [null, { type: 'stick' }] }); ann.item(1).type", "stick"},
		{"[server.store().get('none'), server.store().get('none', 5)]", "[null,5]"},
		{"ann.sendPluginMessage('a', new Uint8Array([1])); ann.sendPluginMessage('a', [1, 2])", "undefined"},

		{"ann.tell(5)", "TypeError: Player.tell, argument 1: it takes a string, not 5"},
		{"ann.tell()", "TypeError: Player.tell, argument 1: it takes a string, not undefined"},
		{"ann.setHealth(0 / 0)", "TypeError: Player.setHealth, argument 1: it takes a number, not NaN"},
		{"ann.item(1.5)", "TypeError: Player.item, argument 1: it takes a whole number, not 1.5"},
		{"ann.item(1e30)", "TypeError: Player.item, argument 1: 1e+30 is out of range"},
		{"ann.hide({})", "TypeError: Player.hide, argument 1: it takes a Player, not this object"},
		{"ann.hide(ann.world())", "TypeError: Player.hide, argument 1: it takes a Player, not a World"},
		{"ann.setVelocity({ X: 1 })", "TypeError: Player.setVelocity, argument 1: a Vec has no field X, only x, y, z"},
		{"ann.setVelocity(ann.location())", "TypeError: Player.setVelocity, argument 1: it takes a Vec, not a Location"},
		{"ann.setKit({ items: [{ count: '1' }] })", `TypeError: Player.setKit, argument 1: items: item 0: count: it takes a number, not "1"`},
		{"ann.setItem(0, { type: 'sabre' })", `Error: there is no item "sabre"`},
		{"ann.score = 1", "TypeError: a Player has no field score"},
		{"ann.tell.call(server, 'x')", "TypeError: Player.tell was called without its Player"},
		{"new WeakMap().set(ann, 1)", "TypeError: a Player cannot be kept weakly: use a Map or a Set, and delete it when it is gone"},
		{"[typeof server.async, typeof require, typeof process, typeof fetch].join()", "undefined,undefined,undefined,undefined"},
	} {
		expect.Equal(t, c[0], eval(s, c[0]), c[1])
	}
}

func TestAnEventIsChangedInPlaceAndMayBeKept(t *testing.T) {
	t.Parallel()
	s := start(t, starting(`server.onChat(event => {
		event.text = event.text.toUpperCase()
		server.after(2, () => {
			event.player.tell('you said ' + event.text)
			event.cancelled = true
		})
	})`))
	ann := s.Join("Ann")
	ann.Chat()
	ann.Say("one")
	ann.Say("two")
	s.Ticks(4)
	expect.Equal(t, "chat", ann.Chat(), []string{"<Ann> ONE", "<Ann> TWO", "you said ONE", "you said TWO"})
	expect.Contains(t, "the log", logOf(s), "plugins/p/main.js:5:")
	expect.Contains(t, "the log", logOf(s), "cancelled is set too late")
}

func TestSteppedTimeAndChanceRepeat(t *testing.T) {
	t.Parallel()
	var runs [2]string
	for i := range runs {
		s := start(t, prober, "--seed=47")
		eval(s, "globalThis.began = Date.now()")
		s.Ticks(20)
		expect.Equal(t, "the time that has passed", eval(s, "Date.now() - began"), "1000")
		runs[i] = eval(s, "[Date.now(), Math.random(), Math.random()]")
	}
	expect.Equal(t, "the second run", runs[1], runs[0])
}

func TestSettingsHaveTheTypesOfTheirDefaults(t *testing.T) {
	t.Parallel()
	s := start(t, prober)
	const read = "server.settings({ n: 1, on: false, s: '', list: [''], in: { a: 1, b: 2 }, open: {} })"
	for text, want := range map[string]string{
		"# nothing": `{"n":1,"on":false,"s":"","list":[""],"in":{"a":1,"b":2},"open":{}}`,
		"\uFEFFn: 010\r\non: yes\r\ns: 007\r\nlist: [1.10]\r\nin: {b: 3}\r\nopen: {z: [1, x], a: true}": `{"n":10,"on":true,"s":"007","list":["1.10"],"in":{"a":1,"b":3},"open":{"z":[1,"x"],"a":true}}`,
		"n: 1,5":     `config.yaml: line 1: "1,5" is not a number`,
		"n:":         `line 1: "" is not a number`,
		"on: maybe":  `line 1: "maybe" is not true or false`,
		"\nm: 1":     `line 2: there is no setting "m", only n, on, s,`,
		"in: {c: 1}": `there is no setting "c", only a, b`,
		"n: 1\nn: 2": `line 2: "n" is set twice`,
		"s: &aHello": "line 1: put quotes around",
		"list: a":    "line 1: write a list",
		"n:5":        "with a space after the colon",
	} {
		files{"p/config.yaml": text}.write(t, s.Dir())
		expect.Contains(t, text, eval(s, read), want)
	}
}
