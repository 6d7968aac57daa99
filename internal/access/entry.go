package access

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/netip"
	"strings"
	"time"
)

const (
	defaultReason = "Banned by an operator."
	maxReason     = 1000 // characters shown, so that a refusal fits in its packet
)

// Entry is a row of a list. Each list uses only some of the fields.
type Entry struct {
	Player
	Address netip.Addr // in place of the player

	oddAddress string // in place of both: text that is no address, and bans nobody

	Level               int
	BypassesPlayerLimit bool

	Created, Expires time.Time // Expires is zero for a ban without end
	Source, Reason   string

	stored json.RawMessage // as it was read, so that a rewrite loses nothing of it
}

// String is the name or the address.
func (e Entry) String() string {
	if e.Address.IsValid() {
		return e.Address.String()
	}
	return cmp.Or(e.oddAddress, e.Player.String())
}

func (e Entry) expired() bool { return !e.Expires.IsZero() && time.Now().After(e.Expires) }

func (e Entry) explain(headline string) string {
	text := fmt.Sprintf("%s\nReason: %.*s", headline, maxReason, cmp.Or(e.Reason, defaultReason))
	if !e.Expires.IsZero() {
		text += e.Expires.Local().Format("\nYour ban will be removed on 2006-01-02 at 15:04:05 MST")
	}
	return text
}

// ParseAddress reads an IP address in the one form that the lists compare.
func ParseAddress(text string) (netip.Addr, error) {
	addr, err := netip.ParseAddr(strings.TrimSpace(text))
	return plain(addr), err
}

func plain(addr netip.Addr) netip.Addr { return addr.Unmap().WithZone("") }
