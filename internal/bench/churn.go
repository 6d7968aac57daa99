package bench

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	scrapeLimit = 10 * time.Second
	maxMetrics  = 4 << 20
)

// Sample is the server's state at one moment of a churn.
type Sample struct {
	Seconds    Figure `json:"at_s"`
	Players    Figure `json:"players"`
	RSS        Figure `json:"rss_mb"`
	Heap       Figure `json:"heap_mb"`
	Goroutines Figure `json:"goroutines"`
	Chunks     Figure `json:"chunks"`
}

// churn plays the window while bots leave and new ones take their places.
func (s *swarm) churn(ctx context.Context) []Sample {
	var samples []Sample
	if s.PID != 0 || s.Metrics != "" {
		samples = make([]Sample, s.Window/s.Every+1)
	}
	var sampling sync.WaitGroup
	taken := 0
	sampleUpTo := func(elapsed time.Duration) {
		for ; taken < len(samples) && time.Duration(taken)*s.Every <= elapsed; taken++ {
			sample, at := &samples[taken], time.Duration(taken)*s.Every
			sampling.Go(func() { *sample, _ = s.look(ctx, at) }) // a gap does not spoil a long run
		}
	}
	replaced, turn := 0, 0
	s.playWindow(ctx, func(elapsed time.Duration) {
		sampleUpTo(elapsed)
		for tried := 0; tried < s.Bots && float64(replaced) < elapsed.Seconds()*s.Churn; tried++ {
			turn = (turn + 1) % s.Bots
			if s.replace(ctx, turn) {
				replaced++
			}
		}
	})
	sampling.Wait()
	return samples[:taken]
}

// replace gives a bot's place to one with a new name, so that whatever the server keeps by name shows.
func (s *swarm) replace(ctx context.Context, i int) bool {
	old := s.bots[i]
	if old.probe != nil || old.stage != stationed {
		return false
	}
	old.leave()
	s.inStage[dropped]--
	s.bots[i] = s.newBot(old.group)
	s.dial(ctx, s.bots[i])
	return true
}

// look takes a sample. With an error, it lacks the figures of the metrics.
func (o *Options) look(ctx context.Context, elapsed time.Duration) (Sample, error) {
	values, err := scrape(ctx, o.Metrics)
	value := func(name string) Figure {
		if v, known := values[name]; known {
			return Figure(v)
		}
		return unknown
	}
	rss := Figure(readUsage(o.PID).rss)
	if !rss.Known() {
		rss = value("process_resident_memory_bytes")
	}
	return Sample{
		Seconds: Figure(elapsed.Seconds()), Players: value("mc47_players"), Chunks: value("mc47_chunks"),
		RSS: rss / megabyte, Heap: value("go_memstats_heap_inuse_bytes") / megabyte, Goroutines: value("go_goroutines"),
	}, err
}

// scrape reads the series without labels from a page in Prometheus's text format.
func scrape(ctx context.Context, url string) (map[string]float64, error) {
	if url == "" {
		return nil, nil
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	direct := http.Client{Timeout: scrapeLimit, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := direct.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered with status %d", url, response.StatusCode)
	}
	values := map[string]float64{}
	lines := bufio.NewScanner(io.LimitReader(response.Body, maxMetrics))
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		if v, err := strconv.ParseFloat(text, 64); err == nil {
			values[name] = v
		}
	}
	return values, lines.Err()
}
