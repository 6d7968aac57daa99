package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mc47/api/apitest"
	"mc47/internal/expect"
)

func runPlugin(t *testing.T, status int, args ...string) string {
	t.Helper()
	var output bytes.Buffer
	got := Run(t.Context(), append([]string{"plugin"}, args...), &output, &output)
	if got != status {
		t.Fatalf("%v ended with %d, want %d:\n%s", args, got, status, &output)
	}
	return filepath.ToSlash(output.String())
}

func writeInto(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	expect.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

func TestThePracticeExample(t *testing.T) {
	t.Parallel()
	runPlugin(t, exitOK, "test", "../../examples/practice")
}

func TestANewPluginPassesItsTest(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	expect.Contains(t, "the answer", runPlugin(t, exitFailed, "test", "--dir", dir), "no test to run")
	runPlugin(t, exitOK, "new", "hello", "--dir", dir)
	expect.Contains(t, "the report", runPlugin(t, exitOK, "test", "--dir", dir), "ok    hello: /hello greets by name")
	expect.Contains(t, "the answer", runPlugin(t, exitFailed, "new", "hello", "--dir", dir), "is there already")
	expect.Contains(t, "the answer", runPlugin(t, exitFailed, "new", "../out", "--dir", dir), "no name for a plugin")
	expect.Contains(t, "the answer", runPlugin(t, exitFailed, "new", "x", "--go", "--source", dir, "--dir", dir), "not a checkout")
	expect.Contains(t, "the answer", runPlugin(t, exitFailed, "test", "helo", "--dir", dir), "no main.js in")
}

func TestFailedPluginTestsNameTheirLines(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeInto(t, dir, "plugins/p/main.js", "export default server => server.after(10, () => server.slip())")
	writeInto(t, dir, "plugins/p/a.test.js", `test('unequal', server => assert.equal([1, {}], [1, { a: 2 }]))
		test('other handles', server => assert.equal(server, server.api()))
		test('impatient', server => server.until(2, () => false))
		test('the plugin throws', server => { try { server.ticks(10) } catch {} })
		test('async', async server => { await 0; assert(false) })
		test('fine', server => assert.includes([{ a: [] }], { a: [] }))`)
	report := runPlugin(t, exitFailed, "test", "p", "--dir", dir)
	for _, part := range []string{
		`a.test.js:1:39: Error: got [1,{}], want [1,{"a":2}]`, "a.test.js:2:", "a.test.js:3:", "does not hold after 2 ticks",
		"plugins/p/main.js:1:", "a.test.js:5:", "ok    p: fine", "5 of 6 tests failed",
	} {
		expect.Contains(t, "the report", report, part)
	}
}

// Each example begins with a comment that names its file. Those without a test on the page have one in testdata.
func TestTheExamplesInTheManual(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/plugins.md")
	expect.NoError(t, err)
	dir, fresh := t.TempDir(), t.TempDir()
	runPlugin(t, exitOK, "new", "hello", "--dir", fresh)
	text := strings.ReplaceAll(string(page), "\r\n", "\n")
	for _, example := range regexp.MustCompile("(?s)```(?:js|yaml)\n(?://|#)? ?(.*?)\n(.*?)```").FindAllStringSubmatch(text, -1) {
		name, code := example[1], example[2]
		if !strings.HasPrefix(name, "plugins/") && name != "config.yaml" {
			t.Fatalf("an example begins with %q, and not with its file", name)
		}
		writeInto(t, dir, name, code)
		written, err := os.ReadFile(filepath.Join(fresh, name))
		if err == nil {
			expect.Equal(t, name, strings.ReplaceAll(string(written), "\r\n", "\n"), code)
		}
	}
	expect.NoError(t, os.CopyFS(filepath.Join(dir, "plugins"), os.DirFS("testdata/plugins")))
	expect.Contains(t, "the report", runPlugin(t, exitOK, "test", "--dir", dir), "Tests passed: 4")

	expect.NoError(t, os.Mkdir(filepath.Join(dir, "exports"), 0o755))
	ann := apitest.StartWith(t, apitest.Options{Dir: dir}).Join("Ann")
	expect.Contains(t, "chat", strings.Join(ann.Chat(), "\n"), "You have been counted.")
	census, err := os.ReadFile(filepath.Join(dir, "exports", "online.json"))
	expect.NoError(t, err)
	expect.Equal(t, "the census", string(census), `["Ann"]`)
}
