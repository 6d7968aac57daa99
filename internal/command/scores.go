package command

import (
	"math"
	"slices"
	"strconv"

	"mc47/internal/entity"
	"mc47/internal/score"
)

// Wildcard stands for every holder that the scoreboard lists.
const Wildcard = "*"

// scoreFilter is a selector's bounds on scores, with their objectives looked up.
type scoreFilter []scoreRange

type scoreRange struct {
	objective   *score.Objective // nil if there is none of its name, so that nobody passes
	least, most int32
}

func (c *Call) newScoreFilter(tests []scoreTest) scoreFilter {
	f := make(scoreFilter, 0, len(tests))
	for _, test := range tests {
		o := c.Realm.Scores.Objective(test.objective)
		last := len(f) - 1
		if last < 0 || f[last].objective != o { // maps nearly always give both bounds together
			f = append(f, scoreRange{objective: o, least: math.MinInt32, most: math.MaxInt32})
			last++
		}
		if test.least {
			f[last].least = int32(test.bound)
		} else {
			f[last].most = int32(test.bound)
		}
	}
	return f
}

func (f scoreFilter) takes(e *entity.Entity) bool {
	holder := e.Holder()
	for _, r := range f {
		value, has := holder.Score(r.objective)
		if !has || value < r.least || value > r.most {
			return false
		}
	}
	return true
}

// TeamOf is the name of an entity's team, or "".
func TeamOf(e *entity.Entity) string {
	team := e.Team()
	if team == nil {
		return ""
	}
	return team.Name
}

func (c *Call) scoreText(holder, objective string) string {
	board := c.Realm.Scores
	value, has := board.Holder(holder).Score(board.Objective(objective))
	if !has {
		return ""
	}
	return strconv.Itoa(int(value))
}

// storeCount sets a score if it exists. Its holder may be a selector, whatever the sender's level.
func (c *Call) storeCount(into entity.ScoreName, n int) {
	lookup := *c
	lookup.Sender.Permission, lookup.Sender.Reply, lookup.command = Cheats, nil, nil
	holder, _, err := lookup.findHolder(into.Holder)
	board := c.Realm.Scores
	o := board.Objective(into.Objective)
	_, exists := board.Holder(holder).Score(o)
	if err == nil && exists {
		_ = board.Set(holder, o, int32(n)) // only a new score can find no room
	}
}

// EachHolder acts on a holder, or on all that the Wildcard stands for. Then it shows
// each failure, and succeeds if any one did.
func (c *Call) EachHolder(holder string, act func(holder string) error) error {
	if holder != Wildcard {
		return act(holder)
	}
	all, successes := c.Realm.Scores.Listed(), 0
	c.Spend(len(all) * workPerMatch)
	for _, name := range all {
		err := c.Afford(workPerRun)
		if err != nil {
			return err
		}
		err = act(name)
		if err != nil {
			c.refuse(err)
			continue
		}
		successes++
	}
	c.Count(entity.AffectedEntities, successes)
	if successes == 0 {
		return Usage("commands.scoreboard.allMatchesFailed", "All matches failed")
	}
	return nil
}

// EntityHolding finds the entity that a holder's name stands for.
func (c *Call) EntityHolding(holder string) (*entity.Entity, error) {
	e, err := c.findOne(holder, false)
	if e == nil && err == nil {
		err = nobodyFound(holder)
	}
	return e, err
}

// Holders reads the remaining words, each a holder or a selector of any number. No name comes twice.
func (c *Call) Holders() (names []string) {
	for c.More() {
		repeated := c.match.entity != nil && c.read+1 == c.match.position
		if repeated || !IsSelector(c.Peek()) {
			name, _ := c.Holder()
			names = append(names, name)
			continue
		}
		matches, err := c.Select(c.Word(), false)
		c.Fail(err)
		c.Spend(len(matches) * workPerName)
		for _, e := range matches {
			names = append(names, e.HolderName())
		}
	}
	seen := make(map[string]bool, len(names))
	return slices.DeleteFunc(names, func(name string) bool {
		again := seen[name]
		seen[name] = true
		return again
	})
}

// Objectives suggests those whose criterion passes a test.
func Objectives(wanted func(score.Criterion) bool) func(*Call) []string {
	return func(c *Call) (names []string) {
		for _, o := range c.Realm.Scores.Objectives() {
			if wanted(o.Criterion) {
				names = append(names, o.Name)
			}
		}
		return names
	}
}

// WritableObjectives suggests the objectives that commands can change.
func (c *Call) WritableObjectives() []string {
	return Objectives(func(criterion score.Criterion) bool { return !criterion.ReadOnly() })(c)
}

// ChangeScoreboard makes a change, and charges the line for the packets that it sends.
func (c *Call) ChangeScoreboard(change func() error) error {
	const workPerBroadcast = 300
	before := c.Realm.ScorePackets()
	err := change()
	c.Spend((c.Realm.ScorePackets() - before) * (workPerBroadcast + len(c.Level.Players())))
	return err
}
