package judge

import (
	"bytes"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/client"
	"mc47/internal/net/auth"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

const status = `{"description":"mc47 conform client: join to be judged","players":{"max":1,"online":0},` +
	`"version":{"name":"` + packet.Version + `","protocol":47}}`

var (
	errPing    = errors.New("it was a ping")
	errIllegal = errors.New("it sent a packet for which vanilla ends the connection")
)

// refusal is a login that is turned down, in vanilla's words.
type refusal string

func (r refusal) Error() string { return string(r) }

// transport is how a connection carries its packets.
type transport struct {
	threshold wire.Threshold
	encrypted bool
}

// greet reads a connection as far as its Login Start. It answers a ping, and then fails with errPing.
func (l *link) greet() error {
	_ = l.socket.SetReadDeadline(time.Now().Add(l.timeout)) // a closed socket shows in the read
	err := l.fill()
	if err != nil {
		return err
	}
	legacyPing := []byte{0xFE, 0x01, 0xFA}
	if bytes.HasPrefix(legacyPing, l.unread) || bytes.HasPrefix(l.unread, legacyPing) {
		return errPing
	}
	entry, err := l.next()
	if err != nil {
		return err
	}
	hello, ok := entry.Packet.(*packet.Handshake)
	switch {
	case ok && hello.Next == packet.NextStatus:
		return l.answerPing()
	case !ok || hello.Next != packet.NextLogin:
		return errIllegal
	case hello.Protocol > packet.Protocol:
		return refusal("Outdated server! I'm still on " + packet.Version)
	case hello.Protocol < packet.Protocol:
		return refusal("Outdated client! Please use " + packet.Version)
	}
	start, err := read[*packet.LoginStart](l)
	if err != nil {
		return err
	}
	l.name = start.Name
	if len(l.unread) > 0 { // nothing is due until the server has answered
		_, err = read[*packet.LoginStart](l)
	}
	return err
}

// read takes a packet before play. The watcher objects to any but the one that is due.
func read[P packet.Packet](l *link) (P, error) {
	entry, err := l.next()
	p, ok := entry.Packet.(P)
	if err == nil && (!ok || len(entry.Findings) > 0) {
		err = errIllegal
	}
	return p, err
}

func (l *link) answerPing() error {
	for {
		p, err := read[packet.Packet](l)
		if err != nil {
			return err
		}
		ping, isPing := p.(*packet.Ping)
		if isPing {
			_ = l.send(ping) // a ping need not wait for its answer
			return errPing
		}
		_ = l.send(&packet.StatusResponse{JSON: status})
	}
}

// refuse ends a connection that is logging in.
func (l *link) refuse(words string) {
	_ = l.send(&packet.LoginDisconnect{Reason: packet.ChatOf(text.Of(words))}) // it may have gone
	l.hangUp()
	_, _ = io.Copy(io.Discard, l.socket) // any end will do
}

// admit ends the login. No account is checked: there is nothing here that a false name could take.
func (l *link) admit(how transport, key *rsa.PrivateKey) error {
	// Vanilla answers in its next tick. Bots count on that, and miss an S01 that comes at once.
	time.Sleep(client.TickLength)
	if how.encrypted {
		err := l.exchangeSecret(key)
		if err != nil {
			return err
		}
	}
	var packets []packet.Packet
	if how.threshold != wire.Uncompressed {
		packets = append(packets, &packet.SetCompression{Threshold: int32(how.threshold)})
	}
	packets = append(packets, &packet.LoginSuccess{UUID: offline.NameToUUID(l.name).String(), Name: l.name})
	return l.send(packets...)
}

func (l *link) exchangeSecret(key *rsa.PrivateKey) error {
	publicKey, err := x509.MarshalPKIXPublicKey(&key.PublicKey)
	if err != nil {
		return err
	}
	const tokenBytes = 4
	err = l.send(&packet.EncryptionRequest{PublicKey: publicKey, Token: []byte(rand.Text()[:tokenBytes])})
	if err != nil {
		return err
	}
	_ = l.socket.SetReadDeadline(time.Now().Add(l.timeout)) // a closed socket shows in the read
	response, err := read[*packet.EncryptionResponse](l)
	if err != nil {
		return err
	}
	secret, _ := rsa.DecryptPKCS1v15(nil, key, response.Secret) //nolint:staticcheck // the protocol has this padding; the watcher has tried it
	if len(secret) != len(auth.Secret{}) {
		return fmt.Errorf("its secret has %d bytes, where %d are due", len(secret), len(auth.Secret{}))
	}
	l.encrypt(auth.Secret(secret).Ciphers())
	return nil
}
