package lockstep_test

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/lockstep"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/trace"
)

const runner, other = trace.CourseRunner, trace.CourseOther

func readCourse(t *testing.T, file string) *trace.Course {
	t.Helper()
	c, err := trace.ReadCourseFile(golden.Client, file)
	expect.NoError(t, err)
	return c
}

func bare(recorded []trace.CoursePacket) (packets []packet.Packet) {
	for _, p := range recorded {
		packets = append(packets, p.Packet)
	}
	return packets
}

func TestRealClientIsNeverRolledBack(t *testing.T) {
	t.Parallel()
	if len(golden.Courses()) < 45 {
		t.Errorf("there are only %d courses", len(golden.Courses()))
	}
	for _, file := range golden.Courses() {
		c := readCourse(t, file)
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			if at, got := playCourse(t, c); at != nil {
				t.Errorf("in tick %d, moving to %v, the teleports were %+v", at.T, at.Pos, got)
			}
		})
	}
}

func TestTamperedCourseIsRolledBack(t *testing.T) {
	t.Parallel()
	const at = 15
	for name, tamper := range map[string]func(c *trace.Course){
		"a leap": func(c *trace.Course) { only[*packet.Move](bare(c.Ticks[at].Sent))[0].X += 20 },
		"a wall": func(c *trace.Course) {
			cell := c.Ticks[at].Pos.Block()
			c.Commands = append(c.Commands, fmt.Sprintf("fill %d %d %d %[1]d %[4]d %[3]d stone", cell.X, cell.Y, cell.Z, cell.Y+2))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := readCourse(t, "walk.jsonl")
			tamper(c)
			if tick, got := playCourse(t, c); tick == nil || tick.T > at || got[0].Vec != c.Ticks[tick.T-1].Pos {
				t.Errorf("want a teleport to the last good position by tick %d, got %+v in %+v", at, got, tick)
			}
		})
	}
}

// playCourse sends what the client sent, a client tick per server tick. It stops
// at the first tick whose teleports are not those that the course commands.
func playCourse(t *testing.T, c *trace.Course) (at *trace.CourseTick, teleports []packet.Teleport) {
	t.Helper()
	s := prepare(t, c)
	var issued []string
	for i := range c.Ticks {
		now := &c.Ticks[i]
		var commanded []packet.Teleport
		for _, p := range now.Recv {
			if p.Cause == trace.ByCommand {
				command(t, s, issued[0])
				issued, commanded = issued[1:], append(commanded, *p.Packet.(*packet.Teleport))
			}
		}
		if now.Command != "" {
			issued = append(issued, now.Command)
		}
		teleports = playTick(t, s, now)
		if !slices.Equal(teleports, commanded) {
			return now, teleports
		}
	}
	return nil, nil
}

func playTick(t *testing.T, s *lockstep.Session, now *trace.CourseTick) (teleports []packet.Teleport) {
	t.Helper()
	isHit := now.Other != nil && len(only[*packet.Velocity](bare(now.Recv))) > 0
	if isHit {
		command(t, s, fmt.Sprintf("tp %s %f %f %f", other, now.Other.X, now.Other.Y, now.Other.Z))
		expect.NoError(t, s.Send(other, &packet.UseEntity{Target: s.Entity(runner), Action: packet.Attack}))
	}
	expect.NoError(t, s.Send(runner, inThisRun(s, now.Sent)...))
	got := tick(t, s)[runner]
	if reason, kicked := s.Kicked(runner); kicked {
		t.Fatalf("kicked in tick %d: %s", now.T, reason)
	}
	if isHit && len(only[*packet.Velocity](got)) == 0 {
		t.Fatalf("the hit of tick %d did not land", now.T)
	}
	for _, p := range only[*packet.Teleport](got) {
		teleports = append(teleports, *p)
	}
	return teleports
}

// inThisRun replaces the recorded server's entity ids, and drops the answers to its keep-alives.
func inThisRun(s *lockstep.Session, sent []trace.CoursePacket) (packets []packet.Packet) {
	for _, p := range bare(sent) {
		switch p := p.(type) {
		case *packet.KeepAlive:
			continue
		case *packet.EntityAction:
			p.Entity = s.Entity(runner)
		case *packet.UseEntity:
			p.Target = s.Entity(other)
		}
		packets = append(packets, p)
	}
	return packets
}

// prepare builds a course, and leaves the runner at rest at its start.
func prepare(t *testing.T, c *trace.Course) *lockstep.Session {
	t.Helper()
	s := open(t, serve(t))
	for _, line := range c.Commands {
		command(t, s, line)
	}
	expect.NoError(t, s.Join(runner))
	if c.Other != nil {
		expect.NoError(t, s.Join(other))
	}
	seen := tick(t, s)[runner]
	for _, line := range c.Setup {
		command(t, s, line)
	}
	const settling = 100 // ticks, for spawn invulnerability to end and liquids to spread
	for i := range settling {
		atRest := packet.Move{Vec: c.Start.Pos, Look: c.Start.Look, OnGround: i > 0, HasPos: true, HasLook: true}
		expect.NoError(t, s.Send(runner, &atRest))
		seen = append(seen, tick(t, s)[runner]...)
	}
	// A closed teleport gate would let any course pass, but shows in a resend.
	if teleports := only[*packet.Teleport](seen); len(teleports) != 2 {
		t.Fatalf("%d teleports before the start, want those of the join and the setup", len(teleports))
	}
	checkBuilt(t, c.Blocks, seen)
	return s
}

// checkBuilt looks for the course in the chunks and changes that the runner was sent, since
// most courses would pass without their obstacles too.
func checkBuilt(t *testing.T, fills []trace.Fill, seen []packet.Packet) {
	t.Helper()
	const sectionBlocks, sectionLight, biomes = 8192, 4096, 256 // in bytes
	columns := map[geom.ChunkPos]packet.Chunk{}
	for _, chunk := range only[*packet.Chunk](seen) {
		columns[chunk.ChunkPos] = *chunk
	}
	for _, bulk := range only[*packet.Chunks](seen) {
		data := bulk.Data
		for _, column := range bulk.Columns {
			columns[column.ChunkPos] = packet.Chunk{Sections: column.Sections, Data: data}
			data = data[bits.OnesCount16(column.Sections)*(sectionBlocks+sectionLight)+biomes:]
		}
	}
	changed := map[geom.BlockPos]int32{}
	for _, p := range seen {
		switch p := p.(type) {
		case *packet.BlockChange:
			changed[p.Pos] = p.State
		case *packet.BlockChanges:
			for _, change := range p.Changes {
				changed[change.Pos] = change.State
			}
		}
	}
	for _, fill := range fills {
		for pos := range geom.Cells(fill.Min, fill.Max) {
			var got block.State
			if column, section := columns[pos.Chunk()], uint16(1)<<(pos.Y>>4); column.Sections&section != 0 {
				blocks := column.Data[bits.OnesCount16(column.Sections&(section-1))*sectionBlocks:]
				got = block.State(binary.LittleEndian.Uint16(blocks[2*(pos.Y&15<<8|pos.Z&15<<4|pos.X&15):]))
			}
			if state, ok := changed[pos]; ok {
				got = block.State(state)
			}
			// A daylight sensor's metadata is its redstone power, which is not simulated.
			if sensor := got.Is(block.DaylightDetector) && fill.State.Is(got.ID()); got != fill.State && !sensor {
				t.Fatalf("the runner sees state %d at %v, where the course has %d", got, pos, fill.State)
			}
		}
	}
}
