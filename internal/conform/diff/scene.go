package diff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/trace"
)

// topic is a sort of scene. It neither causes nor compares what vanilla leaves to chance.
type topic struct {
	name     string
	compare  string // kinds of packet
	ignore   string // fields
	metadata []int
	write    func(*script)
}

const (
	entityKinds = "S12 S13 S15 S16 S17 S18 "
	playerKinds = entityKinds + "S06 S07 S08 S0B S0C S19 S1A S1C S40 "
	blockKinds  = "S23 S24 S28 S29 "
	slotKinds   = "S2F S30 "
)

var topics = []topic{
	{"moves", playerKinds, "", []int{0, 6}, moves},
	{"fights", playerKinds + "S04", "", []int{0, 6}, fights},
	{"building", blockKinds + slotKinds + "S25", "S29.pitch", nil, building},
	{"windows", slotKinds + "S2D S2E S31 S32", "", nil, windows},
	{"items", entityKinds + slotKinds + "S04 S06 S0D S0E S1A S1C S1D S1E S20", "", []int{0, 6, 7, 8, 10, 17}, items},
	{"redstone", blockKinds, "S29.pitch", nil, redstone},
	{"vehicles", entityKinds + "S08 S0E S1B S1C S23", "", []int{0, 17, 18, 19}, vehicles},
	{"commands", slotKinds + "S02 S08 S1D S1E S1F S23 S2B S3B S3C S3D S3E S41", "", nil, commands},
}

// Scene is a topic and a seed, which always give the same steps.
type Scene struct {
	topic *topic
	seed  uint64
}

// Scenes gives a seed's scene of each topic.
func Scenes(seed uint64) (scenes []Scene) {
	for i := range topics {
		scenes = append(scenes, Scene{&topics[i], seed})
	}
	return scenes
}

// Name is the topic and the seed, such as "fights/7".
func (s Scene) Name() string { return fmt.Sprintf("%s/%d", s.topic.name, s.seed) }

// steps are those that follow the warm-up. They have no expectations.
func (s Scene) steps() []trace.Step {
	script := newScript(rand.New(rand.NewPCG(s.seed, 0)))
	s.topic.write(script)
	script.tick()
	return script.steps
}

// asTrace puts the warm-up before steps. It numbers them in Line, so that a failure names the one that it came from.
func (s Scene) asTrace(steps []trace.Step) *trace.Trace {
	steps = slices.Concat(warmUp(), steps)
	for i := range steps {
		steps[i].Line = i + 1
	}
	return &trace.Trace{Steps: steps, Header: trace.Header{
		Name:     s.Name(),
		About:    "Found by mc47 conform diff. The expectations are those of its reference.",
		Compare:  strings.Fields(s.topic.compare),
		Ignore:   strings.Fields(s.topic.ignore),
		Metadata: s.topic.metadata,
	}}
}

// warmUp turns off what is random, and gets both players past the random spawn point,
// their random head yaw and their first 60 ticks, in which nothing hurts them.
func warmUp() []trace.Step {
	s := newScript(nil)
	s.command("gamerule randomTickSpeed 0")
	for _, rule := range []string{"doDaylightCycle", "doFireTick", "doTileDrops", "doEntityDrops", "logAdminCommands"} {
		s.command("gamerule %s false", rule)
	}
	s.command("gamerule keepInventory true")
	s.command("weather clear 1000000")
	s.command("time set 6000")
	s.command("setworldspawn 8 4 -100")
	for _, p := range []*actor{s.a, s.b} {
		s.steps = append(s.steps, trace.Step{Join: p.name})
		s.tick()
		s.put(p, p.home.Add(geom.Vec{Z: 10}))
	}
	s.wait(20)
	s.put(s.a, s.a.home)
	s.put(s.b, s.b.home)
	s.stand(3, s.a, s.b)
	s.wait(40)
	for i := range s.steps {
		s.steps[i].Unchecked = s.steps[i].IsTick()
	}
	return s.steps
}
