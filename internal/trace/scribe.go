package trace

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

// scribe is the Recorder's own goroutine.
type scribe struct {
	header    Header
	out       *Writer
	threshold wire.Threshold
	names     Names
	players   []string // in order of joining
	tabs      map[string]TabList
	decoder   packet.Decoder
}

func (s *scribe) writeAll(ticks <-chan recordedTick) error {
	unflushed := 0
	for tick := range ticks {
		err := s.write(tick)
		if len(tick.before)+len(tick.received)+len(tick.sent) > 0 {
			unflushed++
		}
		if err == nil && unflushed >= flushPeriod {
			unflushed, err = 0, s.out.Flush()
		}
		if err != nil {
			return err
		}
	}
	return s.out.Flush()
}

func (s *scribe) write(tick recordedTick) error {
	for _, step := range tick.before {
		err := s.out.Write(step)
		if err != nil {
			return err
		}
	}
	for _, j := range tick.joined {
		s.names.AddPlayer(j.name, j.entity, j.id)
		s.players = append(slices.DeleteFunc(s.players, func(name string) bool { return name == j.name }), j.name)
		s.tabs[j.name] = TabList{}
	}
	step := Step{Expect: map[string][]Packet{}}
	// A command may show players its sender's name, which in a replay is always RCON's.
	if slices.ContainsFunc(tick.before, func(s Step) bool { return s.Command != "" }) {
		step.Ignore = []string{"S02.message"}
	}
	for _, r := range tick.received {
		if r.packet == nil {
			step.Send = append(step.Send, Sent{From: r.from, Frame: r.frame})
			continue
		}
		spelled, err := s.names.Spell(Serverbound, r.packet)
		if err != nil {
			return err
		}
		step.Send = append(step.Send, Sent{From: r.from, Packet: spelled[0]})
	}
	for _, name := range s.players {
		packets, err := s.decode(tick.sent[name])
		reason, kicked := tick.kicked[name]
		if kicked { // nothing else counts in that tick
			packets = []packet.Packet{&packet.Disconnect{Reason: packet.ChatOf(text.Of(reason))}}
		}
		err = cmp.Or(err, s.expect(&step, name, packets))
		if err != nil {
			return fmt.Errorf("a packet for %s: %w", name, err)
		}
	}
	return s.out.Write(step)
}

func (s *scribe) decode(frames []byte) (packets []packet.Packet, err error) {
	if len(frames) == 0 {
		return nil, nil
	}
	r := wire.NewFrameReader(bufio.NewReader(bytes.NewReader(frames)))
	r.Threshold = s.threshold
	for r.Wait() == nil {
		data, err := r.Next()
		if err != nil {
			return nil, err
		}
		p, err := s.decoder.Decode(packet.ServerPlay, data)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(unrepeatable, Clientbound.Kind(p)) {
			packets = append(packets, p)
		}
	}
	return packets, nil
}

func (s *scribe) expect(step *Step, name string, packets []packet.Packet) error {
	for _, p := range packets {
		spelled, err := s.names.Spell(Clientbound, p)
		if err != nil {
			return err
		}
		for _, one := range spelled {
			selected, compared := s.header.Select(step, one)
			if s.tabs[name].Apply(one) && compared {
				step.Expect[name] = append(step.Expect[name], selected)
			}
		}
	}
	return nil
}
