//go:build linux

package server_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/geom"
)

// BenchmarkGrowth has mobs and machines at two sizes, in ticks at the pace of the clock, as a server runs
// them. Ticks that follow each other at once would keep only the smaller size in a core's cache.
func BenchmarkGrowth(b *testing.B) {
	for _, scene := range []struct {
		name  string
		count int
		build func(p *party, place int)
	}{
		{"nothing", 0, nil},
		{"mobs", 400, summonAnywhere}, {"mobs", 4000, summonAnywhere},
		{"hopper rings", 400, buildHopperRing}, {"hopper rings", 4000, buildHopperRing},
	} {
		b.Run(fmt.Sprint(scene.name, "/", scene.count), func(b *testing.B) {
			p := startFlatParty(b)
			for place := range scene.count {
				scene.build(p, place)
			}
			p.play(40)
			for b.Loop() {
				b.ReportMetric(meanMillis(p.play(200).worked), "cpu-ms/tick")
			}
		})
	}
}

// startFlatParty is one player whom no mob attacks, on superflat at midnight.
func startFlatParty(b *testing.B) *party {
	p := startParty(b, func(c *config.Config) { c.Generator, c.Gamemode = "flat", config.Creative })
	p.gather([]geom.Vec{{X: 8.5, Y: 4, Z: 8.5}})
	p.members[0].stands = true
	for _, command := range []string{"difficulty normal", "time set 18000", "gamerule doDaylightCycle false"} {
		p.Command("%s", command)
	}
	return p
}

func summonAnywhere(p *party, place int) {
	kinds := [...]string{"Cow", "Sheep", "Zombie", "Creeper"}
	random := rand.New(rand.NewPCG(47, uint64(place)))
	p.Command("summon %s %d 4 %d {PersistenceRequired:1b}", kinds[place%len(kinds)], random.IntN(240)-112, random.IntN(240)-112)
}

// buildHopperRing is four hoppers that pass a stack round.
func buildHopperRing(p *party, place int) {
	const across = 24
	x, y, z := place%across*2+16, 4+place/across/across*4, place/across%across*2+16
	p.Command("setblock %d %d %d hopper 5 replace {Items:[{Slot:0b,id:stone,Count:64b}]}", x, y, z)
	p.Command("setblock %d %d %d hopper 3", x+1, y, z)
	p.Command("setblock %d %d %d hopper 4", x+1, y, z+1)
	p.Command("setblock %d %d %d hopper 2", x, y, z+1)
}

func meanMillis(times []time.Duration) float64 {
	var sum time.Duration
	for _, t := range times {
		sum += t
	}
	return sum.Seconds() * 1000 / float64(len(times))
}
