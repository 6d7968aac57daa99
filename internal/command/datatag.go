package command

import (
	"mc47/internal/entity"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

// DataTag reads the rest of the line as a compound, or nil if there is no rest.
// Each command has its own key for a tag that does not parse.
func (c *Call) DataTag(errorKey string) nbt.Compound {
	if !c.More() {
		return nil
	}
	typed := c.Rest()
	c.Spend(len(typed) * workPerParsedByte)
	tag, err := nbt.Parse(typed)
	if err != nil {
		c.Fail(Refuse(text.Phrase{Key: errorKey, English: "Data tag parsing failed: %s"}, text.Of(err.Error())))
	}
	return tag
}

// Matches reports whether an entity has all the tags of a pattern. Any entity matches nil.
func (c *Call) Matches(e *entity.Entity, pattern nbt.Compound) bool {
	return pattern == nil || c.Includes(e.Tags(), pattern)
}

// Includes is nbt.Includes, for as long as the line may work.
func (c *Call) Includes(tags, pattern nbt.Compound) bool {
	c.SpendOnTags(tags, 1)
	c.Spend(nbt.Measure(tags).Tags * nbt.Measure(pattern).Tags) // each item of a list may be tried against each
	return !c.Exhausted() && nbt.Includes(tags, pattern)
}
