package command

import (
	"mc47/internal/entity"
)

// No objective or team exists while there is no scoreboard.

type scoreFilter struct{}

func (c *Call) newScoreFilter([]scoreTest) scoreFilter { return scoreFilter{} }
func (scoreFilter) takes(*entity.Entity) bool          { return false }

// TeamOf is the name of an entity's team, or "".
func TeamOf(*entity.Entity) string               { return "" }
func (c *Call) scoreText(_, _ string) string     { return "" }
func (c *Call) storeCount(entity.ScoreName, int) {}

// WritableObjectives suggests the objectives that commands can change.
func (c *Call) WritableObjectives() []string { return nil }
