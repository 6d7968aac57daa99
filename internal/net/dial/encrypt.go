package dial

import (
	"bufio"
	"context"
	"crypto/cipher"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"mc47/internal/net/auth"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// Account is what a client needs to join a server in online mode.
type Account struct {
	Sessions    *auth.SessionServer // many accounts may share one
	ID          uuid.UUID
	AccessToken string
}

// answerEncryption tells the session server of this connection, sends the server
// a secret, and turns on the ciphers.
func (c *Conn) answerEncryption(ctx context.Context, request *packet.EncryptionRequest) error {
	if c.Account == nil {
		return ErrOnlineMode
	}
	parsed, _ := x509.ParsePKIXPublicKey(request.PublicKey)
	key, ok := parsed.(*rsa.PublicKey)
	if !ok {
		return wire.MalformedError{Cause: errors.New("logging in: the server's key is not an RSA key")}
	}
	var secret auth.Secret
	_, _ = rand.Read(secret[:]) // it never fails
	response := &packet.EncryptionResponse{Secret: secret[:], Token: request.Token}
	for _, field := range []*[]byte{&response.Secret, &response.Token} {
		sealed, err := rsa.EncryptPKCS1v15(rand.Reader, key, *field) //nolint:staticcheck // the protocol has this padding
		if err != nil {
			return wire.MalformedError{Cause: fmt.Errorf("logging in: %w", err)}
		}
		*field = sealed
	}
	err := c.Account.Sessions.Join(ctx, c.Account.AccessToken, c.Account.ID, secret.Hash(request.ServerID, request.PublicKey))
	if err != nil {
		return fmt.Errorf("logging in: %w", err)
	}
	err = c.Send(response)
	if err != nil {
		return err
	}
	// The server is silent until it has the response, so the old reader holds nothing.
	c.encrypt, c.decrypt = secret.Ciphers()
	c.output = cipher.StreamWriter{S: c.encrypt, W: c.socket}
	c.input = bufio.NewReader(cipher.StreamReader{S: c.decrypt, R: c.socket})
	c.frames = wire.NewFrameReader(c.input)
	return nil
}
