package behaviour

import (
	"mc47/internal/geom"
	"mc47/internal/item"
)

// MayMove holds a machine to the limits on the memory in tags. Each part of a stack
// that it splits is sent and saved with a copy, and heavy ones could be piled up.
func (s *Set) MayMove(stack item.Stack, count int, to geom.BlockPos) bool {
	free := stack.Tag == nil || count >= stack.Size() && !stack.Tag.Heavy()
	return free || s.Level.Audience.AdmitsTag(stack.Tag, to.Chunk())
}
