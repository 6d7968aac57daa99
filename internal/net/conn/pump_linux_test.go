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

// newCrowd returns so many clients that ticks read and write their sockets.
func newCrowd(t *testing.T, inbox *conn.Inbox) (crowd []*numberer) {
	for range 2 * conn.CrowdOfSockets {
		n := newNumberer(t, inbox)
		n.send(1) // which hands it to a pump
		n.awaitRead(1)
		crowd = append(crowd, n)
	}
	t.Cleanup(inbox.LeaveTicks)
	return crowd
}

// tick is a tick in which the game does some work.
func tick(inbox *conn.Inbox, work func()) {
	inbox.BeginTick()
	work()
	inbox.EndTick()
}

// lend has ticks work the pumps from now on, however slow this machine is.
func lend(inbox *conn.Inbox) {
	for !inbox.Lent() {
		tick(inbox, func() {})
	}
}

// awaitByte waits until the client has been written one byte.
func (n *numberer) awaitByte() {
	_, err := io.ReadFull(n.client, make([]byte, 1))
	expect.NoError(n.t, err)
}

func TestATickReadsAndWritesACrowd(t *testing.T) {
	var inbox conn.Inbox
	crowd := newCrowd(t, &inbox)
	for sent := 2; sent < 5; sent++ {
		lend(&inbox)
		for _, n := range crowd {
			n.send(1)
		}
		tick(&inbox, func() {
			for _, n := range crowd {
				n.Write([]byte{0})
			}
		})
		for _, n := range crowd {
			n.awaitByte()
			n.tickUntilRead(&inbox)
		}
		taken := inbox.Take()
		for _, n := range crowd {
			n.check(taken)
			expect.Equal(t, "packets taken", n.taken, sent)
		}
	}
}

// tickUntilRead allows for bytes that the kernel had yet to deliver.
func (n *numberer) tickUntilRead(inbox *conn.Inbox) {
	for read, _ := n.Counts(); read < n.sent; read, _ = n.Counts() {
		tick(inbox, runtime.Gosched)
	}
}

func TestACrowdIsServedWithoutTicksOnceTheyEnd(t *testing.T) {
	var inbox conn.Inbox
	n := newCrowd(t, &inbox)[0]
	lend(&inbox)
	inbox.BeginTick()
	n.Write([]byte{0})
	inbox.LeaveTicks() // as after a panic
	n.awaitByte()
	n.send(1)
	n.awaitRead(2)
}

func TestACrowdIsWrittenAndClosedBetweenTicks(t *testing.T) {
	var inbox conn.Inbox
	n := newCrowd(t, &inbox)[0]
	lend(&inbox)
	n.Write([]byte{0})
	n.Close()
	rest, err := io.ReadAll(n.client)
	expect.NoError(t, err)
	expect.Equal(t, "bytes before the end", len(rest), 1)
}

func TestAFirstPingInACrowdLeavesOutTheWaitForTheRead(t *testing.T) {
	var inbox conn.Inbox
	const precision = 100 * time.Microsecond
	for _, n := range newCrowd(t, &inbox) { // the kernel begins to date packets a moment after it is asked to
		lend(&inbox)
		inbox.Take()
		tick(&inbox, func() {
			n.TimeAnswer()
			n.Write([]byte{0})
		})
		n.awaitByte()
		before := time.Now()
		n.send(1)
		after := time.Now()
		n.awaitRead(n.sent)
		answer := inbox.Take()[0]
		if answer.Doubt == 0 && answer.At.After(before.Add(-precision)) && answer.At.Before(after.Add(precision)) {
			return
		}
	}
	t.Error("no answer was dated by its arrival")
}

func TestAnAnswerThatWaitsForTheTickCameWithinItsDoubt(t *testing.T) {
	var inbox conn.Inbox
	for _, n := range newCrowd(t, &inbox) { // any may be read sooner, when a slow tick gives the pumps back
		lend(&inbox)
		tick(&inbox, func() { inbox.Take() })
		before := time.Now()
		n.send(1)
		n.tickUntilRead(&inbox)
		answer := inbox.Take()[0]
		if answer.At.After(before) && answer.At.Add(-answer.Doubt).Before(before) {
			return
		}
	}
	t.Error("no answer's doubt reached back to its arrival")
}

func TestAnAnswerThatWaitsForTheLastTickCameWithinItsDoubt(t *testing.T) {
	var inbox conn.Inbox
	for _, n := range newCrowd(t, &inbox) { // any may be held up within its sweep
		lend(&inbox)
		inbox.BeginTick()
		inbox.Take()
		n.send(1)
		sent := time.Now()
		inbox.LeaveTicks() // as after a tick that took too long
		n.awaitRead(n.sent)
		answer := inbox.Take()[0]
		if answer.At.After(sent) && answer.At.Add(-answer.Doubt).Before(sent) {
			return
		}
	}
	t.Error("no answer's doubt reached back to its arrival")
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
