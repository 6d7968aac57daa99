package login

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/subtle"
	"crypto/x509"
	"errors"

	"go.uber.org/zap"

	"mc47/internal/net/auth"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/username"
)

// The sizes are vanilla's.
const (
	keyBits    = 1024
	tokenBytes = 4
)

const (
	unverified    = "Failed to verify username!"
	sessionsDown  = "Authentication servers are down. Please try again later, sorry!"
	emptyServerID = ""
)

// Verifier checks accounts, as vanilla's online mode does.
type Verifier struct {
	key       *rsa.PrivateKey
	publicKey []byte // as X.509 DER
	sessions  *auth.SessionServer
}

// NewVerifier makes a key, for use with the session server at a URL.
func NewVerifier(sessionServer string) (*Verifier, error) {
	key, err := rsa.GenerateKey(rand.Reader, keyBits)
	if err != nil {
		return nil, err
	}
	publicKey, err := x509.MarshalPKIXPublicKey(&key.PublicKey)
	return &Verifier{key, publicKey, auth.NewSessionServer(sessionServer)}, err
}

// verify turns on encryption, and returns the account that is at its other end.
func (f *Verifier) verify(ctx context.Context, v *visitor, name string) (auth.Profile, error) {
	token := randomBytes(tokenBytes)
	v.Out.Add(&packet.EncryptionRequest{ServerID: emptyServerID, PublicKey: f.publicKey, Token: token})
	v.Flush()
	response, err := expect[*packet.EncryptionResponse](v.Conn, packet.ClientLogin)
	if err != nil {
		return auth.Profile{}, err
	}
	secret := auth.Secret(f.decrypt(response.Secret, len(auth.Secret{})))
	v.Encrypt(secret.Ciphers()) // the client already has, so a refusal needs it too
	if subtle.ConstantTimeCompare(f.decrypt(response.Token, tokenBytes), token) != 1 {
		return auth.Profile{}, kick.Unverified.Saying(unverified)
	}

	profile, err := f.sessions.HasJoined(ctx, name, secret.Hash(emptyServerID, f.publicKey))
	switch {
	case err == nil && username.Valid(profile.Name):
		return profile, nil
	case err == nil || errors.Is(err, auth.ErrUnverified):
		return auth.Profile{}, kick.Unverified.Saying(unverified)
	case ctx.Err() == nil:
		v.log.Warn("cannot check an account (setting session-server)", zap.String("player", name), zap.Error(err))
	}
	return auth.Profile{}, kick.SessionServer.Saying(sessionsDown)
}

// decrypt returns random bytes for a bad message. Telling the sender that it was
// bad would let it read other players' secrets, bit by bit.
func (f *Verifier) decrypt(message []byte, size int) []byte {
	plain := randomBytes(size)
	_ = rsa.DecryptPKCS1v15SessionKey(nil, f.key, message, plain) //nolint:staticcheck // the protocol has this padding
	return plain
}

func randomBytes(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.Read(data) // it never fails
	return data
}
