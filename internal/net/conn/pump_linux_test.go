//go:build linux && !portable

package conn_test

import (
	"bytes"
	"crypto/cipher"
	"io"
	"runtime"
	"testing"
	"time"

	"mc47/internal/expect"
	"mc47/internal/net/auth"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

// newCrowd returns so many clients that each pump reads its own once a tick.
func newCrowd(t *testing.T, inbox *conn.Inbox) (crowd []*numberer) {
	for range 2 * conn.CrowdOfSockets * max(1, runtime.GOMAXPROCS(0)/2) {
		n := newNumberer(t, inbox)
		n.send(1) // which hands it to a pump
		n.awaitRead(1)
		crowd = append(crowd, n)
	}
	t.Cleanup(func() { inbox.ExpectTick(time.Time{}) })
	return crowd
}

// call wakes the client's pump, as each tick's flush does, and waits until it has written.
func (n *numberer) call() {
	n.Write([]byte{0})
	_, err := io.ReadFull(n.client, make([]byte, 1))
	expect.NoError(n.t, err)
}

func TestACrowdIsReadWhenTheTickIsDue(t *testing.T) {
	var inbox conn.Inbox
	crowd := newCrowd(t, &inbox)
	for tick := 2; tick < 5; tick++ {
		inbox.ExpectTick(time.Now().Add(10 * time.Millisecond))
		for _, n := range crowd {
			n.call()
			n.send(1)
		}
		for _, n := range crowd {
			n.awaitRead(tick)
		}
		taken := inbox.Take()
		for _, n := range crowd {
			n.check(taken)
			expect.Equal(t, "packets taken", n.taken, tick)
		}
	}
}

func TestAPingInACrowdLeavesOutTheWaitForTheRead(t *testing.T) {
	var inbox conn.Inbox
	n := newCrowd(t, &inbox)[0]
	inbox.ExpectTick(time.Now().Add(time.Hour))
	const precision = 100 * time.Microsecond
	for range 50 { // the kernel begins to date packets a moment after it is asked to
		inbox.Take()
		n.TimeAnswer()
		n.call()
		before := time.Now()
		n.send(1)
		after := time.Now()
		n.awaitRead(n.sent)
		answer := inbox.Take()[0]
		if answer.At.After(before.Add(-precision)) && answer.At.Before(after.Add(precision)) {
			return
		}
	}
	t.Error("no answer was dated by its arrival")
}

func TestEachOfACrowdGetsItsOwnCipherText(t *testing.T) {
	var inbox conn.Inbox
	crowd := newCrowd(t, &inbox)
	decrypters := map[*numberer]cipher.Stream{}
	for i, n := range crowd {
		encrypt, decrypt := auth.Secret{byte(i), byte(i >> 8)}.Ciphers()
		n.Encrypt(encrypt, nil)
		decrypters[n] = decrypt
	}
	for round := range 3 {
		sent := map[*numberer][]byte{}
		for i, n := range crowd {
			for token := range 1 + (i*7+round)%200 {
				n.Out.Add(&packet.KeepAlive{Token: int32(token)})
			}
			sent[n] = bytes.Clone(n.Out.Frames())
			n.Flush()
		}
		for _, n := range crowd {
			got := make([]byte, len(sent[n]))
			_, err := io.ReadFull(n.client, got)
			expect.NoError(t, err)
			decrypters[n].XORKeyStream(got, got)
			expect.Equal(t, "decrypted bytes", string(got), string(sent[n]))
		}
	}
}
