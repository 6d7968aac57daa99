package dial

import (
	"context"
	"errors"
	"fmt"

	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// ErrOnlineMode means that the server asked for an account, and there is none.
var ErrOnlineMode = errors.New("the server is in online mode and admits only Mojang accounts")

// RefusedError is a login that the server turned down.
type RefusedError struct {
	Reason string // as plain text
}

func (e RefusedError) Error() string {
	return fmt.Sprintf("the server refused the login: %q", e.Reason)
}

// Join connects and logs in, within the context. The next packet received is
// the first of play.
func Join(ctx context.Context, addr, name string) (*Conn, error) { return JoinAs(ctx, addr, name, nil) }

// JoinAs is Join with an account, which is used if the server is in online mode.
func JoinAs(ctx context.Context, addr, name string, account *Account) (*Conn, error) {
	c, err := Open(ctx, addr)
	if err != nil {
		return nil, err
	}
	c.Account = account
	err = c.LogIn(ctx, name)
	if err != nil {
		_ = c.Close()
		return nil, err
	}
	return c, nil
}

// LogIn is StartLogin and FinishLogin, within the context.
func (c *Conn) LogIn(ctx context.Context, name string) error {
	return c.within(ctx, func() error {
		err := c.StartLogin(name)
		if err != nil {
			return err
		}
		return c.finishLogin(ctx)
	})
}

// StartLogin sends the handshake and Login Start, and waits for nothing.
func (c *Conn) StartLogin(name string) error {
	return c.Send(c.handshake(packet.NextLogin), &packet.LoginStart{Name: name})
}

// FinishLogin reads the answers to Login Start, up to the start of play.
func (c *Conn) FinishLogin() error { return c.finishLogin(context.Background()) }

func (c *Conn) finishLogin(ctx context.Context) error {
	for {
		p, err := c.Receive()
		if err != nil {
			return fmt.Errorf("logging in: %w", err)
		}
		switch p := p.(type) {
		case *packet.LoginDisconnect:
			return RefusedError{Reason: PlainText(p.Reason)}
		case *packet.EncryptionRequest:
			err := c.answerEncryption(ctx, p)
			if err != nil {
				return err
			}
		case *packet.SetCompression:
			c.frames.Threshold = wire.Threshold(p.Threshold)
			c.threshold.Store(p.Threshold)
		case *packet.LoginSuccess:
			c.UUID, _ = packet.ParseUUID(p.UUID) // the decoder has checked it
			c.inbound = packet.ServerPlay
			return nil
		}
	}
}
