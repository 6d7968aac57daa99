package script_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"mc47/api/apitest"
	"mc47/internal/expect"
)

// await gives what a promise settles with, or what making it throws.
func await(s *apitest.Server, promise string) string {
	eval(s, "(async () => "+promise+")().then(value => { globalThis.got = value }, thrown => { globalThis.got = String(thrown) })")
	s.Tick()
	return eval(s, "got")
}

func TestFilesNeedAGrant(t *testing.T) {
	t.Parallel()
	s := start(t, prober, "--plugin-grants={p: {folders: [shared]}, other: {folders: [.]}}")
	shared := filepath.Join(s.Dir(), "shared")
	expect.NoError(t, os.Mkdir(shared, 0o755))
	expect.Equal(t, "a write", await(s, "host.writeFile('shared/in/a.txt', 'é')"), "2")
	expect.Equal(t, "a read", await(s, "host.readFile('shared/in/a.txt')"), "é")
	expect.Contains(t, "a read", await(s, "host.readFile('shared/in')"), "it is not a file")
	for _, path := range []string{"world/level.dat", "shared/../world/level.dat", "shared2/a.txt"} {
		expect.Contains(t, path, await(s, fmt.Sprintf("host.readFile(%q)", path)), "is not granted")
		expect.Contains(t, path, await(s, fmt.Sprintf("host.writeFile(%q, '')", path)), "plugin-grants: {p: {folders:")
	}
	err := os.Symlink("../world", filepath.Join(shared, "link"))
	if err != nil {
		t.Skip(err)
	}
	expect.Contains(t, "a link", await(s, "host.readFile('shared/link/level.dat')"), "escapes")
	expect.Contains(t, "a link", await(s, "host.writeFile('shared/link/a.txt', '')"), "Error")
}

func TestRequestsNeedAGrant(t *testing.T) {
	t.Parallel()
	var reached atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Store(true) }))
	defer other.Close()
	granted := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/away" {
			http.Redirect(w, r, other.URL, http.StatusFound)
			return
		}
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, "%s %s %s", r.Method, r.Header.Get("Key"), body)
	}))
	defer granted.Close()

	s := start(t, prober, fmt.Sprintf("--plugin-grants={p: {hosts: [%q, 127.0.0.1]}}", strings.TrimPrefix(granted.URL, "http://")))
	fetch := func(url string) string {
		return await(s, fmt.Sprintf("(await host.fetch({ url: %q, method: 'PUT', headers: { key: 'k' }, body: 'b' })).body", url))
	}
	expect.Equal(t, "the answer", fetch(granted.URL), "PUT k b")
	expect.Contains(t, "another port", fetch(other.URL), "is not granted")
	expect.Contains(t, "a redirect", fetch(granted.URL+"/away"), "is not granted")
	expect.Contains(t, "a file", fetch("file:///a.txt"), "has to begin with http")
	expect.Equal(t, "whether the other was reached", reached.Load(), false)
}

func TestProgramsNeedAGrant(t *testing.T) {
	t.Parallel()
	s := start(t, prober, "--plugin-grants={p: {programs: [go]}}")
	expect.Contains(t, "a run", await(s, "host.run('go', 'version')"), `{"status":0,"output":"go version`)
	expect.Contains(t, "a failed run", await(s, "host.run('go', 'version; help')"), `{"status":2,`)
	expect.Contains(t, "another program", await(s, "host.run('gofmt', '-h')"), "is not granted")
}
