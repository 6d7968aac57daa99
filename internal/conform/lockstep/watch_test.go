package lockstep_test

import (
	"bytes"
	"errors"
	"io"
	"net"
	"testing"

	"mc47/internal/config"
	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/watch"
	"mc47/internal/expect"
)

// brandSpoiler makes the length of the server's brand claim more than follows.
type brandSpoiler struct{ io.Writer }

func (w brandSpoiler) Write(data []byte) (int, error) {
	return w.Writer.Write(bytes.ReplaceAll(data, []byte("MC|Brand\x04"), []byte("MC|Brand\x7F")))
}

// spoiled is a server that sends one player a packet that harms a client.
func spoiled(t *testing.T) lockstep.Target {
	target := serve(t, func(c *config.Config) { c.CompressionThreshold = -1 })
	server, err := net.Dial("tcp", target.Addr)
	expect.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.NoError(t, err)
	go func() {
		defer listener.Close()
		client, err := listener.Accept()
		if err != nil {
			return
		}
		defer client.Close()
		go func() {
			defer server.Close()
			_, _ = io.Copy(server, client)
		}()
		_, _ = io.Copy(brandSpoiler{client}, server)
	}()
	target.Addr = listener.Addr().String()
	return target
}

func TestAHarmfulPacketFailsTheTickUnlessItIsNamed(t *testing.T) {
	t.Parallel()
	joinAllowing := func(rule watch.Rule) error {
		s := open(t, spoiled(t))
		s.Allow(rule)
		expect.NoError(t, s.Join("A"))
		_, err := s.Tick()
		return err
	}
	expect.NoError(t, joinAllowing(watch.BadBrand))
	err := joinAllowing(watch.TeamName)
	finding, _ := errors.AsType[watch.Finding](err)
	if finding.Rule != watch.BadBrand {
		t.Errorf("got %v", err)
	}
}
