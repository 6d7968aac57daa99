package packet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/google/uuid"

	"mc47/internal/net/wire"
)

// The packets of the phases before play.
var (
	Handshakes   = newSet(InHandshake, Client, clientHandshakeNames, of[Handshake])
	ClientStatus = newSet(InStatus, Client, clientStatusNames, of[StatusRequest], of[Ping])
	ServerStatus = newSet(InStatus, Server, serverStatusNames, of[StatusResponse], of[Ping])
	ClientLogin  = newSet(InLogin, Client, clientLoginNames, of[LoginStart], of[EncryptionResponse])
	ServerLogin  = newSet(InLogin, Server, serverLoginNames, of[LoginDisconnect], of[EncryptionRequest], of[LoginSuccess], of[SetCompression])
)

// Handshake opens every connection.
type Handshake struct {
	Protocol int32
	Host     string
	Port     uint16
	Next     int32
}

// MaxHost is vanilla's limit on Handshake.Host, in UTF-16 units.
const MaxHost = 255

// The values of Handshake.Next.
const (
	NextStatus = 1
	NextLogin  = 2
)

func (*Handshake) ID() int32 { return 0x00 }
func (p *Handshake) Fields(c *wire.Codec) {
	c.VarInt(&p.Protocol)
	limit := wire.MaxString // proxies forward their data in the host
	if c.Strict() {
		limit = MaxHost
	}
	c.String(&p.Host, limit)
	c.U16(&p.Port)
	c.VarInt(&p.Next)
}

// LoginStart names the player.
type LoginStart struct{ Name string }

func (*LoginStart) ID() int32 { return 0x00 }
func (p *LoginStart) Fields(c *wire.Codec) {
	c.String(&p.Name, MaxNameLength)
	if c.Strict() && strings.TrimFunc(p.Name, isJavaSpace) == "" {
		c.Fail(errors.New("the name is blank"))
	}
}

func isJavaSpace(r rune) bool {
	const notForJava, onlyForJava = "\u0085\u00A0\u2007\u202F", "\x1C\x1D\x1E\x1F"
	return unicode.IsSpace(r) && !strings.ContainsRune(notForJava, r) || strings.ContainsRune(onlyForJava, r)
}

// LoginDisconnect refuses a login.
type LoginDisconnect struct{ Reason Chat }

func (*LoginDisconnect) ID() int32              { return 0x00 }
func (p *LoginDisconnect) Fields(c *wire.Codec) { p.Reason.fields(c) }

// EncryptionRequest is sent by a server in online mode.
type EncryptionRequest struct {
	ServerID         string `trace:"serverId"`
	PublicKey, Token []byte
}

func (*EncryptionRequest) ID() int32 { return 0x01 }
func (p *EncryptionRequest) Fields(c *wire.Codec) {
	c.String(&p.ServerID, 20)
	c.Blob(&p.PublicKey)
	c.Blob(&p.Token)
}

// EncryptionResponse carries the shared secret and the token, under the server's key.
type EncryptionResponse struct{ Secret, Token []byte }

func (*EncryptionResponse) ID() int32 { return 0x01 }
func (p *EncryptionResponse) Fields(c *wire.Codec) {
	c.Blob(&p.Secret)
	c.Blob(&p.Token)
}

// LoginSuccess ends the login.
type LoginSuccess struct{ UUID, Name string }

func (*LoginSuccess) ID() int32 { return 0x02 }
func (p *LoginSuccess) Fields(c *wire.Codec) {
	c.String(&p.UUID, 36)
	if c.Strict() {
		_, err := ParseUUID(p.UUID)
		if err != nil {
			c.Fail(err)
		}
	}
	c.String(&p.Name, MaxNameLength)
}

// ParseUUID reads a UUID as Java does: five hexadecimal numbers of any width, joined by dashes.
func ParseUUID(written string) (id uuid.UUID, _ error) {
	groups := strings.Split(strings.TrimRight(written, "-"), "-")
	var numbers [5]uint64
	valid := len(groups) == len(numbers)
	for i := 0; valid && i < len(numbers); i++ {
		number, err := strconv.ParseUint(groups[i], 16, 63)
		numbers[i], valid = number, err == nil
	}
	if !valid {
		return id, fmt.Errorf("%.60q is not a UUID with dashes", written)
	}
	binary.BigEndian.PutUint64(id[:8], numbers[0]<<32|numbers[1]<<16|numbers[2])
	binary.BigEndian.PutUint64(id[8:], numbers[3]<<48|numbers[4])
	return id, nil
}

// SetCompression changes the framing of all that follows it, in both directions.
type SetCompression struct{ Threshold int32 }

func (*SetCompression) ID() int32              { return 0x03 }
func (p *SetCompression) Fields(c *wire.Codec) { c.VarInt(&p.Threshold) }
