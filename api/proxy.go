package api

import (
	"encoding/binary"
	"fmt"
	"regexp"
)

var serverName = regexp.MustCompile(`^[!-~]{1,255}$`)

// Connect asks the BungeeCord or Velocity proxy in front of the server to send the player to another of
// its servers. If it does, the player quits here. Without a proxy nothing happens.
func (p *Player) Connect(server string) error {
	if !serverName.MatchString(server) {
		return fmt.Errorf("%.40q is no name of a server: it is ASCII without spaces", server)
	}
	var data []byte
	for _, word := range []string{"Connect", server} {
		data = binary.BigEndian.AppendUint16(data, uint16(len(word)))
		data = append(data, word...)
	}
	return p.SendPluginMessage("BungeeCord", data)
}
