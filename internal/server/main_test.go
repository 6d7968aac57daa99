package server_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.uber.org/goleak"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestMain(m *testing.M) {
	// A logger lives as long as its process.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("mc47/internal/server.(*logQueue).drain"))
}

// Two places on the ground, within reach of each other, and one out of sight of both.
var (
	here    = geom.Vec{X: 0.5, Y: 4, Z: 0.5}
	nearby  = geom.Vec{X: 0.5, Y: 4, Z: 2.5}
	faraway = geom.Vec{X: 1000.5, Y: 4, Z: -1000.5}
)

// start makes the test parallel and gives it a server.
func start(t *testing.T, tweaks ...servertest.Tweak) *servertest.Env {
	t.Helper()
	t.Parallel()
	return servertest.Start(t, tweaks...)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func check[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func checkContains(t *testing.T, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%s is %q, which lacks %q", what, got, part)
	}
}

// order spells the kinds of packets that a player got, but for keep-alives.
func order(p *servertest.Player) string {
	return servertest.IDs(slices.DeleteFunc(slices.Clone(p.Got), func(got packet.Packet) bool { return got.ID() == 0 }))
}

// lastMetadata is the latest value that a player got for an entity's entry.
func lastMetadata(p *servertest.Player, of packet.EntityID, index metadata.Index) (last metadata.Entry, found bool) {
	for _, update := range servertest.All[*packet.Metadata](p) {
		for _, entry := range update.Metadata {
			if update.Entity == of && entry.Index == index {
				last, found = entry, true
			}
		}
	}
	return last, found
}

type tickStatus struct {
	Tick, Logins int
	Frozen       bool
	Players      map[string]struct{ In, Out int }
}

func tick(t *testing.T, env *servertest.Env, verb string) (status tickStatus) {
	t.Helper()
	must(t, json.Unmarshal([]byte(env.Command("tick %s", verb)), &status))
	return status
}

func await(t *testing.T, env *servertest.Env, shows func(tickStatus) bool) {
	t.Helper()
	for deadline := time.Now().Add(dial.DefaultTimeout); !shows(tick(t, env, "status")); {
		if time.Now().After(deadline) {
			t.Fatalf("the status stays at %s", env.Command("tick status"))
		}
	}
}

// passTimeUpdate runs to the next S03, so that the 19 ticks after it have none.
func passTimeUpdate(t *testing.T, env *servertest.Env) {
	t.Helper()
	env.Ticks(20 - tick(t, env, "status").Tick%20)
}

// open connects a client that the Env knows nothing of.
func open(t *testing.T, env *servertest.Env) *dial.Conn {
	t.Helper()
	c, err := dial.Open(t.Context(), env.Addr())
	must(t, err)
	t.Cleanup(func() { c.Close() })
	return c
}

// logIn takes such a client through its login and one tick.
func logIn(t *testing.T, env *servertest.Env, name string) (*dial.Conn, error) {
	t.Helper()
	c := open(t, env)
	must(t, c.StartLogin(name))
	await(t, env, func(now tickStatus) bool { return now.Logins == 1 })
	env.Tick()
	return c, c.FinishLogin()
}

// readKick reads to the end of a connection, whose last packet must be a reason.
func readKick(t *testing.T, c *dial.Conn) string {
	t.Helper()
	defer c.Close()
	for last := packet.Packet(nil); ; {
		p, err := c.Receive()
		if kick, ok := last.(*packet.Disconnect); ok && errors.Is(err, dial.ErrClosed) {
			return dial.PlainText(kick.Reason)
		}
		last = p
		if err != nil {
			t.Fatalf("no reason came before: %v", err)
		}
	}
}
