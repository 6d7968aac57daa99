package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
)

func defineLilyPad(t *behaviour.Table) {
	t.Define(block.LilyPad, behaviour.Block{RandomTick: (*behaviour.Set).CheckSupport})
	t.DefineItem(item.ID(block.LilyPad), behaviour.Item{UseInAir: floatLilyPad})
}

func floatLilyPad(s *behaviour.Set, p *entity.Player) {
	hit, ok := s.AimedAt(p, behaviour.OutlineOrSource)
	pos, pad := hit.Pos.Side(geom.Up), block.LilyPad.With(0)
	if !ok || !s.IsAir(pos) || !s.Anchored(pos, pad) || !s.MayBuild(p, hit.Pos.Side(hit.Face), hit.Face) {
		return
	}
	if !s.AllowPlace(p, pos, pad) || !s.World.SetBlock(pos, pad) {
		return
	}
	p.CountUse(item.ID(block.LilyPad))
	if p.Mode != entity.Creative {
		p.Inventory.Held().Take(1)
	}
}
