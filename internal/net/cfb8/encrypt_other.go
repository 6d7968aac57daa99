//go:build !amd64 || portable

package cfb8

import "crypto/cipher"

// NewEncrypter returns the stream for what a connection sends.
func NewEncrypter(key Key) cipher.Stream { return newPortableEncrypter(key) }

// Group encrypts one stream after another on this processor.
type Group struct{}

// Add encrypts data in place.
func (*Group) Add(s cipher.Stream, data []byte) { s.XORKeyStream(data, data) }

// Run has nothing left to do.
func (*Group) Run() {}
