package entity

import (
	"math"

	"mc47/internal/metadata"
)

const (
	fanfareLevels = 5   // between the levels that are heard
	fanfareGap    = 100 // ticks
	maxLevel      = 1 << 24
)

// Experience is what a player has gathered.
type Experience struct {
	Level int
	Total int     // points, whatever levels were spent
	Bar   float32 // the share of the next level

	grants uint8 // counts AddLevels, so that even one that changes nothing makes a difference to send
}

// AddLevels gives or takes levels. Taking more than there are takes everything.
func (x *Experience) AddLevels(levels int) {
	x.grants++
	x.Level = min(x.Level+levels, maxLevel)
	if x.Level < 0 {
		*x = Experience{grants: x.grants}
	}
}

// barSize is the points that the next level costs.
func (x *Experience) barSize() float32 {
	switch {
	case x.Level >= 30:
		return float32(112 + (x.Level-30)*9)
	case x.Level >= 15:
		return float32(37 + (x.Level-15)*5)
	}
	return float32(7 + x.Level*2)
}

// GiveExperience adds points, which also count toward the score.
func (p *Player) GiveExperience(points int) {
	x := &p.Experience
	p.Metadata.SetInt(metadata.Score, p.Metadata.Int(metadata.Score)+int32(points))
	points = min(points, math.MaxInt32-x.Total)
	x.Total += points
	for x.Bar += float32(points) / x.barSize(); x.Bar >= 1; x.Bar /= x.barSize() {
		x.Bar = (x.Bar - 1) * x.barSize()
		p.GiveLevels(1)
	}
}

// GiveLevels is AddLevels, with a fanfare on reaching every fifth.
func (p *Player) GiveLevels(levels int) {
	x := &p.Experience
	x.AddLevels(levels)
	if levels > 0 && x.Level%fanfareLevels == 0 && p.Age-p.lastFanfare > fanfareGap {
		p.lastFanfare = p.Age
		p.Level.PlaySound(Sound{Name: "random.levelup", At: p.Pos, Volume: min(float32(x.Level)/30, 1) * 0.75, Pitch: 1})
	}
}
