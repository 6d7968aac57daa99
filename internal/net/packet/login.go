package packet

import "mc47/internal/net/wire"

// The packets of the phases before play.
var (
	Handshakes   = newSet("handshake", of[Handshake])
	ClientStatus = newSet("status", of[StatusRequest], of[Ping])
	ServerStatus = newSet("status", of[StatusResponse], of[Ping])
	ClientLogin  = newSet("login", of[LoginStart], of[EncryptionResponse])
	ServerLogin  = newSet("login", of[LoginDisconnect], of[EncryptionRequest], of[LoginSuccess], of[SetCompression])
)

// Handshake opens every connection.
type Handshake struct {
	Protocol int32
	Host     string
	Port     uint16
	Next     int32
}

// The values of Handshake.Next.
const (
	NextStatus = 1
	NextLogin  = 2
)

func (*Handshake) ID() int32 { return 0x00 }
func (p *Handshake) Fields(c *wire.Codec) {
	c.VarInt(&p.Protocol)
	c.String(&p.Host, wire.MaxString) // vanilla allows 255, but proxies forward their data in it
	c.U16(&p.Port)
	c.VarInt(&p.Next)
}

// StatusRequest asks for the server list entry.
type StatusRequest struct{}

func (*StatusRequest) ID() int32          { return 0x00 }
func (*StatusRequest) Fields(*wire.Codec) {}

// StatusResponse is the server list entry.
type StatusResponse struct{ JSON string }

func (*StatusResponse) ID() int32              { return 0x00 }
func (p *StatusResponse) Fields(c *wire.Codec) { c.String(&p.JSON, wire.MaxString) }

// Ping is sent by the client and echoed by the server.
type Ping struct{ Time int64 }

func (*Ping) ID() int32              { return 0x01 }
func (p *Ping) Fields(c *wire.Codec) { c.I64(&p.Time) }

// LoginStart names the player.
type LoginStart struct{ Name string }

func (*LoginStart) ID() int32              { return 0x00 }
func (p *LoginStart) Fields(c *wire.Codec) { c.String(&p.Name, MaxNameLength) }

// LoginDisconnect refuses a login.
type LoginDisconnect struct{ Reason Chat }

func (*LoginDisconnect) ID() int32              { return 0x00 }
func (p *LoginDisconnect) Fields(c *wire.Codec) { p.Reason.fields(c) }

// EncryptionRequest is sent by a server in online mode.
type EncryptionRequest struct {
	ServerID         string
	PublicKey, Token []byte
}

func (*EncryptionRequest) ID() int32 { return 0x01 }
func (p *EncryptionRequest) Fields(c *wire.Codec) {
	c.String(&p.ServerID, 20)
	keyField(c, &p.PublicKey)
	keyField(c, &p.Token)
}

// EncryptionResponse carries the shared secret and the token, under the server's key.
type EncryptionResponse struct{ Secret, Token []byte }

func (*EncryptionResponse) ID() int32              { return 0x01 }
func (p *EncryptionResponse) Fields(c *wire.Codec) { keyField(c, &p.Secret); keyField(c, &p.Token) }

func keyField(c *wire.Codec, key *[]byte) { c.Raw(key, c.Length(len(*key), 1024)) }

// LoginSuccess ends the login.
type LoginSuccess struct{ UUID, Name string }

func (*LoginSuccess) ID() int32 { return 0x02 }
func (p *LoginSuccess) Fields(c *wire.Codec) {
	c.String(&p.UUID, 36)
	c.String(&p.Name, MaxNameLength)
}

// SetCompression changes the framing of all that follows it, in both directions.
type SetCompression struct{ Threshold int32 }

func (*SetCompression) ID() int32              { return 0x03 }
func (p *SetCompression) Fields(c *wire.Codec) { c.VarInt(&p.Threshold) }
