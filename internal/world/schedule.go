package world

import (
	"cmp"
	"slices"
	"strconv"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/prefetch"
)

// maxScheduledTicks is how many vanilla runs in one tick.
const maxScheduledTicks = 1000

// tickKey names a cell within its chunk, and a block. It is the same for the block's lit and unlit forms.
type tickKey uint32

// cellTicks is what a chunk has under one key.
type cellTicks struct {
	waiting  *scheduled // may be nil
	imminent bool       // one has been taken for this tick, and has not started
}

type scheduled struct {
	key      tickKey
	pos      geom.BlockPos
	block    block.ID // the form that asked
	due      int64    // the world's age
	priority int
	order    int
	chunk    *loaded
}

func compareTicks(a, b *scheduled) int {
	return cmp.Or(cmp.Compare(a.due, b.due), cmp.Compare(a.priority, b.priority), cmp.Compare(a.order, b.order))
}

// schedule is the ticks that blocks have asked for.
type schedule struct {
	pending timetable
	added   int

	overdue []*scheduled // for which earlier ticks had no room, earliest first
	taken   []*scheduled // for this tick
	spare   []*scheduled // to use again, so that a clock allocates nothing
}

func newSchedule(age int64) schedule {
	return schedule{pending: newTimetable(age)}
}

func (w *World) tickKey(pos geom.BlockPos, id block.ID) tickKey {
	return tickKey(cmp.Or(w.behaviour(id.With(0)).TicksAs, id))<<16 | tickKey(uint16(placeOf(pos)))
}

// Schedule has a block's ScheduledTick called after a delay, if the block is still
// there. Of those due together, the lowest priority runs first, and then the oldest.
// It does nothing while such a tick is waiting, whatever its time.
func (w *World) Schedule(pos geom.BlockPos, id block.ID, delay, priority int) {
	if w.Editable(pos) {
		w.addTick(w.find(pos.Chunk()), pos, id, int64(delay), priority)
	}
}

// Due reports whether a block's scheduled tick is among those that are being run,
// and has yet to start. Such a tick does not keep Schedule from adding another.
func (w *World) Due(pos geom.BlockPos, id block.ID) bool {
	c := w.find(pos.Chunk())
	return c != nil && Holds(pos) && c.ticks[w.tickKey(pos, id)].imminent
}

func (w *World) addTick(c *loaded, pos geom.BlockPos, id block.ID, delay int64, priority int) {
	key := w.tickKey(pos, id)
	before := c.ticks[key]
	if before.waiting != nil {
		return
	}
	if c.ticks == nil {
		c.ticks = map[tickKey]cellTicks{}
	}
	w.schedule.added++
	tick := w.schedule.blank()
	*tick = scheduled{key: key, pos: pos, block: id, due: w.Age + delay, priority: priority, order: w.schedule.added, chunk: c}
	c.ticks[key] = cellTicks{waiting: tick, imminent: before.imminent}
	w.schedule.pending.add(tick)
}

func (s *schedule) blank() *scheduled {
	if len(s.spare) == 0 {
		return &scheduled{}
	}
	last := len(s.spare) - 1
	tick := s.spare[last]
	s.spare = s.spare[:last]
	return tick
}

func (w *World) unpark(c *loaded) {
	for _, tick := range c.parked {
		w.schedule.pending.add(tick)
	}
	c.parked = nil
}

// runScheduledTicks takes all that are due before it runs any, so that one may
// schedule a cell whose turn is still to come.
func (w *World) runScheduledTicks() {
	s := &w.schedule
	w.takeDue()
	for batch := range slices.Chunk(s.taken, probeBatch) {
		probes := make([]probe, 0, probeBatch)
		for _, tick := range batch {
			probes = append(probes, probe{tick.chunk, tick.pos})
		}
		prefetchProbes(probes)
		for _, tick := range batch {
			w.runScheduled(tick)
		}
	}
}

func (w *World) runScheduled(tick *scheduled) {
	c := tick.chunk
	next := c.ticks[tick.key].waiting
	if next == nil {
		delete(c.ticks, tick.key)
	} else {
		c.ticks[tick.key] = cellTicks{waiting: next}
	}
	w.recent = c
	state := w.Block(tick.pos)
	if w.tickKey(tick.pos, state.ID()) == tick.key {
		w.tickBlock(c, w.behaviour(state).ScheduledTick, tick.pos, state)
	}
	tick.chunk = nil // which may unload
	w.schedule.spare = append(w.schedule.spare, tick)
}

// takeDue is vanilla's, but for one thing. Once its limit is reached, a chunk that has
// no ticks overdue still gets a few, so that a machine does not slow the others.
func (w *World) takeDue() {
	s := &w.schedule
	s.taken = s.taken[:0]
	for len(s.overdue) > 0 && len(s.taken) < maxScheduledTicks {
		s.overdue[0].chunk.workload.overdue--
		s.take(s.overdue[0])
		s.overdue[0], s.overdue = nil, s.overdue[1:]
	}
	s.pending.take(w.Age, w.takeOrPutOff)
}

func (w *World) takeOrPutOff(tick *scheduled) {
	s, load := &w.schedule, w.workloadOf(tick.chunk)
	load.dueTicks++
	modest := load.overdue == 0 && load.dueTicks <= modestTicks && len(s.taken) < 4*maxScheduledTicks
	if modest || len(s.taken) < maxScheduledTicks {
		s.take(tick)
		return
	}
	s.overdue = append(s.overdue, tick)
	load.overdue++
	if load.overdue > maxScheduledTicks {
		w.logLag(tick.chunk, tick.pos)
	}
}

func (s *schedule) take(tick *scheduled) {
	switch {
	case tick.chunk.dropped.Load():
	case !tick.chunk.active():
		tick.chunk.parked = append(tick.chunk.parked, tick)
	default:
		tick.chunk.ticks[tick.key] = cellTicks{imminent: true}
		s.taken = append(s.taken, tick)
	}
}

// reviveTicks takes over the saved ticks that the game can run. It leaves those
// of other blocks, and the copies that vanilla saves of neighbours' ticks.
func (w *World) reviveTicks(c *loaded) {
	c.Ticks = slices.DeleteFunc(c.Ticks, func(saved nbt.Compound) bool {
		name, named := nbt.Get[nbt.String](saved, "i")
		number, _ := nbt.Number[int](saved, "i")
		if !named {
			name = nbt.String(strconv.Itoa(number))
		}
		id, _ := block.Named(string(name))
		pos := savedPos(saved)
		if w.Behaviours[id].ScheduledTick == nil || pos.Chunk() != c.Pos || !Holds(pos) {
			return false
		}
		delay, _ := nbt.Number[int64](saved, "t")
		priority, _ := nbt.Number[int](saved, "p")
		w.addTick(c, pos, id, delay, priority)
		c.dirty = true
		return true
	})
}

func (c *loaded) appendWaitingTicks(all []*scheduled) []*scheduled {
	for _, ticks := range c.ticks {
		if ticks.waiting != nil {
			all = append(all, ticks.waiting)
		}
	}
	return all
}

func (w *World) savedTicks(c *loaded) (saved []nbt.Compound) {
	waiting := c.appendWaitingTicks(nil)
	slices.SortFunc(waiting, compareTicks)
	for _, tick := range waiting {
		saved = append(saved, savedTick(tick.pos, tick.block, tick.due-w.Age, tick.priority))
	}
	return saved
}

func savedTick(pos geom.BlockPos, id block.ID, delay int64, priority int) nbt.Compound {
	const fields = 6
	tags := make(nbt.Compound, 0, fields)
	tags.Set("i", nbt.String("minecraft:"+id.With(0).Kind().Name))
	setSavedPos(&tags, pos)
	tags.Set("t", nbt.Int(delay))
	tags.Set("p", nbt.Int(priority))
	return tags
}

// prefetchTicks asks for what taking one of its ticks reads.
func (c *loaded) prefetchTicks() {
	if c != nil {
		c.prefetchHead()
		prefetch.List{prefetch.Of(&c.ticks), prefetch.Of(&c.workload)}.Fetch()
	}
}
