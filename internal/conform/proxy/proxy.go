// Package proxy passes bytes between clients and a server unchanged, and shows
// their packets to a session.
package proxy

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"

	"golang.org/x/sync/errgroup"

	"mc47/internal/conform/session"
	"mc47/internal/conform/watch"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

// maxConnections bounds the memory of the watchers. Further clients wait.
const maxConnections = 256

// Options say where a proxy leads.
type Options struct {
	Server string // as HOST:PORT
	Once   bool   // end with the first connection that is not a ping
	Log    *session.Log
	Note   func(line string) // is told of connections that begin and end
}

// Listen opens the address for a server's clients.
func Listen(addr, server string) (*net.TCPListener, error) {
	target, err := net.ResolveTCPAddr("tcp", server)
	if err != nil {
		return nil, fmt.Errorf("the server's address: %w", err)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen for clients: %w", err)
	}
	own := listener.Addr().(*net.TCPAddr)
	sameHost := own.IP.Equal(target.IP) || own.IP.IsUnspecified() && target.IP.IsLoopback()
	if sameHost && own.Port == target.Port {
		_ = listener.Close()
		return nil, fmt.Errorf("the proxy would lead to itself, at %v", target)
	}
	return listener.(*net.TCPListener), nil
}

// Run serves clients until the context ends, and closes the listener. It fails
// if the server could not be reached, or if a connection could not be read.
func Run(ctx context.Context, listener *net.TCPListener, options Options) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	p := &proxy{Options: options, stop: stop}
	var connections errgroup.Group
	connections.SetLimit(maxConnections)
	for {
		client, err := listener.AcceptTCP()
		if err != nil && ctx.Err() != nil {
			return connections.Wait()
		}
		if err != nil {
			stop()
			return errors.Join(err, connections.Wait())
		}
		connections.Go(func() error { return p.serve(ctx, client) })
	}
}

type proxy struct {
	Options
	stop func()
}

// fail tells of a failure at once, since the proxy goes on.
func (p *proxy) fail(err error) error {
	p.Note(err.Error())
	return err
}

func (p *proxy) serve(ctx context.Context, client *net.TCPConn) error {
	defer client.Close()
	dialer := net.Dialer{Timeout: dial.DefaultTimeout}
	socket, err := dialer.DialContext(ctx, "tcp", p.Server)
	if err != nil {
		p.stopIfOnce()
		return p.fail(fmt.Errorf("cannot reach the server: %w", err))
	}
	server := socket.(*net.TCPConn)
	defer server.Close()
	forget := context.AfterFunc(ctx, func() {
		_ = client.Close()
		_ = server.Close()
	})
	defer forget()

	l := &link{session: p.Log.Connect(watch.Options{})}
	p.Note(fmt.Sprintf("#%d is from %v", l.session.Number, client.RemoteAddr()))
	var directions sync.WaitGroup
	directions.Go(func() { l.relay(packet.Client, client, server) })
	directions.Go(func() { l.relay(packet.Server, server, client) })
	directions.Wait()
	if ctx.Err() == nil {
		p.Note(fmt.Sprintf("#%d was closed by the %s", l.session.Number, l.closedBy))
	}
	if l.begun.Load() && !l.pinging.Load() && !l.legacy.Load() {
		p.stopIfOnce()
	}
	if l.online.Load() {
		return p.fail(fmt.Errorf("#%d could not be read, since the server is in online mode", l.session.Number))
	}
	return nil
}

func (p *proxy) stopIfOnce() {
	if p.Once {
		p.stop()
	}
}
