package inspect

import (
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"mc47/internal/net/kick"
	"mc47/internal/net/login"
	"mc47/internal/play"
	"mc47/internal/timing"
)

// Metrics measures a game for Prometheus. A steady tick allocates nothing here.
// The methods that the clock calls do nothing on a nil Metrics.
type Metrics struct {
	Inspector *Inspector // is told of each tick that is measured

	registry *prometheus.Registry
	game     *play.Game

	ticks                          prometheus.Histogram
	phases                         *prometheus.HistogramVec
	players, entities, chunks      prometheus.Gauge
	skipped                        prometheus.Counter
	rollbacks, refusedHits, waived *prometheus.CounterVec

	byPhase   map[play.Phase]*phase // which does not change
	tickBegan timing.Mark
	mainBegan timing.Mark // the phase in hand of the main realm, or of the whole game
}

// phase sums up a tick's realms and zones.
type phase struct {
	seconds prometheus.Observer
	took    atomic.Int64 // nanoseconds
}

// Watch starts to measure a game and its lobby, before either runs.
func Watch(game *play.Game, lobby *login.Lobby) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry(), game: game, byPhase: map[play.Phase]*phase{}, Inspector: newInspector(game)}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("mc47_", m.registry))
	m.describeGame(add)
	m.describeNetwork(add, lobby)
	m.takeCensus()
	game.EachRealm(m.listenTo)
	return m
}

func (m *Metrics) listenTo(realm *play.Realm) {
	events := &realm.Events
	began := &m.mainBegan
	if realm != m.game.Main() {
		began = new(timing.Mark)
	}
	events.PhaseEnded.On(func(name *play.Phase) { m.endPhase(*name, began) })
	events.RolledBack.On(m.countRollback)
	events.Attacked.On(m.countHit)
	events.RolledBack.On(m.Inspector.noteRollback)
	events.Attacked.On(m.Inspector.noteHit)
	events.Chat.On(m.Inspector.noteChat)
}

func (m *Metrics) countRollback(r *play.Rollback) {
	counters := m.rollbacks
	if r.Waived {
		counters = m.waived
	}
	counters.WithLabelValues(string(r.Rule)).Inc()
}

func (m *Metrics) countHit(h *play.Hit) {
	switch {
	case h.Waived:
		m.waived.WithLabelValues(string(h.Refusal)).Inc()
	case h.Refusal != "":
		m.refusedHits.WithLabelValues(string(h.Refusal)).Inc()
	}
}

func (m *Metrics) describeGame(add promauto.Factory) {
	seconds := []float64{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1}
	m.ticks = add.NewHistogram(prometheus.HistogramOpts{Name: "tick_seconds", Help: "How long ticks took.", Buckets: seconds})
	m.phases = add.NewHistogramVec(
		prometheus.HistogramOpts{Name: "tick_phase_seconds", Help: "How long each phase of a tick took.", Buckets: seconds}, []string{"phase"})
	for _, name := range play.Phases {
		m.byPhase[name] = &phase{seconds: m.phases.WithLabelValues(string(name))}
	}
	m.skipped = add.NewCounter(prometheus.CounterOpts{Name: "ticks_skipped_total", Help: "Ticks given up on while the server was behind."})
	m.players = add.NewGauge(prometheus.GaugeOpts{Name: "players", Help: "Players in the world."})
	m.entities = add.NewGauge(prometheus.GaugeOpts{Name: "entities", Help: "Entities in the world, players included."})
	m.chunks = add.NewGauge(prometheus.GaugeOpts{Name: "chunks", Help: "Chunks in memory."})
	m.rollbacks = add.NewCounterVec(prometheus.CounterOpts{Name: "rollbacks_total", Help: "Moves that were rejected."}, []string{"reason"})
	m.refusedHits = add.NewCounterVec(prometheus.CounterOpts{Name: "refused_hits_total", Help: "Hits on players that were rejected."}, []string{"reason"})
	m.waived = add.NewCounterVec(prometheus.CounterOpts{Name: "waived_total", Help: "Moves and hits that were only reported."}, []string{"reason"})
	add.NewCounterFunc(prometheus.CounterOpts{Name: "save_errors_total", Help: "Writes to the world that failed."},
		func() float64 { return float64(m.game.Save.Failures()) })
}

func (m *Metrics) describeNetwork(add promauto.Factory, lobby *login.Lobby) {
	read := func(n *atomic.Int64) func() float64 { return func() float64 { return float64(n.Load()) } }
	add.NewCounterFunc(prometheus.CounterOpts{Name: "received_bytes_total", Help: "Bytes read on the game port."}, read(&lobby.Meter.In))
	add.NewCounterFunc(prometheus.CounterOpts{Name: "sent_bytes_total", Help: "Bytes written on the game port."}, read(&lobby.Meter.Out))
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "connections", Help: "Open sockets on the game port."},
		func() float64 { return float64(lobby.Connections()) })
	for kind := kick.None + 1; kind < kick.Kinds; kind++ {
		add.NewCounterFunc(prometheus.CounterOpts{
			Name: "kicks_total", Help: "Connections that the server ended.", ConstLabels: prometheus.Labels{"reason": kind.String()},
		}, read(&lobby.Ended[kind]))
	}
}

// BeginTick starts the clock of a tick and of its first phase.
func (m *Metrics) BeginTick() {
	if m != nil {
		m.tickBegan = timing.Now()
		m.mainBegan = m.tickBegan
	}
}

// endPhase runs on the goroutine of the realm whose clock it is given.
func (m *Metrics) endPhase(name play.Phase, began *timing.Mark) {
	now := timing.Now()
	if name != play.PhaseWaiting {
		m.byPhase[name].took.Add(int64(now - *began))
	}
	*began = now
}

// EndTick follows the tick's Flush.
func (m *Metrics) EndTick() {
	if m == nil {
		return
	}
	m.endPhase(play.PhaseFlush, &m.mainBegan)
	for _, p := range m.byPhase {
		p.seconds.Observe(time.Duration(p.took.Swap(0)).Seconds())
	}
	took := time.Duration(m.mainBegan - m.tickBegan)
	m.ticks.Observe(took.Seconds())
	m.takeCensus()
	m.Inspector.endTick(took)
}

// Skipped counts ticks that will never run.
func (m *Metrics) Skipped(ticks int) {
	if m != nil {
		m.skipped.Add(float64(ticks))
	}
}

func (m *Metrics) takeCensus() {
	var players, entities, chunks int
	for _, realm := range m.game.Realms() {
		for _, zone := range realm.Zones() {
			players += len(zone.Level.Players())
			entities += zone.Level.Count()
			chunks += zone.World.LoadedChunks()
		}
	}
	m.players.Set(float64(players))
	m.entities.Set(float64(entities))
	m.chunks.Set(float64(chunks))
}
