package server

import (
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

const (
	logBacklog  = 4096 // lines
	logSyncWait = time.Second
)

// JSONLog is the log format for machines.
const JSONLog = "json"

// NewLogger returns a logger that never makes its caller wait, since a paused
// terminal or an unread pipe must not stop the game. Sync it before exiting.
func NewLogger(output io.Writer, level, format string) (*zap.Logger, error) {
	least, err := zapcore.ParseLevel(level)
	if err != nil {
		return nil, err
	}
	queue := &logQueue{lines: make(chan logLine, logBacklog)}
	go queue.drain(output, logEncoder(format))
	return zap.New(zapcore.NewCore(logEncoder(format), queue, least)), nil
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

// Replies returns where to write what the console says, which no log level hides.
// Among JSON logs, each reply becomes one of them.
func Replies(output io.Writer, format string) io.Writer {
	if format != JSONLog {
		return output
	}
	return zap.NewStdLog(zap.New(zapcore.NewCore(logEncoder(format), zapcore.AddSync(output), zap.InfoLevel))).Writer()
}

type logQueue struct {
	lines   chan logLine
	dropped atomic.Int64
}

// logLine is text, or a request to say when all before it has been written.
type logLine struct {
	text   []byte
	synced chan struct{}
}

func (q *logQueue) Write(text []byte) (int, error) {
	select {
	case q.lines <- logLine{text: slices.Clone(text)}:
	default:
		q.dropped.Add(1)
	}
	return len(text), nil
}

func (q *logQueue) Sync() error {
	line, limit := logLine{synced: make(chan struct{})}, time.After(logSyncWait)
	for queue := q.lines; ; queue = nil {
		select {
		case queue <- line:
		case <-line.synced:
			return nil
		case <-limit:
			return io.ErrShortWrite
		}
	}
}

func (q *logQueue) drain(output io.Writer, encoder zapcore.Encoder) {
	for line := range q.lines {
		n := q.dropped.Swap(0)
		if n > 0 {
			message := fmt.Sprintf("%d log lines were dropped while the output was blocked", n)
			text, err := encoder.EncodeEntry(zapcore.Entry{Level: zap.WarnLevel, Time: time.Now(), Message: message}, nil)
			if err == nil {
				_, _ = output.Write(text.Bytes())
			}
		}
		if line.synced != nil {
			close(line.synced)
		} else {
			_, _ = io.WriteString(output, harmless(string(line.text))) // there is nowhere else to report a failure
		}
	}
}
