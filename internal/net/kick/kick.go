// Package kick names the reasons for which the server ends a connection.
package kick

// Kind is what a program may know of a reason. The words are for the player alone.
type Kind uint8

// The kinds.
const (
	None Kind = iota // the connection has only ended
	Timeout
	SlowReader
	PacketRate
	ConnectionLimit
	LoginLimit
	BadPacket
	Version
	Unverified
	SessionServer
	Proxy
	Banned
	Whitelist
	Full
	Duplicate
	Flying
	Spam
	Idle
	ServerError
	Other // mostly an operator's own words
)

// Kinds is how many there are.
const Kinds = Other + 1

var labels = [Kinds]string{
	None: "none", Timeout: "timeout", SlowReader: "slow_reader", PacketRate: "packet_rate",
	ConnectionLimit: "connection_limit", LoginLimit: "login_limit", BadPacket: "bad_packet", Version: "version",
	Unverified: "unverified", SessionServer: "session_server", Proxy: "proxy", Banned: "banned",
	Whitelist: "whitelist", Full: "full", Duplicate: "duplicate", Flying: "flying", Spam: "spam",
	Idle: "idle", ServerError: "server_error", Other: "other",
}

// String is the kind's label in metrics.
func (k Kind) String() string { return labels[k] }

// Saying returns a reason of this kind.
func (k Kind) Saying(words string) Reason { return Reason{Kind: k, Words: words} }

// Reason is why a connection is ended. As an error, it is one that the client is told.
type Reason struct {
	Kind  Kind
	Words string
}

func (r Reason) Error() string { return r.Words }
