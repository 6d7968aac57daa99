package dial

import (
	"context"
	"errors"
	"fmt"

	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// Status is a server's entry in the server list.
type Status = packet.Status

// Query asks a server for its status and pings it, within the context.
func Query(ctx context.Context, addr string) (Status, error) {
	c, err := Open(ctx, addr)
	if err != nil {
		return Status{}, err
	}
	defer func() { _ = c.Close() }()
	return c.Query(ctx)
}

// Query is the function Query on a connection that has sent nothing.
func (c *Conn) Query(ctx context.Context) (status Status, err error) {
	err = c.within(ctx, func() error {
		err := c.Send(c.handshake(packet.NextStatus), &packet.StatusRequest{})
		if err != nil {
			return err
		}
		status, err = c.ReceiveStatus()
		if err != nil {
			return err
		}
		return c.ping()
	})
	return status, err
}

// ReceiveStatus reads the answer to a status request. After it, Receive reads the pong.
func (c *Conn) ReceiveStatus() (Status, error) {
	c.inbound = packet.ServerStatus
	p, err := c.Receive()
	if err != nil {
		return Status{}, fmt.Errorf("asking for the status: %w", err)
	}
	response, ok := p.(*packet.StatusResponse)
	if !ok {
		return Status{}, wire.MalformedError{Cause: fmt.Errorf("the status request was answered with %T", p)}
	}
	status, _ := response.Status() // the decoder has checked it
	if status == nil {
		return Status{}, wire.MalformedError{Cause: errors.New("the status is empty")}
	}
	return *status, nil
}

func (c *Conn) ping() error {
	sent := packet.Ping{Time: packet.Protocol} // any number will do
	err := c.Send(&sent)
	if err != nil {
		return err
	}
	p, err := c.Receive()
	if err != nil {
		return fmt.Errorf("pinging: %w", err)
	}
	pong, ok := p.(*packet.Ping)
	if !ok || *pong != sent {
		return wire.MalformedError{Cause: fmt.Errorf("the ping %+v was answered with %+v", sent, p)}
	}
	return nil
}
