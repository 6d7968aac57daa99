// Package auth is what both ends of an online-mode login need: the ciphers, and
// the session server that vouches for an account.
package auth

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha1"
	"math/big"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/net/cfb8"
)

// Secret is the key that a client chooses for its connection.
type Secret [aes.BlockSize]byte

// Ciphers returns the streams for the two directions. The secret is also their IV.
func (s Secret) Ciphers() (encrypt, decrypt cipher.Stream) {
	return cfb8.NewEncrypter(s), cfb8.NewDecrypter(s)
}

// Hash names a connection to the session server.
func (s Secret) Hash(serverID string, publicKey []byte) string {
	return digest(slices.Concat([]byte(serverID), s[:], publicKey))
}

// digest prints a SHA-1 as Java prints a signed big integer.
func digest(data []byte) string {
	sum := sha1.Sum(data)
	n := new(big.Int).SetBytes(sum[:])
	if n.Bit(8*sha1.Size-1) == 1 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), 8*sha1.Size))
	}
	return n.Text(16)
}

// Profile is an account, as session servers and proxies spell it in JSON.
type Profile struct {
	ID         uuid.UUID  `json:"id"`
	Name       string     `json:"name"`
	Properties []Property `json:"properties"`
}

// Property is part of a profile, such as its skin.
type Property struct {
	Name      string `json:"name"`
	Value     string `json:"value"`
	Signature string `json:"signature,omitempty"`
}
