package client

import "mc47/internal/net/packet"

// Stepped is a bot whose connection and clock are another's.
type Stepped struct {
	Bot     any // the *bot.Bot
	Receive func(packet.Packet) error
	Tick    func() []packet.Packet
}

// NewStepped makes a bot whose Tick method calls step. Package api/bot sets it, since none of its own names may show an internal type.
var NewStepped func(name string, step func() error, leave func()) Stepped
