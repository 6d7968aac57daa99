package cfb8

import (
	"crypto/aes"
	"crypto/cipher"

	"github.com/Tnze/go-mc/net/CFB8"
)

// Key is a connection's secret, which is also the IV of both its streams.
type Key = [aes.BlockSize]byte

// NewDecrypter returns the stream for what a connection receives.
func NewDecrypter(key Key) cipher.Stream { return CFB8.NewCFB8Decrypt(newBlock(key), key[:]) }

func newPortableEncrypter(key Key) cipher.Stream { return CFB8.NewCFB8Encrypt(newBlock(key), key[:]) }

func newBlock(key Key) cipher.Block {
	block, _ := aes.NewCipher(key[:]) // only a wrong length fails
	return block
}
