package inspect

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"mc47/internal/timing"
)

const (
	// stuckBrowser is how long one frame may take to write.
	stuckBrowser = 10 * time.Second
	// After a heartbeat without a tick a stream sends waiting, an event with no data.
	// By that a page tells a frozen game from a cut link.
	heartbeat = time.Second
	waiting   = "event: waiting\ndata\n\n"
)

//go:embed page
var pageFiles embed.FS

// Offer adds the inspector to some pages. With no token, only this machine may look.
// between runs work on the game's goroutine, and reports whether it did.
func (in *Inspector) Offer(pages *http.ServeMux, token string, between func(work func()) bool) {
	pages.Handle("GET /{$}", guard(token, http.HandlerFunc(serveFile)))
	pages.Handle("GET /inspector/{file}", guard(token, http.HandlerFunc(serveFile)))
	pages.Handle("GET /inspector/frames", guard(token, http.HandlerFunc(in.serveFrames)))
	pages.Handle("GET /inspector/history", guard(token, http.HandlerFunc(in.serveHistory)))
	ask := inTurn(between)
	pages.Handle("GET /inspector/present", guard(token, in.servePresent(ask)))
	pages.Handle("GET /inspector/timings", guard(token, in.serveTimings(ask)))
	pages.Handle("POST /inspector/timings", guard(token, in.serveTimings(ask)))
}

func serveFile(w http.ResponseWriter, r *http.Request) {
	http.ServeFileFS(w, r, pageFiles, "page/"+cmp.Or(r.PathValue("file"), "index.html"))
}

// serveFrames sends server-sent events until the browser leaves or stops reading.
// All encoding happens here, and none on the game's goroutine.
func (in *Inspector) serveFrames(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // for nginx
	if r.Method == http.MethodHead {
		return
	}
	s := newStream(pairOf(r))
	if !in.open(s) {
		http.Error(w, fmt.Sprintf("the inspector is open in %d places already", maxStreams), http.StatusServiceUnavailable)
		return
	}
	defer in.close(s)
	response := http.NewResponseController(w)
	quiet := time.NewTimer(heartbeat)
	defer quiet.Stop()
	for response.Flush() == nil {
		message := waiting
		select {
		case <-r.Context().Done():
			return
		case <-quiet.C:
		case f := <-s.frames:
			data, err := json.Marshal(f)
			if err != nil {
				return
			}
			message = "data: " + string(data) + "\n\n"
		}
		quiet.Reset(heartbeat)
		if response.SetWriteDeadline(time.Now().Add(stuckBrowser)) != nil {
			return
		}
		_, _ = io.WriteString(w, message) // Flush tells of a failure
	}
}

func (in *Inspector) serveHistory(w http.ResponseWriter, _ *http.Request) {
	serveJSON(w, in.history.report())
}

// An asker runs work between two ticks, also while the game is frozen. If it reports false, it has dealt with the request.
type asker func(w http.ResponseWriter, r *http.Request, work func()) (answered bool)

func inTurn(between func(work func()) bool) asker {
	turn := make(chan struct{}, 1) // a stuck game holds up one request; the others can give up
	return func(w http.ResponseWriter, r *http.Request, work func()) bool {
		select {
		case <-r.Context().Done():
			return false
		case turn <- struct{}{}:
		}
		answered := between(work)
		<-turn
		if !answered {
			http.Error(w, "the server is stopping", http.StatusServiceUnavailable)
		}
		return answered
	}
}

// servePresent answers with one frame.
func (in *Inspector) servePresent(ask asker) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		subject, viewer := pairOf(r)
		var f frame
		answered := ask(w, r, func() { f = in.present(subject, viewer) })
		if answered {
			serveJSON(w, f)
		}
	}
}

func pairOf(r *http.Request) (subject, viewer string) {
	query := r.URL.Query()
	return query.Get("subject"), query.Get("viewer")
}

func serveJSON[T frame | report | timing.Report](w http.ResponseWriter, body T) {
	w.Header().Set("Content-Type", "application/json")
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(stuckBrowser))
	_ = json.NewEncoder(w).Encode(body) // it fails only if the browser has left
}
