package login

import (
	"context"
	"errors"
	"fmt"

	"github.com/Tnze/go-mc/offline"
	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/net/auth"
	"mc47/internal/net/conn"
	"mc47/internal/net/kick"
	"mc47/internal/net/limit"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/username"
)

// maxHost is vanilla's limit on a handshake's host. Only a proxy may pass it.
const maxHost = 255

// Request is a player at the door. The game answers it with BeginPlay or Kick.
type Request struct {
	Conn       *conn.Conn
	Name       string
	UUID       uuid.UUID
	Properties []packet.Property // for the tab list: its skin and cape
	Local      bool              // the client runs on this machine
}

// greet reads a connection for as long as it lives.
func (l *Lobby) greet(ctx context.Context, v *visitor) error {
	defer v.Contain()
	err := l.converse(ctx, v)
	reason, refused := errors.AsType[kick.Reason](err)
	if refused {
		l.mu.Lock()
		l.turnAway(v, reason)
		l.mu.Unlock()
	}
	if reason.Kind == kick.Version {
		v.logOtherVersion(reason)
	}
	return err
}

// logOtherVersion names a player who was refused for its handshake, which vanilla answers before
// the name has come. In every version, the next packet begins with the name.
func (v *visitor) logOtherVersion(reason kick.Reason) {
	data, _ := v.ReadFrame() // the kick has set a deadline
	var id int32
	var start packet.LoginStart
	fields := wire.Reader(data)
	fields.VarInt(&id)
	start.Fields(&fields)
	if fields.Err() == nil && id == start.ID() {
		v.log.Info("refused a player of another version", zap.String("player", start.Name),
			zap.Stringer("address", v.RemoteAddr()), zap.String("reason", reason.Words))
	}
}

func (l *Lobby) converse(ctx context.Context, v *visitor) error {
	if err := l.readProxyHeader(v); err != nil {
		return err
	}
	first, err := v.FirstBytes()
	if err != nil {
		return err
	}
	if reply, ok := legacyReply(first, l.status.Load()); ok {
		v.Write(reply)
		return nil
	}
	if l.options.Forwarding {
		v.SetLimit(maxForwardedHandshake)
	}
	hello, err := expect[*packet.Handshake](v.Conn, packet.Handshakes)
	if err != nil {
		return err
	}
	if err := l.checkHost(hello.Host); err != nil {
		return err
	}
	switch hello.Next {
	case packet.NextStatus:
		v.Enter(conn.Status)
		return l.answerStatus(v.Conn)
	case packet.NextLogin:
		v.Enter(conn.Login)
		return l.logIn(ctx, v, hello)
	}
	return wire.MalformedError{Cause: fmt.Errorf("a handshake that asks for state %d", hello.Next)}
}

func (l *Lobby) checkHost(host string) error {
	switch length := wire.UTF16Len(host); {
	case l.options.Forwarding:
	case len(hostFields(host)) >= forwardedFields:
		return kick.Proxy.Saying(forwardingIsOff)
	case length > maxHost:
		return wire.MalformedError{Cause: fmt.Errorf("a host of %d characters where %d is the limit", length, maxHost)}
	}
	return nil
}

var errOutOfTurn = wire.MalformedError{Cause: errors.New("it came out of turn")}

func expect[P packet.Packet](c *conn.Conn, set *packet.Set) (P, error) {
	p, err := c.Read(set)
	wanted, ok := p.(P)
	if err == nil && !ok {
		err = errOutOfTurn
	}
	return wanted, err
}

func (l *Lobby) logIn(ctx context.Context, v *visitor, hello *packet.Handshake) error {
	switch {
	case hello.Protocol > packet.Protocol:
		return kick.Version.Saying("Outdated server! I'm still on " + packet.Version)
	case hello.Protocol < packet.Protocol:
		return kick.Version.Saying("Outdated client! Please use " + packet.Version)
	}
	name, err := readName(v.Conn)
	if err != nil {
		return err
	}
	var profile auth.Profile
	if l.options.Forwarding {
		profile, err = l.identifyForwarded(v, hello.Host, name)
	} else {
		profile, err = l.identify(ctx, v, hello.Host, name)
	}
	if err != nil {
		return err
	}
	local := v.fromThisMachine(hostFields(hello.Host)[0])
	l.request(v, Request{Conn: v.Conn, Name: profile.Name, UUID: profile.ID, Properties: textures(profile), Local: local})
	return l.Inbox.Fill(v.Conn)
}

// identify learns who a client is from the client, and in online mode from the session server.
func (l *Lobby) identify(ctx context.Context, v *visitor, host, name string) (auth.Profile, error) {
	verifier := l.options.Verifier
	if verifier == nil {
		err := l.checkPeer(v, hostFields(host)[0])
		if err != nil {
			return auth.Profile{}, err
		}
	}
	err := l.attemptLogin(v, func() bool { return true })
	if err != nil {
		return auth.Profile{}, err
	}
	err = checkName(name)
	if err != nil {
		return auth.Profile{}, err
	}
	if verifier != nil {
		return verifier.verify(ctx, v, name)
	}
	return auth.Profile{ID: offline.NameToUUID(name), Name: name}, nil
}

// checkPeer keeps strangers out while anyone can claim any name.
func (l *Lobby) checkPeer(v *visitor, host string) error {
	const (
		rule   = "This server does not verify names, so only players on its own network may join. "
		remedy = " Its host can allow others with the setting online-mode, allowed-peers or allow-public-peers."
	)
	switch {
	case !l.options.Peers.AllowsAddress(limit.IP(v.RemoteAddr())):
		return kick.Unverified.Saying(rule + "Your address is not local." + remedy)
	case !l.options.Peers.AllowsHost(host):
		return kick.Unverified.Saying(rule + fmt.Sprintf("You came by way of %.80q, which is not local.", host) + remedy)
	}
	return nil
}

// readName comes before any refusal, so that the log can say who was refused.
func readName(c *conn.Conn) (string, error) {
	start, err := expect[*packet.LoginStart](c, packet.ClientLogin)
	if err != nil {
		return "", err
	}
	c.SetName(start.Name)
	return start.Name, nil
}

func checkName(name string) error {
	if !username.Valid(name) {
		return kick.BadPacket.Saying("A name must have 1 to 16 visible characters, without spaces or colour codes, and cannot be a selector such as @a")
	}
	return nil
}

// textures picks the one property that clients use. The others may be secrets.
func textures(profile auth.Profile) []packet.Property {
	for _, p := range profile.Properties {
		if p.Name == "textures" {
			return []packet.Property{{Name: p.Name, Value: p.Value, Signed: p.Signature != "", Signature: p.Signature}}
		}
	}
	return nil
}
