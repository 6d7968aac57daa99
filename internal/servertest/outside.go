package servertest

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/spf13/pflag"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/savetest"
	"mc47/internal/server"
)

// Dial connects a client that the Env knows nothing of.
func (e *Env) Dial() *dial.Conn {
	e.t.Helper()
	c, err := watchtest.Open(e.t, e.Addr())
	expect.NoError(e.t, err)
	return c
}

// LogIn takes such a client through its login and one tick.
func (e *Env) LogIn(name string) (*dial.Conn, error) {
	e.t.Helper()
	c := e.Dial()
	expect.NoError(e.t, c.StartLogin(name))
	e.Await(func(now TickStatus) bool { return now.Logins == 1 })
	e.Tick()
	return c, c.FinishLogin()
}

// ReadKick reads to the end of a connection, whose last packet must be a reason.
func ReadKick(t *testing.T, c *dial.Conn) string {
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

// Refusal is the reason for which a login was refused.
func Refusal(err error) string {
	if refused, ok := errors.AsType[dial.RefusedError](err); ok {
		return refused.Reason
	}
	return fmt.Sprint("not a refusal: ", err)
}

// WithHTTP is the Tweak that turns on the web pages.
func WithHTTP(c *config.Config) { c.HTTP = "127.0.0.1:0" }

// GetPage fetches one of them.
func (e *Env) GetPage(path string) (status int, body string) {
	e.t.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + e.Server.HTTPAddr().String() + path)
	expect.NoError(e.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	expect.NoError(e.t, err)
	return response.StatusCode, string(data)
}

// FreshSession starts a server from settings spelled as flags, such as those of a recording.
func FreshSession(t *testing.T, settings map[string]string) *lockstep.Session {
	return freshSession(t, settings, func(cfg config.Config) (*server.Server, error) { return server.Start(cfg, zap.NewNop()) })
}

// FreshFrozenSession is FreshSession for a server that has no tick by the clock before the session freezes it.
func FreshFrozenSession(t *testing.T, settings map[string]string) *lockstep.Session {
	return freshSession(t, settings, func(cfg config.Config) (*server.Server, error) {
		return server.StartFrozen(new(savetest.Disk), cfg, zap.NewNop())
	})
}

func freshSession(t *testing.T, settings map[string]string, start func(config.Config) (*server.Server, error)) *lockstep.Session {
	flags := pflag.NewFlagSet("serve", pflag.ContinueOnError)
	config.AddFlags(flags)
	args := []string{"--dir", t.TempDir(), "--listen", "127.0.0.1:0", "--rcon", "127.0.0.1:0", "--rcon-password", "test"}
	for key, value := range settings {
		args = append(args, "--"+key+"="+value)
	}
	expect.NoError(t, flags.Parse(args))
	cfg, err := config.Load(flags)
	expect.NoError(t, err)
	s, err := start(cfg)
	expect.NoError(t, err)
	t.Cleanup(func() { expect.NoError(t, s.Close()) })
	session, err := lockstep.Open(t.Context(), lockstep.Target{Addr: s.Addr().String(), RconAddr: s.RconAddr().String(), Password: "test"})
	expect.NoError(t, err)
	t.Cleanup(func() { session.Close() })
	return session
}
