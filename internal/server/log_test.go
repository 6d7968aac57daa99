package server_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/expect"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

func TestLogKeepsUsersTextOnOneLine(t *testing.T) {
	var output strings.Builder
	log, err := server.NewLogger(&output, "info", "text")
	expect.NoError(t, err)
	log.Debug("hidden")
	log.Info("chat", zap.String("text", "a\nb\x1b[2J"))
	expect.NoError(t, log.Sync())
	_, line, _ := strings.Cut(output.String(), " INFO ")
	expect.Equal(t, "the line", line, `chat {"text": "a\nb\u001b[2J"}`+"\n")
	expect.Equal(t, "lines", strings.Count(output.String(), "\n"), 1)
}

func TestBlockedLogDropsLinesAndSaysSo(t *testing.T) {
	unread, output := io.Pipe()
	defer unread.Close()
	log, err := server.NewLogger(output, "info", "text")
	expect.NoError(t, err)
	for range 5000 {
		log.Info("line")
	}
	lines, first := bufio.NewScanner(unread), ""
	for range 2 {
		lines.Scan()
		first += lines.Text()
	}
	expect.Contains(t, "the start of the output", first, "log lines were dropped")
}

func TestJSONLogHoldsRepliesToo(t *testing.T) {
	var output strings.Builder
	log, err := server.NewLogger(&output, "warn", server.JSONLog)
	expect.NoError(t, err)
	log.Warn("chat", zap.String("text", "a\n\"b\""))
	expect.NoError(t, log.Sync())
	fmt.Fprintln(server.Replies(&output, server.JSONLog), "two\nlines")

	type entry struct{ Level, Message, Text string }
	var entries []entry
	for line := range strings.Lines(output.String()) {
		var e entry
		expect.NoError(t, json.Unmarshal([]byte(line), &e))
		entries = append(entries, e)
	}
	expect.Equal(t, "the entries", entries, []entry{{"warn", "chat", "a\n\"b\""}, {"info", "two\nlines", ""}})
}

func TestLogTellsANewWorldFromAnOldOne(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Restart()
	for _, message := range []string{"created a new world", "opened the world"} {
		expect.Equal(t, message, env.Logs.FilterMessage(message).Len(), 1)
	}
}
