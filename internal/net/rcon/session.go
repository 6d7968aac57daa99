package rcon

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"go.uber.org/zap"

	"mc47/internal/net/limit"
)

const (
	loginTimeout  = 10 * time.Second
	writeTimeout  = 5 * time.Second
	lingerTimeout = 100 * time.Millisecond
)

// session is the server's side of one connection.
type session struct {
	conn     net.Conn
	password string
	guesses  *limit.Rate
	seats    *limit.Seats
	run      func(line string) string
	log      *zap.Logger
	peer     zap.Field
}

func (s session) serve(ctx context.Context) {
	defer s.close()
	defer s.contain()
	_ = s.conn.SetReadDeadline(time.Now().Add(loginTimeout))
	// Only reading is interrupted, so that the reply to "stop" still goes out.
	defer context.AfterFunc(ctx, func() { _ = s.conn.SetReadDeadline(time.Now()) })()

	err := s.converse(ctx)
	if ctx.Err() == nil && !errors.Is(err, io.EOF) {
		s.log.Warn("RCON client dropped", s.peer, zap.Error(err))
	}
}

// contain makes a panic cost this connection and no more.
func (s session) contain() {
	cause := recover()
	if cause != nil {
		s.log.Error("an RCON session failed", s.peer, zap.Any("cause", cause), zap.Stack("stack"))
	}
}

func (s session) converse(ctx context.Context) error {
	loggedIn := false
	for ctx.Err() == nil {
		request, err := readPacket(s.conn, MaxBody)
		switch {
		case err != nil && !loggedIn:
			return fmt.Errorf("before logging in: %w", err)
		case err != nil:
			return err
		case request.kind == typeLogin:
			err, loggedIn = s.login(request), true
		case !loggedIn:
			return s.refuse("a request before logging in")
		case request.kind == typeCommand:
			s.seats.Use(s.conn, true)
			err = s.write(appendReply(nil, request.id, s.run(request.body)))
		default:
			// Vanilla's words. Clients provoke them to find the end of a split reply.
			err = s.write(appendReply(nil, request.id, fmt.Sprintf("Unknown request %x", uint32(request.kind))))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s session) login(request packet) error {
	// Comparing digests hides the password's length too.
	got, want := sha256.Sum256([]byte(request.body)), sha256.Sum256([]byte(s.password))
	wrong := subtle.ConstantTimeCompare(got[:], want[:]) != 1
	// An address that has guessed too often is refused even the right password.
	if ip := limit.IP(s.conn.RemoteAddr()); limited(ip) && !s.guesses.Attempt(ip, func() bool { return wrong }) {
		return s.refuse("too many wrong passwords from this address; it may try once a minute")
	}
	if wrong {
		return s.refuse("wrong password")
	}
	_ = s.conn.SetReadDeadline(time.Time{})
	s.seats.Use(s.conn, true)
	s.log.Debug("RCON client logged in", s.peer)
	return s.write(packet{id: request.id, kind: typeLoginReply}.append(nil))
}

// refuse ends the session, where vanilla would let the client guess on.
func (s session) refuse(reason string) error {
	_ = s.write(packet{id: refusedID, kind: typeLoginReply}.append(nil))
	return errors.New(reason)
}

func (s session) write(data []byte) error {
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	_, err := s.conn.Write(data)
	return err
}

// close first drains the socket: closing it with unread bytes resets it, which can lose the last reply.
func (s session) close() {
	if tcp, ok := s.conn.(*net.TCPConn); ok && tcp.CloseWrite() == nil {
		_ = tcp.SetReadDeadline(time.Now().Add(lingerTimeout))
		_, _ = io.Copy(io.Discard, tcp)
	}
	_ = s.conn.Close()
}
