package builtin

import (
	"cmp"
	"math"
	"slices"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/nbt"
	"mc47/internal/score"
	"mc47/internal/text"
)

const changeUsage = "<player> <writable> <number> [dataTag]"

var playerForms = []boardForm{
	{name: "list", usage: "[holder]", most: 1, run: listScores},
	{name: "set", usage: changeUsage, least: 3, most: openEnd, run: changeScore(math.MinInt32, func(_, n int32) int32 { return n })},
	{name: "add", usage: changeUsage, least: 3, most: openEnd, run: changeScore(0, func(old, n int32) int32 { return old + n })},
	{name: "remove", usage: changeUsage, least: 3, most: openEnd, run: changeScore(0, func(old, n int32) int32 { return old - n })},
	{name: "reset", usage: "<player> [writable]", least: 1, most: 2, run: resetScores},
	{name: "enable", usage: "<player> <trigger>", least: 2, most: 2, run: enableTrigger},
	{name: "test", usage: "<holder> <objective> <min> [max]", least: 3, most: 4, run: testScore},
	{name: "operation", usage: "<holder> <writable> <operation> <holder> <objective>", least: 5, most: 5, run: operate},
}

var (
	holderTooLong   = boardPhrase("players.name.tooLong", "The name '%s' is too long for a holder: the most is %s characters")
	twoWildcards    = boardPhrase("noMultiWildcard", "Only one of the holders can be *")
	noHolders       = boardPhrase("players.list.empty", "Nobody has a score")
	holderCount     = boardPhrase("players.list.count", "Showing %s holder(s) of scores:")
	noScores        = boardPhrase("players.list.player.empty", "%s has no scores")
	scoreCount      = boardPhrase("players.list.player.count", "Showing %s score(s) of %s:")
	scoreEntry      = boardPhrase("players.list.player.entry", "- %2$s: %1$s (%3$s)")
	scoreSet        = boardPhrase("players.set.success", "Set score of %s for %s to %s")
	holderLacksTags = boardPhrase("players.set.tagMismatch", "%s does not match the data tag")
	scoresReset     = boardPhrase("players.reset.success", "Reset all scores of %s")
	scoreReset      = boardPhrase("players.resetscore.success", "Reset score %s of %s")
	notTrigger      = boardPhrase("players.enable.noTrigger", "The objective %s is not a trigger")
	triggerEnabled  = boardPhrase("players.enable.success", "Enabled trigger %s for %s")
	noScoreToTest   = boardPhrase("players.test.notFound", "There is no score of %s for %s")
	scoreInRange    = boardPhrase("players.test.success", "Score %s is in range %s to %s")
	scoreOutOfRange = boardPhrase("players.test.failed", "Score %s is NOT in range %s to %s")
	noOperand       = boardPhrase("players.operation.notFound", noScoreToTest.English)
	noSuchOperation = boardPhrase("players.operation.invalidOperation", "There is no operation %s")
	operated        = boardPhrase("players.operation.success", "Applied the operation")
)

func readHolder(c *command.Call) (name string, e *entity.Entity) {
	name, e = c.Holder()
	c.Fail(checkLength(name, score.MaxHolder, holderTooLong))
	return name, e
}

// forHolders acts on a holder, which may be the wildcard, unless the arguments have failed.
func forHolders(c *command.Call, holder string, act func(holder string) error) error {
	if c.Failed() {
		return c.Err()
	}
	return c.EachHolder(holder, act)
}

func listScores(c *command.Call, board *score.Board) error {
	if !c.More() {
		return listHolders(c, board)
	}
	named, _ := c.Holder()
	return forHolders(c, named, func(holder string) error {
		scores := board.Holder(holder).Scores()
		count := len(scores)
		c.SpendOnNames(count)
		defer c.Count(entity.QueryResult, count) // which may be one of these scores
		if count == 0 {
			return command.Refuse(noScores, text.Of(holder))
		}
		tellCount(c, scoreCount, count, holder)
		for _, s := range scores {
			c.Tell(scoreEntry.With(text.Number(s.Value), text.Of(s.Objective.Title), text.Of(s.Objective.Name)))
		}
		return nil
	})
}

func listHolders(c *command.Call, board *score.Board) error {
	names := board.Listed()
	c.Count(entity.QueryResult, len(names))
	if len(names) == 0 {
		return command.Refuse(noHolders)
	}
	c.SpendOnNames(len(names))
	tellCount(c, holderCount, len(names))
	c.Tell(command.Fit(text.Of(command.JoinNames(names))))
	return nil
}

// changeScore makes the forms set, add and remove.
func changeScore(least int, change func(old, n int32) int32) func(*command.Call, *score.Board) error {
	return func(c *command.Call, board *score.Board) error {
		named, e := readHolder(c)
		o, n := readWritable(c), int32(c.Int(least, math.MaxInt32))
		pattern := c.DataTag("commands.scoreboard.players.set.tagError")
		return forHolders(c, named, func(holder string) error {
			err := checkHolderTags(c, holder, e, pattern)
			if err != nil {
				return err
			}
			old, _ := board.Holder(holder).Score(o)
			value := change(old, n)
			err = board.Set(holder, o, value)
			if err == nil && !c.Unheard() {
				c.Announce(scoreSet.With(text.Of(o.Name), text.Of(holder), text.Number(value)))
			}
			return err
		})
	}
}

// checkHolderTags takes the holder's entity, if that is known already.
func checkHolderTags(c *command.Call, holder string, e *entity.Entity, pattern nbt.Compound) (err error) {
	if pattern == nil {
		return nil
	}
	if e == nil {
		e, err = c.EntityHolding(holder)
	}
	if err == nil && !c.Matches(e, pattern) {
		err = command.Refuse(holderLacksTags, text.Of(holder))
	}
	return err
}

func resetScores(c *command.Call, board *score.Board) error {
	named, _ := c.Holder()
	var o *score.Objective
	if c.More() {
		o = readObjective(c)
	}
	return forHolders(c, named, func(holder string) error {
		if o == nil {
			board.ResetAll(holder)
			c.Announce(scoresReset.With(text.Of(holder)))
		} else {
			board.Reset(holder, o)
			c.Announce(scoreReset.With(plain(o.Name, holder)...))
		}
		return nil
	})
}

func enableTrigger(c *command.Call, board *score.Board) error {
	named, e := readHolder(c)
	o := readObjective(c)
	if e != nil && e.Player == nil {
		return command.PlayerNotFound(named)
	}
	if o != nil && o.Criterion != score.Trigger {
		c.Fail(command.Refuse(notTrigger, text.Of(o.Name)))
	}
	return forHolders(c, named, func(holder string) error {
		err := board.Lock(holder, o, false)
		if err == nil {
			c.Announce(triggerEnabled.With(plain(o.Name, holder)...))
		}
		return err
	})
}

func testScore(c *command.Call, board *score.Board) error {
	named, _ := readHolder(c)
	o := readObjective(c)
	least, most := math.MinInt32, math.MaxInt32
	if !c.Take(command.Wildcard) {
		least = c.Int(least, most)
	}
	if !c.Take(command.Wildcard) {
		most = c.IntOr(least, most, most)
	}
	return forHolders(c, named, func(holder string) error {
		value, exists := board.Holder(holder).Score(o)
		if !exists {
			return command.Refuse(noScoreToTest, plain(o.Name, holder)...)
		}
		numbers := []text.Component{text.Number(value), text.Number(least), text.Number(most)}
		if int(value) < least || int(value) > most {
			return command.Refuse(scoreOutOfRange, numbers...)
		}
		c.Announce(scoreInRange.With(numbers...))
		return nil
	})
}

const swap = "><"

var operators = []string{"+=", "-=", "*=", "/=", "%=", "=", "<", ">", swap}

// operation changes one score by another.
type operation struct {
	target, source operand
	operator       string
}

type operand struct {
	holder    string
	objective *score.Objective
}

func operate(c *command.Call, board *score.Board) error {
	var op operation
	op.target.holder, _ = readHolder(c)
	op.target.objective, op.operator = readWritable(c), c.Word()
	op.source.holder, _ = readHolder(c)
	op.source.objective = readObjective(c)
	varied := &op.target.holder
	if op.source.holder == command.Wildcard {
		varied = &op.source.holder
	}
	if op.source.holder == command.Wildcard && op.target.holder == command.Wildcard {
		return command.Refuse(twoWildcards)
	}
	return forHolders(c, *varied, func(holder string) error {
		*varied = holder
		err := op.apply(board)
		if err == nil {
			c.Announce(operated.With())
		}
		return err
	})
}

// apply creates the target even if it then fails, as vanilla does.
func (op operation) apply(board *score.Board) error {
	target, source := op.target, op.source
	a, err := board.Create(target.holder, target.objective)
	if err != nil {
		return err
	}
	b, exists := board.Holder(source.holder).Score(source.objective)
	switch {
	case !exists:
		return command.Refuse(noOperand, plain(source.objective.Name, source.holder)...)
	case !slices.Contains(operators, op.operator):
		return command.Refuse(noSuchOperation, text.Of(op.operator))
	case b == 0 && (op.operator == "/=" || op.operator == "%="):
		return nil
	case op.operator == swap:
		return cmp.Or(board.Set(target.holder, target.objective, b), board.Set(source.holder, source.objective, a))
	}
	return board.Set(target.holder, target.objective, calculate(a, op.operator, b))
}

// calculate wraps and truncates as Java does.
func calculate(a int32, operator string, b int32) int32 {
	switch operator {
	case "+=":
		return a + b
	case "-=":
		return a - b
	case "*=":
		return a * b
	case "/=":
		return a / b
	case "%=":
		return a % b
	case "<":
		return min(a, b)
	case ">":
		return max(a, b)
	}
	return b
}
