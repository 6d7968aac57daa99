package lockstep

import (
	"errors"
	"fmt"
	"slices"

	"mc47/internal/net/packet"
	"mc47/internal/trace"
)

// contextSteps is how many steps a Failure shows.
const contextSteps = 6

// Replay plays a trace on a fresh server, and stops at the first step that goes
// wrong. Its error is a *Failure.
func (s *Session) Replay(t *trace.Trace) error {
	r := replay{session: s, header: &t.Header, tabLists: map[string]trace.TabList{}}
	err := s.prepare(&t.Header)
	if err != nil {
		return &Failure{Tick: 1, Line: 1, Err: err}
	}
	var history []Played
	tick := 1
	for i := range t.Steps {
		step := &t.Steps[i]
		for range step.Times() {
			played := Played{Step: step, Tick: tick}
			err := r.play(&played)
			history = append(history[max(0, len(history)+1-contextSteps):], played)
			if err != nil {
				return &Failure{Tick: tick, Line: step.Line, Err: err, History: history}
			}
			differences := trace.Compare(step.Expect, played.Got)
			if len(differences) > 0 {
				return &Failure{Tick: tick, Line: step.Line, Differences: differences, History: history}
			}
			tick += step.Ticks()
		}
	}
	return nil
}

// Record plays a trace on a fresh server, and gives its steps back with what the
// server sent as their expectations. A step that repeats becomes one for each time.
// With an error, which is a *Failure, come the steps that were played before it.
func (s *Session) Record(t *trace.Trace) (steps []trace.Step, _ error) {
	r := replay{session: s, header: &t.Header, tabLists: map[string]trace.TabList{}}
	err := s.prepare(&t.Header)
	if err != nil {
		return nil, &Failure{Tick: 1, Line: 1, Err: err}
	}
	tick := 1
	for _, step := range t.Steps {
		times := step.Times()
		step.Repeat = 0
		for range times {
			played := Played{Step: &step, Tick: tick}
			err := r.play(&played)
			if err != nil {
				return steps, &Failure{Tick: tick, Line: step.Line, Err: err, History: []Played{played}}
			}
			recorded := step
			recorded.Expect = played.Got
			steps = append(steps, recorded)
			tick += step.Ticks()
		}
	}
	return steps, nil
}

// prepare leaves the world without mobs, as vanilla's traces assume. A trace with
// settings, such as a recording, assumes nothing but the fresh world that they give.
func (s *Session) prepare(header *trace.Header) error {
	commands := []string{"gamerule doMobSpawning false", "kill @e[type=!Player]"}
	switch {
	case header.Settings["spawn-monsters"] != "":
		return nil
	case len(header.Settings) > 0: // it says nothing of mobs, and so expects none
		commands = commands[:1]
	}
	for _, command := range commands {
		_, err := s.Command(command)
		if err != nil {
			return err
		}
	}
	return nil
}

// replay translates between a trace and a Session.
type replay struct {
	session  *Session
	header   *trace.Header
	names    trace.Names
	tabLists map[string]trace.TabList // by receiver
}

func (r *replay) play(played *Played) (err error) {
	step := played.Step
	switch {
	case step.Command != "":
		played.Reply, err = r.session.Command(step.Command)
	case step.Join != "":
		r.tabLists[step.Join] = trace.TabList{}
		err = r.session.Join(step.Join)
	case step.Leave != "":
		err = r.session.Leave(step.Leave)
	default:
		played.Got = map[string][]trace.Packet{}
		err = r.send(step)
		for i := 0; i < step.Ticks() && err == nil; i++ {
			err = r.tick(step, played.Got)
		}
	}
	return err
}

// send delivers each run of packets from one sender before the next.
func (r *replay) send(step *trace.Step) error {
	for sends := step.Send; len(sends) > 0; {
		from := sends[0].From
		count, err := r.sendRun(sends)
		kickDue := slices.ContainsFunc(step.Expect[from], func(p trace.Packet) bool { return p.Kind == "S40" })
		droppedAsDue := kickDue && errors.Is(err, ErrNotListed)
		if err != nil && !droppedAsDue {
			return err
		}
		sends = sends[count:]
	}
	return nil
}

// sendRun delivers the frame, or the packets from one sender, that sends start with.
func (r *replay) sendRun(sends []trace.Sent) (count int, _ error) {
	from := sends[0].From
	if sends[0].Frame != nil {
		return 1, r.session.SendFrame(from, sends[0].Frame)
	}
	var run []packet.Packet
	for _, sent := range sends {
		if sent.From != from || sent.Frame != nil {
			break
		}
		p, err := r.names.Parse(trace.Serverbound, sent.Packet)
		if err != nil {
			return 0, err
		}
		run = append(run, p)
	}
	return len(run), r.session.Send(from, run...)
}

// tick runs one tick and adds the part of it that is compared to got.
func (r *replay) tick(step *trace.Step, got map[string][]trace.Packet) error {
	receivers := slices.Clone(r.session.players)
	received, err := r.session.Tick()
	if err != nil {
		return err
	}
	// All are named first, as the others hear of a newcomer in the tick that it joins.
	for _, p := range receivers {
		r.names.AddPlayer(p.name, p.entity, p.conn.UUID)
	}
	for _, p := range receivers {
		spelled, err := r.spell(step, p, received[p.name])
		if err != nil {
			return fmt.Errorf("%s got a malformed %w", p.name, err)
		}
		for _, whole := range spelled {
			part, compared := r.header.Select(step, whole)
			if compared {
				got[p.name] = append(got[p.name], part)
			}
		}
	}
	return nil
}

func (r *replay) spell(step *trace.Step, receiver *player, packets []packet.Packet) (all []trace.Packet, _ error) {
	for _, p := range packets {
		if r.isIgnoredChunk(p) {
			continue
		}
		spelled, err := r.names.Spell(trace.Clientbound, p)
		if err != nil {
			return nil, err
		}
		// What else gets through to a kicked player before the close is a race.
		_, isKick := p.(*packet.Disconnect)
		if receiver.kick != nil && !isKick {
			continue
		}
		spelled = slices.DeleteFunc(spelled, func(one trace.Packet) bool { return !r.tabLists[receiver.name].Apply(one) })
		if step.ExpectsHex(receiver.name, trace.Clientbound.Kind(p)) {
			spelled, err = trace.Clientbound.SpellHex(p)
			if err != nil {
				return nil, err
			}
		}
		all = append(all, spelled...)
	}
	return all, nil
}

// isIgnoredChunk spots the packets that are costly to spell, to no purpose.
func (r *replay) isIgnoredChunk(p packet.Packet) bool {
	switch p.(type) {
	case *packet.Chunk, *packet.Chunks:
		return !slices.Contains(r.header.Compare, trace.Clientbound.Kind(p))
	default:
		return false
	}
}
