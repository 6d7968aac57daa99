package judge

import (
	"crypto/rsa"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"mc47/internal/net/packet"
)

// firstMark numbers the judge's own keep-alives apart from those in trials.
const firstMark = 1_000_000

// passage is one connection of a round. The echo of a keep-alive shows that the
// client has survived all that came before it.
type passage struct {
	link    *link
	round   round
	careful bool
	marks   int32
}

// run sends the trials, and returns nil if the client survives them.
func (p *passage) run(key *rsa.PrivateKey, trials []trial) *death {
	l := p.link
	err := l.admit(p.round.transport, key)
	if err != nil {
		_ = l.socket.Close()
		return &death{trial: -1, about: "the login", line: l.session.LastLine(), cause: err}
	}
	l.listen()
	defer l.close()
	err = p.ask(l.frames(opening()...))
	if err != nil {
		return &death{trial: -1, about: "the login and S01, S38, S21, S08 and S06", line: l.session.LastLine(), cause: err}
	}
	died := p.deliver(trials)
	if died == nil {
		l.kick("Your client has come through " + p.round.rule + ". Join again if the judge still waits.")
	}
	return died
}

func (p *passage) deliver(trials []trial) *death {
	if p.round.delivery == together {
		return p.sendTogether(trials)
	}
	if p.round.delivery == split {
		died := p.splitEverywhere()
		if died != nil {
			return died
		}
	}
	for i, t := range trials {
		var died *death
		if p.careful {
			died = p.tryCarefully(t)
		} else {
			died = p.try(t, i)
		}
		if died != nil {
			died.trial = i
			return died
		}
	}
	return nil
}

// try sends one trial. If its frame is to be split, the place is taken from a number.
func (p *passage) try(t trial, number int) *death {
	l, out := p.link, p.link.frames(t.before...)
	if p.round.delivery == split {
		// The echo of a keep-alive in front of the first part shows that this has been read alone.
		out = append(out, p.mark()...)
	}
	frame, line := l.frame(t.data)
	about := t.aboutAll()
	if p.round.delivery == split {
		cut := 1 + number%(len(frame)-1)
		about += fmt.Sprintf(", split after byte %d of %d", cut, len(frame))
		err := p.await(append(out, frame[:cut]...))
		if err != nil {
			return diedOf(about, line, err)
		}
		out, frame = nil, frame[cut:]
	}
	return diedOf(about, line, p.ask(slices.Concat(out, frame, l.frames(t.after...))))
}

// tryCarefully tells a trial's own packet from those around it. It asks twice,
// since a client may still echo on its way down.
func (p *passage) tryCarefully(t trial) *death {
	for _, part := range []struct {
		about   string
		packets [][]byte
	}{
		{"what prepares for " + t.about, encodeAll(t.before)},
		{t.about, [][]byte{t.data}},
		{"what clears up after " + t.about, encodeAll(t.after)},
	} {
		for _, data := range part.packets {
			frame, line := p.link.frame(data)
			err := p.ask(frame)
			if err == nil {
				err = p.ask(nil)
			}
			if err != nil {
				return diedOf(part.about, line, err)
			}
		}
	}
	return nil
}

// diedOf returns nil if there is no cause.
func diedOf(about string, line int, cause error) *death {
	if cause == nil {
		return nil
	}
	return &death{about: about, line: line, cause: cause}
}

// splitEverywhere cuts a plain and a compressed frame at each byte, and a long one within its length.
func (p *passage) splitEverywhere() *death {
	const plain, compressed, long, longCuts = 130, 300, 20000, 8
	noise := make([]byte, long)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	for _, data := range [][]byte{[]byte(strings.Repeat("a", plain)), []byte(strings.Repeat("a", compressed)), noise} {
		t := trial{
			about: fmt.Sprintf("S3F plugin message: %d bytes on an unknown channel", len(data)),
			data:  encode(&packet.ServerPayload{Payload: packet.Payload{Channel: "mc47|none", Data: data}}),
		}
		cuts := len(p.round.threshold.AppendFrame(nil, t.data)) - 1
		if len(data) == long {
			cuts = longCuts
		}
		for cut := range cuts {
			died := p.try(t, cut)
			if died != nil {
				died.trial = -1
				return died
			}
		}
	}
	return nil
}

func (p *passage) sendTogether(trials []trial) *death {
	l, first := p.link, p.marks
	var out []byte
	lines := make([]int, len(trials))
	for i, t := range trials {
		before := l.frames(t.before...)
		frame, line := l.frame(t.data)
		out, lines[i] = append(out, slices.Concat(before, frame, l.frames(t.after...), p.mark())...), line
	}
	// The answers have to be taken meanwhile, or both sides could wait for the other to read.
	var writing sync.WaitGroup
	defer writing.Wait()
	writing.Go(func() { _ = l.write(out) }) // the missing echo tells of a failure
	for i, t := range trials {
		err := p.awaitEcho(firstMark + first + int32(i) + 1)
		if err != nil {
			_ = l.socket.Close()
			return &death{trial: i, about: t.aboutAll() + ", or a later one if answers were lost", line: lines[i], cause: err}
		}
	}
	return nil
}

func (p *passage) mark() []byte {
	p.marks++
	return p.link.frames(&packet.KeepAlive{Token: firstMark + p.marks})
}

// ask writes frames and a keep-alive, and waits for its echo.
func (p *passage) ask(frames []byte) error { return p.await(append(frames, p.mark()...)) }

// await writes bytes, and waits for the echo of the last keep-alive.
func (p *passage) await(data []byte) error {
	err := p.link.write(data)
	if err != nil {
		return err
	}
	return p.awaitEcho(firstMark + p.marks)
}

func (p *passage) awaitEcho(token int32) error {
	l := p.link
	late := time.After(l.timeout)
	for {
		select {
		case entry, open := <-l.arrived:
			if !open {
				return l.err
			}
			echo, ok := entry.Packet.(*packet.KeepAlive)
			if ok && echo.Token == token {
				return nil
			}
		case <-late:
			return fmt.Errorf("it gave no answer within %v", l.timeout)
		}
	}
}
