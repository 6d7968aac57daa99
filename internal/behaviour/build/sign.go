package build

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/text"
	"mc47/internal/world"
)

type sign struct{ world.Stored }

func reviveSign(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return sign{world.Stored(fillInSign(s, pos, saved))}
}

func (data sign) Shown() (world.Display, nbt.Compound) { return world.DisplaySign, data.Saved() }

// draftSign is a sign whose placer may write on it, until its chunk unloads.
type draftSign struct {
	sign
	editor entity.ID
}

func defineSigns(t *behaviour.Table) {
	for _, id := range []block.ID{block.StandingSign, block.WallSign} {
		t.Define(id, behaviour.Block{
			Stays: onSolid, Fits: signFits, Placed: openEditor, Write: writeSign, Blank: blankSign, Tidy: tidySign, Revive: reviveSign,
			Activate: clickSign,
		})
	}
}

func blankSign(block.State) nbt.Compound { return signText([4]string{}) }

func openEditor(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, stack item.Stack) {
	if s.DataToPlace(p, stack, s.World.Block(pos)) != nil { // it has its text
		return
	}
	allowEditing(s, p, pos)
	p.Client.OpenSignEditor(pos)
}

func allowEditing(s *behaviour.Set, p *entity.Player, pos geom.BlockPos) {
	s.World.SetBlockEntity(pos, draftSign{sign{world.Stored(s.DataAt(pos))}, p.ID})
}

func onSolid(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	return s.Beside(pos, state.Anchor()).IsSolid()
}

func signFits(s *behaviour.Set, pl *behaviour.Placing) bool {
	return onSolid(s, pl.Pos, pl.State) && !s.Adjoins(pl.Pos, geom.Horizontals[:], block.Cactus.Matches)
}

// writeSign puts plain text on a sign, and reports whether the player is its editor.
func writeSign(s *behaviour.Set, p *entity.Player, pos geom.BlockPos, lines [4]string) bool {
	draft, ok := s.World.BlockEntity(pos).(draftSign)
	if !ok || draft.editor != p.ID {
		return false
	}
	s.AmendData(pos, signText(lines)...)
	allowEditing(s, p, pos)
	return true
}

// signText stores each line as a JSON string, so that it can be nothing but text.
func signText(lines [4]string) (tags nbt.Compound) {
	for i, line := range lines {
		tags.Set(signLines[i], nbt.String(text.Of(line).JSON()))
	}
	return tags
}
