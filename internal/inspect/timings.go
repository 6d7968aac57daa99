package inspect

import (
	"net/http"

	"mc47/internal/timing"
)

const (
	sampledTicks = 100
	timingsRows  = 10
)

// serveTimings answers with the latest sample. A POST starts a new one first.
func (in *Inspector) serveTimings(ask asker) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var report timing.Report
		answered := ask(w, r, func() {
			if r.Method == http.MethodPost {
				in.game.StartTimings(sampledTicks)
			}
			report = in.game.Timings(timingsRows)
		})
		if answered {
			serveJSON(w, report)
		}
	}
}
