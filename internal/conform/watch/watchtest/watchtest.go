// Package watchtest gives tests connections on which a packet that would harm
// vanilla's client fails the test. A lockstep.Session watches its own.
package watchtest

import (
	"context"
	"testing"

	"mc47/internal/conform/watch"
	"mc47/internal/net/dial"
)

// Open is dial.Open. The allowed rules are those that vanilla itself breaks in the test's scene.
func Open(t testing.TB, addr string, allowed ...watch.Rule) (*dial.Conn, error) {
	c, err := dial.Open(t.Context(), addr)
	if err != nil {
		return nil, err
	}
	guard := watch.NewGuard()
	c.Tap = guard.Tap
	t.Cleanup(func() {
		_ = c.Close() // the test may have done so
		err := guard.Take(allowed...)
		if err != nil {
			t.Errorf("the server sent what harms a client:\n%v", err)
		}
	})
	return c, nil
}

// Join is dial.Join, watched as by Open.
func Join(ctx context.Context, t testing.TB, addr, name string, allowed ...watch.Rule) (*dial.Conn, error) {
	c, err := Open(t, addr, allowed...)
	if err != nil {
		return nil, err
	}
	err = c.LogIn(ctx, name)
	if err != nil {
		_ = c.Close()
		return nil, err
	}
	return c, nil
}
