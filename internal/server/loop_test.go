package server

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/expect"
)

func TestAReplyOutlivesAPanicAndDoesNotWaitForAWreck(t *testing.T) {
	l := &loop{log: zap.NewNop(), wrecked: make(chan struct{})}
	expect.Equal(t, "after a panic", l.await(func() string { panic("a bug") }), "Internal server error")

	chunks := make(chan string)
	defer close(chunks)
	close(l.wrecked)
	expect.Equal(t, "without a game", l.await(func() string { return <-chunks }), "The server has crashed")
}
