package anvil

import (
	"slices"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// Level is the contents of level.dat. It comes from ReadLevel or NewLevel.
// Saving it changes only the tags of the fields that have changed.
type Level struct {
	Name             string
	Seed             int64
	Generator        string // "default", "flat", "largeBiomes" and so on, in any case
	GeneratorOptions string
	Structures       bool
	Hardcore         bool
	FlatFeatures     FlatFeatures
	Spawn            geom.BlockPos
	Time, DayTime    int64
	LastPlayed       int64 // Unix milliseconds
	GameType         int
	Difficulty       int // NoDifficulty before 1.8
	Weather          Weather
	Border           Border
	Rules            Rules
	Player           nbt.Compound // the owner of a single-player save, or nil

	stored nbt.Compound // never changed; nil in a new world
}

// FlatFeatures says whether a flat world gets the features of its preset. It is
// mc47's own tag, which vanilla drops.
type FlatFeatures uint8

// A world that is not flat, or has no features, stays Undecided.
const (
	Undecided FlatFeatures = iota
	Bare
	Featured
)

const flatFeaturesTag = "FlatFeatures"

// Weather is the sky's state. Each time is the ticks until it changes.
type Weather struct {
	Raining, Thundering              bool
	RainTime, ThunderTime, ClearTime int
}

// Border is the world border.
type Border struct {
	CentreX, CentreZ           float64
	Size, TargetSize           float64
	MillisToTarget             int64
	SafeZone, DamagePerBlock   float64
	WarningBlocks, WarningTime float64
}

// NoDifficulty is that of a save from when it was an option of the client.
const NoDifficulty = -1

const (
	normalDifficulty = 2
	widestBorder     = 60_000_000
)

// NewLevel has vanilla's defaults, which also stand for tags that a save lacks.
func NewLevel(name string, seed int64) Level {
	return Level{
		Name: name, Seed: seed, Generator: "default", Structures: true, Difficulty: normalDifficulty, Rules: defaultRules(),
		Border: Border{
			Size: widestBorder, TargetSize: widestBorder,
			SafeZone: 5, DamagePerBlock: 0.2, WarningBlocks: 5, WarningTime: 15,
		},
	}
}

// Clone returns a copy whose Rules and Player can be changed separately.
func (l Level) Clone() Level {
	l.Rules, l.Player = slices.Clone(l.Rules), l.Player.Clone()
	return l
}

func (l *Level) bindings() []binding {
	w, b := &l.Weather, &l.Border
	return []binding{
		text("LevelName", &l.Name),
		number[nbt.Long]("RandomSeed", &l.Seed),
		text("generatorName", &l.Generator),
		text("generatorOptions", &l.GeneratorOptions),
		flag("MapFeatures", &l.Structures),
		flag("hardcore", &l.Hardcore),
		number[nbt.Byte](flatFeaturesTag, &l.FlatFeatures),
		number[nbt.Int]("SpawnX", &l.Spawn.X),
		number[nbt.Int]("SpawnY", &l.Spawn.Y),
		number[nbt.Int]("SpawnZ", &l.Spawn.Z),
		number[nbt.Long]("Time", &l.Time),
		number[nbt.Long]("DayTime", &l.DayTime),
		number[nbt.Long]("LastPlayed", &l.LastPlayed),
		number[nbt.Int]("GameType", &l.GameType),
		number[nbt.Byte]("Difficulty", &l.Difficulty),
		flag("raining", &w.Raining),
		flag("thundering", &w.Thundering),
		number[nbt.Int]("rainTime", &w.RainTime),
		number[nbt.Int]("thunderTime", &w.ThunderTime),
		number[nbt.Int]("clearWeatherTime", &w.ClearTime),
		number[nbt.Double]("BorderCenterX", &b.CentreX),
		number[nbt.Double]("BorderCenterZ", &b.CentreZ),
		number[nbt.Double]("BorderSize", &b.Size),
		number[nbt.Double]("BorderSizeLerpTarget", &b.TargetSize),
		number[nbt.Long]("BorderSizeLerpTime", &b.MillisToTarget),
		number[nbt.Double]("BorderSafeZone", &b.SafeZone),
		number[nbt.Double]("BorderDamagePerBlock", &b.DamagePerBlock),
		number[nbt.Double]("BorderWarningBlocks", &b.WarningBlocks),
		number[nbt.Double]("BorderWarningTime", &b.WarningTime),
	}
}

func decodeLevel(root nbt.Compound) Level {
	data, _ := nbt.Get[nbt.Compound](root, "Data")
	l := NewLevel("", 0)
	l.stored, l.Difficulty = root, NoDifficulty
	for _, b := range l.bindings() {
		b.load(data)
	}
	if !data.Has("DayTime") {
		l.DayTime = l.Time // they were one before 1.4
	}
	l.Structures = l.Structures || !data.Has("MapFeatures")
	version, _ := nbt.Number[int](data, "generatorVersion")
	if version == 0 && data.Has("generatorName") && strings.EqualFold(l.Generator, "default") {
		l.Generator = "default_1_1"
	}
	rules, _ := nbt.Get[nbt.Compound](data, "GameRules")
	l.Rules = decodeRules(rules)
	l.Player, _ = nbt.Get[nbt.Compound](data, "Player")
	return l
}

// Encode returns the tree of level.dat.
func (l Level) Encode() nbt.Compound {
	root := l.stored.Clone()
	if root == nil {
		root = l.blank()
	}
	was := decodeLevel(root)
	data, _ := nbt.Get[nbt.Compound](root, "Data")
	old := was.bindings()
	for i, b := range l.bindings() {
		if !nbt.Equal(b.tag, old[i].tag) {
			data.Set(b.name, b.tag)
		}
	}
	if !data.Has("DayTime") && l.DayTime != l.Time {
		data.Set("DayTime", nbt.Long(l.DayTime))
	}
	l.Rules.storeChanges(&data, was.Rules)
	if l.Player != nil {
		data.Set("Player", l.Player)
	} else if was.Player != nil {
		data.Delete("Player")
	}
	root.Set("Data", data)
	return root
}

// blank is a first level.dat, with every tag that 1.8.9 writes.
func (l Level) blank() nbt.Compound {
	var data nbt.Compound
	data.Set("version", nbt.Int(versionAnvil))
	data.Set("initialized", nbt.Bool(true)) // or vanilla picks another spawn
	// Version 0 of "default" is the terrain of 1.1. Other generators have no other.
	data.Set("generatorVersion", nbt.Int(nbt.Bool(strings.EqualFold(l.Generator, "default"))))
	data.Set("allowCommands", nbt.Bool(false))
	data.Set("DifficultyLocked", nbt.Bool(false))
	data.Set("SizeOnDisk", nbt.Long(0))
	for _, b := range l.bindings() {
		data.Set(b.name, b.tag)
	}
	if l.FlatFeatures == Undecided {
		data.Delete(flatFeaturesTag)
	}
	l.Rules.storeChanges(&data, nil)
	return nbt.Compound{{Name: "Data", Tag: data}}
}

// binding ties a field of a Level to its tag.
type binding struct {
	name string
	tag  nbt.Tag                 // the field's value when it was bound
	load func(data nbt.Compound) // leaves the field alone if there is no such tag
}

type numericTag interface {
	nbt.Tag
	nbt.Numeric
}

func number[T numericTag, N nbt.Numeric](name string, field *N) binding {
	return binding{name, T(*field), func(data nbt.Compound) {
		if n, ok := nbt.Number[T](data, name); ok {
			*field = N(n)
		}
	}}
}

func flag(name string, field *bool) binding {
	return binding{name, nbt.Bool(*field), func(data nbt.Compound) { *field = nbt.Flag(data, name) }}
}

func text(name string, field *string) binding {
	return binding{name, nbt.String(*field), func(data nbt.Compound) {
		if s, ok := nbt.Get[nbt.String](data, name); ok {
			*field = string(s)
		}
	}}
}
