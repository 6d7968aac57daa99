package script_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/server"
)

func refusal(t *testing.T, dir string) string {
	t.Helper()
	cfg := config.Default()
	cfg.Dir, cfg.Listen, cfg.Generator = dir, "127.0.0.1:0", "void"
	s, err := server.Start(cfg, zap.NewNop())
	if err == nil {
		expect.NoError(t, s.Close())
		t.Fatal("the server has started")
	}
	return filepath.ToSlash(err.Error())
}

func TestAPluginThatCannotBeLoadedStopsTheStart(t *testing.T) {
	t.Parallel()
	const fine = "export default () => {}"
	for want, plugins := range map[string]files{
		"Unexpected token = at plugins/p/main.js:2:7": {"p/main.js": "\nconst = 1"},
		"plugins/p/lib/a.js:2:7: Error: early":        {"p/main.js": "import './lib/a.js'", "p/lib/a.js": "\nthrow new Error('early')"},
		"plugins/p/main.js:1:42: Error: in the start": starting("throw new Error('in the start')"),
		"Error: in an async start":                    {"p/main.js": "export default async () => { throw new Error('in an async start') }"},
		"needs a function to start with":              {"p/main.js": ""},
		"it awaits something":                         {"p/main.js": "await new Promise(() => {})\n" + fine},
		"plugins/p/kits: ":                            {"p/main.js": "import './kits'"},
		"missing":                                     {"p/main.js": "import { missing } from './a.js'", "p/a.js": ""},
		`imports "fs": a plugin can import only`:      {"p/main.js": "import 'fs'"},
		`imports "../q/main.js": a plugin can import`: {"p/main.js": "import '../q/main.js'", "q/main.js": fine},
		"plugins/loose.js would not run":              {"loose.js": fine},
		"plugins/p/main.js.txt would not run":         {"p/main.js.txt": fine},
		"plugins/p/p would not run":                   {"p/p/main.js": fine},
		`"p - Copy" is no name for a plugin`:          {"p - Copy/main.js": fine},
	} {
		dir := t.TempDir()
		plugins.write(t, dir)
		expect.Contains(t, "the error", refusal(t, dir), want)
	}
}

func TestALinkCannotLeadOutOfTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	files{"p/main.js": "export { default } from './link.js'", "_other/a.js": "export default () => {}"}.write(t, dir)
	err := os.Symlink("../_other/a.js", filepath.Join(dir, "plugins", "p", "link.js"))
	if err != nil {
		t.Skip(err)
	}
	expect.Contains(t, "the error", refusal(t, dir), "plugins/p/link.js: path escapes")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const source = "export default server => {\r\n console.log('§aé', server.name())\r\n}\r\n"
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(source)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	s := start(t, files{
		"marked/main.js": "\uFEFF" + source, "wide/main.js": string(wide),
		"latin/main.js":  strings.NewReplacer("§", "\xA7", "é", "\xE9").Replace(source),
		"mapped/main.js": source + "//# sourceMappingURL=../missing.map",
		"WorldEdit.jar":  "", "WorldEdit/config.yml": "", "_off/main.js": "broken(", ".DS_Store": "",
	})
	for _, name := range []string{"marked", "wide", "latin", "mapped"} {
		expect.Contains(t, "the log", logOf(s), "§aé "+name)
	}
	expect.Contains(t, "the log", logOf(s), "WorldEdit.jar")
}

func TestReloadLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	version := func(name, more string) files {
		return starting(strings.ReplaceAll(`
			server.onChat(event => { event.text += ' NAME' })
			server.every(1, () => server.broadcast('tick NAME'))
			server.command({ name: 'NAME', run: call => call.reply('ran NAME') })`, "NAME", name) + "\n" + more)
	}
	s := start(t, version("one", ""))
	ann := s.Join("Ann")
	running := func(name string, gone ...string) {
		t.Helper()
		s.Tick()
		ann.Chat()
		ann.Say("hi")
		s.Tick()
		expect.Equal(t, "chat", ann.Chat(), []string{"tick " + name, "<Ann> hi " + name})
		expect.Contains(t, "the reply", s.Command(name), "ran "+name)
		for _, other := range gone {
			expect.Contains(t, "the reply", s.Command(other), "Unknown command")
		}
	}

	version("two", "throw new Error('oops')").write(t, s.Dir())
	expect.Contains(t, "the reply", s.Command("plugin reload p"), "main.js:5:7: Error: oops. The old version keeps running")
	running("one", "two")

	version("three", "").write(t, s.Dir())
	files{"q/main.js": "export default () => {}"}.write(t, s.Dir())
	reply := s.Command("plugin reload")
	expect.Contains(t, "the reply", reply, "Reloaded p")
	expect.Contains(t, "the reply", reply, "Loaded q")
	running("three", "one")
	expect.Contains(t, "the list", s.Command("plugin list"), "apitest (Go), p (script), q (script)")
	expect.Contains(t, "the reply", s.Command("plugin reload ../p"), `no script "../p", only p, q`)

	expect.NoError(t, os.RemoveAll(filepath.Join(s.Dir(), "plugins", "p")))
	expect.Contains(t, "the reply", s.Command("plugin reload p"), "Stopped p")
	s.Tick()
	ann.Chat()
	ann.Say("hi")
	s.Tick()
	expect.Equal(t, "chat", ann.Chat(), []string{"<Ann> hi"})
	ann.Say("/plugin reload")
	s.Tick()
	expect.Contains(t, "the reply", strings.Join(ann.Chat(), ""), "permission")
}
