package server_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/config"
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
		log.Info(strings.Repeat("x", 1000))
	}
	go func() { _, _ = log.Sync(), output.Close() }()
	printed, err := io.ReadAll(unread)
	expect.NoError(t, err)
	expect.Contains(t, "the end of the output", string(printed[len(printed)-2000:]), "log lines were dropped")
}

func TestLogFileIsRotatedAtEachStart(t *testing.T) {
	cfg := config.Default()
	cfg.Dir = t.TempDir()
	run := func(words string, starts bool) {
		out, err := server.NewOutput(io.Discard, cfg)
		expect.NoError(t, err)
		defer out.Close()
		out.Log.Info(words)
		if starts {
			out.OpenFile()
		}
		fmt.Fprintln(out.Replies, "a reply")
	}
	run("first", true)
	run("second", true)
	run("a start that fails", false)
	latest, err := os.ReadFile(filepath.Join(cfg.Dir, "logs", "latest.log"))
	expect.NoError(t, err)
	_, logged, _ := strings.Cut(string(latest), " INFO ")
	expect.Equal(t, "the log file", logged, "second\na reply\n")
	older, _ := filepath.Glob(filepath.Join(cfg.Dir, "logs", "latest-*.gz"))
	expect.Equal(t, "older files", len(older), 1)
}

func TestUnwritableLogFolderIsNamed(t *testing.T) {
	cfg := config.Default()
	cfg.Dir = t.TempDir()
	expect.NoError(t, os.WriteFile(filepath.Join(cfg.Dir, "logs"), nil, 0o600))
	var screen strings.Builder
	out, err := server.NewOutput(&screen, cfg)
	expect.NoError(t, err)
	out.OpenFile()
	out.Close()
	expect.Contains(t, "the screen", screen.String(), "the log will not be kept in a file")
}

func TestJSONLogHoldsRepliesToo(t *testing.T) {
	var output strings.Builder
	out, err := server.NewOutput(&output, config.Config{LogLevel: "warn", LogFormat: server.JSONLog})
	expect.NoError(t, err)
	out.Log.Warn("chat", zap.String("text", "a\n\"b\""))
	fmt.Fprintln(out.Replies, "two\nlines")
	out.Close()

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
