package login_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/net/login"
	"mc47/internal/net/packet"
)

func TestRefusedLoginsAreLoggedWithTheirName(t *testing.T) {
	newer := hello(packet.NextLogin)
	newer.Protocol = 767
	nameAndUUID := &packet.Opaque{Number: 0, Data: append([]byte("\x05Notch"), make([]byte, 16)...)}
	for words, test := range map[string]struct {
		options login.Options
		packets []packet.Packet
	}{
		"Your address is not local": {login.Options{}, start("Notch")},
		"forwarding token":          {byToken, forward()},
		"Outdated server":           {login.Options{}, []packet.Packet{newer, nameAndUUID}},
	} {
		d := newDoor(t, test.options, from("203.0.113.7"))
		c := d.dial(test.packets...)
		d.wantRefusal(c, words)
		d.hangUp(c, 0)
		if d.logs.FilterField(zap.String("player", "Notch")).Len() != 1 {
			t.Errorf("%s: the log has %v", words, d.logs.All())
		}
	}
}
