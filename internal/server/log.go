package server

import (
	"io"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/DeRuina/timberjack"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"mc47/internal/config"
)

// JSONLog is the log format for machines.
const JSONLog = "json"

const (
	maxLogMiB   = 10
	logsKept    = 50
	logFileMode = 0o640 // it has players' addresses
)

// NewLogger returns a logger that never makes its caller wait, since a paused
// terminal or an unread pipe must not stop the game. Sync it before exiting.
func NewLogger(screen io.Writer, level, format string) (*zap.Logger, error) {
	return newLogger(newSpool(screen, format), level, format)
}

func newLogger(output zapcore.WriteSyncer, level, format string) (*zap.Logger, error) {
	least, err := zapcore.ParseLevel(level)
	if err != nil {
		return nil, err
	}
	return zap.New(zapcore.NewCore(logEncoder(format), harmlessWriter{output}, least)), nil
}

// Output is all that a running server says, on the screen and in its log file.
// Writing to it never waits for either.
type Output struct {
	Log *zap.Logger
	// Replies takes what the console says, which no log level hides. Among JSON logs, each reply becomes one of them.
	Replies io.Writer

	file    *spool
	rotated *timberjack.Logger
}

// NewOutput keeps the file's lines back until OpenFile.
func NewOutput(screen io.Writer, cfg config.Config) (*Output, error) {
	file := newSpool(nil, cfg.LogFormat)
	both := zapcore.NewMultiWriteSyncer(newSpool(screen, cfg.LogFormat), file)
	log, err := newLogger(both, cfg.LogLevel, cfg.LogFormat)
	if err != nil {
		return nil, err
	}
	var replies io.Writer = both
	if cfg.LogFormat == JSONLog {
		replies = zap.NewStdLog(zap.New(zapcore.NewCore(logEncoder(JSONLog), both, zap.InfoLevel))).Writer()
	}
	rotated := &timberjack.Logger{
		Filename: filepath.Join(cfg.Dir, "logs", "latest.log"), FileMode: logFileMode,
		MaxSize: maxLogMiB, MaxBackups: logsKept, Compression: "gzip", LocalTime: true,
	}
	return &Output{Log: log, Replies: replies, file: file, rotated: rotated}, nil
}

// OpenFile begins a new logs/latest.log. Call it once the server has started, so
// that a start that fails leaves no folder behind, nor takes a running server's file.
func (o *Output) OpenFile() {
	err := o.rotated.RotateWithReason("start")
	if err != nil {
		o.file.open(io.Discard)
		o.Log.Warn("the log will not be kept in a file", zap.String("file", o.rotated.Filename), zap.Error(err))
		return
	}
	o.file.open(o.rotated)
}

// Close waits a moment for the last lines.
func (o *Output) Close() {
	_ = o.Log.Sync()
	_ = o.rotated.Close() // there is nowhere else to report a failure
}

func logEncoder(format string) zapcore.Encoder {
	layout := zapcore.EncoderConfig{
		TimeKey: "time", LevelKey: "level", MessageKey: "message", StacktraceKey: "stack", ConsoleSeparator: " ",
		EncodeTime:     zapcore.TimeEncoderOfLayout(time.DateTime),
		EncodeLevel:    zapcore.CapitalLevelEncoder,
		EncodeDuration: zapcore.StringDurationEncoder,
	}
	if format != JSONLog {
		return zapcore.NewConsoleEncoder(layout)
	}
	layout.EncodeLevel = zapcore.LowercaseLevelEncoder
	layout.EncodeTime = zapcore.TimeEncoderOfLayout("2006-01-02T15:04:05.000Z07:00")
	return zapcore.NewJSONEncoder(layout)
}

type harmlessWriter struct{ zapcore.WriteSyncer }

func (w harmlessWriter) Write(text []byte) (int, error) {
	_, err := io.WriteString(w.WriteSyncer, Harmless(string(text)))
	return len(text), err
}

// Harmless keeps users' text from steering a terminal.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
