package filledmap

import (
	"maps"
	"math"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/jobs"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
)

const (
	maxReads = 16 // of files, at a time

	// In ticks.
	idleTicks  = 200 // after which a saved map leaves the memory
	retryTicks = 100

	// A save has only 32,768 numbers, so a player may make a burst of maps, and then one in some ticks.
	makingBurst = 64
	makingTicks = 200
)

// Store is the maps of a save. Only its realm's goroutine may use it.
type Store struct {
	save   *save.Save
	shared *world.Shared
	jobs   *jobs.Queue
	log    *zap.Logger

	entries   map[int16]*entry // of every map that exists
	loaded    map[int16]*Map
	last      int16 // the last number given
	savedLast int16
	reads     int
	surveys   surveys
	makers    map[uuid.UUID]int64 // the age at which each has its whole burst again
}

// entry is what stays in memory of a map.
type entry struct {
	area      *Area // nil until its file has been read
	notBefore int64 // the age from which its file may be read
}

// NewStore has the maps of a save's index. It writes them only in Put.
func NewStore(folder *save.Save, index save.MapIndex, shared *world.Shared, queue *jobs.Queue, log *zap.Logger) *Store {
	s := &Store{
		save: folder, shared: shared, jobs: queue, log: log, last: index.Last, savedLast: index.Last,
		entries: map[int16]*entry{}, loaded: map[int16]*Map{}, makers: map[uuid.UUID]int64{},
		surveys: surveys{byChunk: map[surveyKey]*survey{}},
	}
	for _, number := range index.Numbers {
		s.entries[number] = &entry{notBefore: math.MinInt64}
	}
	return s
}

// Exists reports whether a number has data, in memory or on the disk.
func (s *Store) Exists(number int16) bool { return s.entries[number] != nil }

// AreaOf is nil until the map has been in memory.
func (s *Store) AreaOf(number int16) *Area {
	if !s.Exists(number) {
		return nil
	}
	return s.entries[number].area
}

// Get returns a map, or nil while its file is read in the background, and if it has none that can be.
func (s *Store) Get(number int16) *Map {
	m := s.loaded[number]
	if m != nil {
		m.usedAt = s.shared.Age
		return m
	}
	e := s.entries[number]
	if e != nil && e.notBefore <= s.shared.Age && s.reads < maxReads {
		s.read(number, e)
	}
	return nil
}

func (s *Store) read(number int16, e *entry) {
	var err error
	m := newMap(number)
	e.notBefore = math.MaxInt64
	s.reads++
	s.jobs.Await(func() {
		var root nbt.Compound
		root, err = s.save.ReadDat(save.MapFile(number))
		m.load(root)
	}, func() {
		s.reads--
		switch {
		case err == nil:
			s.keep(m)
		case anvil.Passing(err):
			e.notBefore = s.shared.Age + retryTicks
		default:
			s.log.Error("a map cannot be read; it stays blank, and its file is left as it is", zap.Int16("map", number), zap.Error(err))
		}
	})
}

func newMap(number int16) *Map { return &Map{number: number, readers: map[*entity.Player]*reader{}} }

func (s *Store) keep(m *Map) {
	m.usedAt = s.shared.Age
	s.entries[m.number], s.loaded[m.number] = &entry{area: new(m.Area), notBefore: math.MinInt64}, m
}

// nextNumber passes over those that have a file, as maps that were copied in do.
func (s *Store) nextNumber() (number int16, left bool) {
	for s.last < math.MaxInt16 && s.Exists(s.last+1) {
		s.last++
	}
	return s.last + 1, s.last < math.MaxInt16
}

// Refusal says why a player cannot make a map now, or is "".
func (s *Store) Refusal(maker uuid.UUID) string {
	_, left := s.nextNumber()
	switch {
	case !left:
		return "This world has no numbers left for new maps"
	case s.makers[maker]-s.shared.Age > (makingBurst-1)*makingTicks:
		return "You have made many maps; wait a few seconds for the next"
	}
	return ""
}

// Make returns the number of a new, blank map, unless there is a Refusal.
func (s *Store) Make(maker uuid.UUID, area Area) (number int16, made bool) {
	if s.Refusal(maker) != "" {
		return 0, false
	}
	s.makers[maker] = max(s.makers[maker], s.shared.Age) + makingTicks
	s.last, _ = s.nextNumber()
	m := newMap(s.last)
	m.Area, m.unsaved = area, true
	s.keep(m)
	return m.number, true
}

// Put hands the maps that have changed to the save's next commit.
func (s *Store) Put() {
	for number, m := range s.loaded {
		if m.unsaved {
			s.save.PutDat(save.MapFile(number), m.saved())
			m.unsaved = false
		}
	}
	if s.last != s.savedLast {
		s.save.PutLastMap(s.last)
		s.savedLast = s.last
	}
}

// Tick now and then forgets the maps that nobody looks at, and the players who have gone.
func (s *Store) Tick() {
	age := s.shared.Age
	s.surveys.made = 0
	if age%idleTicks != 0 {
		return
	}
	s.surveys.forgetBefore(age - idleTicks)
	maps.DeleteFunc(s.makers, func(_ uuid.UUID, rested int64) bool { return rested <= age })
	maps.DeleteFunc(s.loaded, func(_ int16, m *Map) bool { return !m.unsaved && age-m.usedAt >= idleTicks })
	for _, m := range s.loaded {
		m.dropStaleIcons()
		maps.DeleteFunc(m.readers, func(p *entity.Player, _ *reader) bool { return p.Removed })
	}
}
