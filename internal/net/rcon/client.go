package rcon

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"
)

const (
	runTimeout = time.Minute
	maxPart    = 3 * MaxBody // vanilla splits at 4,096 UTF-16 units, not bytes
	maxReply   = 16 << 20
)

// ErrPassword is Dial's error when the server refuses the password.
var ErrPassword = errors.New("wrong password")

// Client is a logged-in connection. Goroutines may share it.
type Client struct {
	conn net.Conn

	turn   sync.Mutex // held for a whole exchange
	lastID int32
}

// Dial connects and logs in. Once it has returned, ctx has no effect on the Client.
func Dial(ctx context.Context, addr, password string) (*Client, error) {
	ctx, cancel := context.WithTimeout(ctx, loginTimeout)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("connecting to RCON: %w", err)
	}
	c := &Client{conn: conn}
	if err := c.login(ctx, password); err != nil {
		_ = c.Close()
		return nil, fmt.Errorf("logging in to RCON at %s: %w", addr, err)
	}
	return c, nil
}

func (c *Client) login(ctx context.Context, password string) error {
	detach := context.AfterFunc(ctx, func() { _ = c.Close() })
	_, err := c.request(typeLogin, password)
	if !detach() {
		return ctx.Err()
	}
	return err
}

// Run runs a command and returns its whole reply, waiting for up to a minute.
// A failed exchange closes the Client, since a late reply would pass for the next one.
func (c *Client) Run(line string) (string, error) {
	if len(line) > MaxBody {
		return "", fmt.Errorf("an RCON command of %d bytes where %d is the limit", len(line), MaxBody)
	}
	c.turn.Lock()
	defer c.turn.Unlock()
	_ = c.conn.SetDeadline(time.Now().Add(runTimeout))
	first, err := c.request(typeCommand, line)
	reply := first.body
	if err == nil && len(reply) >= minPart {
		reply, err = c.join(first)
	}
	if err != nil {
		_ = c.Close()
		return "", fmt.Errorf("running %q over RCON: %w", line, err)
	}
	return reply, nil
}

// Close ends the connection, and any Run that is waiting.
func (c *Client) Close() error { return c.conn.Close() }

func (c *Client) send(kind int32, body string) (id int32, err error) {
	c.lastID++
	_, err = c.conn.Write(packet{c.lastID, kind, body}.append(nil))
	return c.lastID, err
}

// request returns the first packet of the answer.
func (c *Client) request(kind int32, body string) (packet, error) {
	id, err := c.send(kind, body)
	if err != nil {
		return packet{}, err
	}
	answer, err := readPacket(c.conn, maxPart)
	switch {
	case err != nil:
		return packet{}, err
	case answer.id == refusedID:
		return packet{}, ErrPassword
	case answer.id != id:
		return packet{}, fmt.Errorf("%w: it answers request %d, not %d", errMalformed, answer.id, id)
	}
	return answer, nil
}

// join reads the rest of a reply. Nothing marks its last part, so join sends a request of no
// known type and reads up to the answer. It cannot go out with the command: vanilla hangs up
// on two packets in one read.
func (c *Client) join(first packet) (string, error) {
	if _, err := c.send(typeReply, ""); err != nil {
		return "", err
	}
	var reply strings.Builder
	for part := first; part.id == first.id; {
		reply.WriteString(part.body)
		if reply.Len() > maxReply {
			return "", fmt.Errorf("a reply of over %d bytes", maxReply)
		}
		var err error
		part, err = readPacket(c.conn, maxPart)
		if err != nil {
			return "", err
		}
	}
	return reply.String(), nil
}
