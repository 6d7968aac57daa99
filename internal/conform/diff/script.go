package diff

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/trace"
)

// ground is the height at which players stand in the flat world.
const ground = 4

// The ids that stand for a trace's names while a scene is written.
const (
	entityA packet.EntityID = iota + 1
	entityB
	firstSummoned
)

// script writes the steps of a scene. It never hears from a server, so a seed
// gives the same scene whatever the servers do.
type script struct {
	random *rand.Rand
	a, b   *actor
	names  trace.Names
	steps  []trace.Step
	sends  []trace.Sent // for the next tick
}

// actor is a player, and where it believes that it is.
type actor struct {
	name      string
	entity    packet.EntityID
	home, pos geom.Vec
	look      geom.Look
}

// newActor starts at home, where the warm-up leaves it.
func newActor(name string, entity packet.EntityID, home geom.Vec) *actor {
	return &actor{name: name, entity: entity, home: home, pos: home}
}

func newScript(random *rand.Rand) *script {
	s := &script{
		random: random,
		a:      newActor("A", entityA, geom.Vec{X: 8.5, Y: ground, Z: 5.5}),
		b:      newActor("B", entityB, geom.Vec{X: 6.5, Y: ground, Z: 3.5}),
	}
	s.names.AddPlayer("A", entityA, uuid.Nil)
	s.names.AddPlayer("B", entityB, uuid.Nil)
	s.names.AddPlayer("e1", firstSummoned, uuid.Nil)
	return s
}

func (s *script) command(format string, arguments ...any) {
	s.steps = append(s.steps, trace.Step{Command: fmt.Sprintf(format, arguments...)})
}

func (s *script) setBlock(pos geom.BlockPos, block string) {
	s.command("setblock %s %s", spellCell(pos), block)
}

func (s *script) hold(p *actor, stack string) {
	s.command("replaceitem entity %s slot.hotbar.0 %s", p.name, stack)
}

// send queues packets for the next tick. A's must come before B's, as vanilla may
// handle them in order of joining.
func (s *script) send(p *actor, packets ...packet.Packet) {
	for _, one := range packets {
		spelled, err := s.names.Spell(trace.Serverbound, one)
		if err != nil {
			panic(err) // no scene holds a malformed packet
		}
		s.sends = append(s.sends, trace.Sent{From: p.name, Packet: spelled[0]})
	}
}

func (s *script) tick() { s.wait(1) }

// wait runs ticks, each with the packets that are queued.
func (s *script) wait(ticks int) {
	s.steps = append(s.steps, trace.Step{Repeat: ticks, Send: s.sends})
	s.sends = nil
}

// stand runs ticks in which players report that they stand still, which is what makes them live.
func (s *script) stand(ticks int, players ...*actor) {
	for _, p := range players {
		s.send(p, &packet.Move{OnGround: true})
	}
	s.wait(ticks)
}

func (s *script) report(p *actor, onGround bool) {
	s.send(p, &packet.Move{Vec: p.pos, Look: p.look, OnGround: onGround, HasPos: true, HasLook: true})
}

// put teleports a player, who confirms it. That also ends any wait for the answer to a correction.
func (s *script) put(p *actor, pos geom.Vec) {
	p.pos = pos
	s.command("tp %s %s %.0f %.0f", p.name, spellPoint(pos), p.look.Yaw, p.look.Pitch)
	s.report(p, true)
	s.tick()
}

func (s *script) turn(p *actor) {
	p.look = geom.Look{Yaw: float32(s.between(-180, 179)), Pitch: float32(s.between(-90, 90))}
}

func (s *script) act(p *actor, actions ...packet.Action) {
	s.send(p, &packet.EntityAction{Entity: p.entity, Action: oneOf(s, actions...)})
}

// useHeld is a right click on the air.
func (s *script) useHeld(p *actor) {
	s.send(p, &packet.Place{Pos: geom.BlockPos{X: -1, Y: -1, Z: -1}, Face: 255})
}

func (s *script) rightClick(p *actor, pos geom.BlockPos) {
	s.send(p, &packet.Place{Pos: pos, Face: uint8(geom.Up), CursorX: 8, CursorY: 8, CursorZ: 8})
}

// between includes both ends.
func (s *script) between(low, high int) int { return low + s.random.IntN(high-low+1) }

// oneIn is true once in n times.
func (s *script) oneIn(n int) bool { return s.random.IntN(n) == 0 }

// within is a number from -limit to limit. It is a multiple of 1/64, so that commands spell it exactly.
func (s *script) within(limit float64) float64 {
	return math.Round((2*s.random.Float64()-1)*limit*64) / 64
}

func (s *script) near(pos geom.Vec, limit float64) geom.Vec {
	return pos.Add(geom.Vec{X: s.within(limit), Z: s.within(limit)})
}

// cell is a block in front of A's home, and within its reach.
func (s *script) cell(lowY, highY int) geom.BlockPos {
	return cellAt(s.between(7, 9), s.between(lowY, highY), s.between(7, 9))
}

// pick takes one entry of a list with commas between.
func (s *script) pick(list string) string {
	return strings.TrimSpace(oneOf(s, strings.Split(list, ",")...))
}

func oneOf[T any](s *script, choices ...T) T { return choices[s.random.IntN(len(choices))] }

func cellAt(x, y, z int) geom.BlockPos { return geom.BlockPos{X: x, Y: y, Z: z} }

func spellCell(pos geom.BlockPos) string { return fmt.Sprintf("%d %d %d", pos.X, pos.Y, pos.Z) }

func spellPoint(pos geom.Vec) string { return fmt.Sprintf("%f %f %f", pos.X, pos.Y, pos.Z) }

func spellMotion(motion geom.Vec) string {
	return fmt.Sprintf("Motion:[%f,%f,%f]", motion.X, motion.Y, motion.Z)
}
