package server_test

import (
	"fmt"
	"net"
	"runtime"
	"testing"
	"time"

	"mc47/internal/expect"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

func TestATickByTheClockLetsInEightPlayers(t *testing.T) {
	const rush = 11
	env := servertest.StartParallel(t)
	for i := range rush {
		socket, err := net.Dial("tcp", env.Addr())
		expect.NoError(t, err)
		defer socket.Close()
		login := conn.NewBatch(wire.Uncompressed)
		login.Add(&packet.Handshake{Protocol: packet.Protocol, Next: packet.NextLogin})
		login.Add(&packet.LoginStart{Name: fmt.Sprint("P", i)})
		_, err = socket.Write(login.Frames())
		expect.NoError(t, err)
	}
	for waiting := 0; waiting < rush; runtime.Gosched() {
		env.Server.Between(func(g *play.Game) { waiting = g.Logins() })
	}
	var online []int
	env.Server.Between(func(g *play.Game) {
		g.TakeLogins()
		g.Home().World.Jobs.Finish()
		for range 2 {
			g.Tick(time.Now())
			online = append(online, len(g.Sessions()))
		}
	})
	expect.Equal(t, "players after each tick", online, []int{8, rush})
}
