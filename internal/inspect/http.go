// Package inspect lets a host watch a running server: its health, its metrics and
// the inspector page over HTTP, and the stack of a tick that is stuck.
package inspect

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.uber.org/zap"

	"mc47/internal/net/limit"
)

// Bounds on what HTTP clients can hold. Writing has none, since a profile takes as long as was asked.
const (
	maxHeader   = 16 << 10
	readTimeout = 10 * time.Second
	idleTimeout = 2 * time.Minute
)

// Pages returns /healthz and /metrics, and Go's profiler if that is wanted. None
// of them waits for the game, so they answer when it is stuck.
func Pages(metrics *Metrics, watchdog *Watchdog, saveFailure func() error, profiler bool) *http.ServeMux {
	pages := http.NewServeMux()
	pages.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if watchdog.Stuck() {
			http.Error(w, "the game is stuck; the log has its stack", http.StatusServiceUnavailable)
			return
		}
		if saveFailure() != nil {
			http.Error(w, "the server cannot save; the log has the cause", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
	// A compressor costs more memory than all the metrics.
	pages.Handle("GET /metrics", promhttp.HandlerFor(metrics.registry, promhttp.HandlerOpts{DisableCompression: true}))
	if profiler { // without pprof.Cmdline: flags may hold passwords
		pages.HandleFunc("/debug/pprof/", pprof.Index)
		pages.HandleFunc("/debug/pprof/profile", pprof.Profile)
		pages.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
		pages.HandleFunc("/debug/pprof/trace", pprof.Trace)
	}
	return pages
}

// Serve answers on l until ctx ends. It then closes l and every connection, and returns nil.
func Serve(ctx context.Context, l net.Listener, pages http.Handler, log *zap.Logger) error {
	server := &http.Server{
		Handler:        pages,
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    readTimeout,
		IdleTimeout:    idleTimeout,
		ErrorLog:       zap.NewStdLog(limit.Log(log)),
		ConnState:      seating(),
		BaseContext:    func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	err := server.Serve(l)
	if !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// seating bounds a server's connections. Those with a request under way, such as
// an open inspector page, outlast the idle ones.
func seating() func(net.Conn, http.ConnState) {
	var seats limit.Seats
	return func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			seats.Take(conn)
		case http.StateActive, http.StateIdle:
			seats.Use(conn, state == http.StateActive)
		case http.StateHijacked, http.StateClosed:
			seats.Leave(conn)
		}
	}
}
