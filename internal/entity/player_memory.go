package entity

import "mc47/internal/prefetch"

// AddStepMemory lists what a plain Step reads.
func (p *Player) AddStepMemory(list *prefetch.List) {
	list.Add(prefetch.Of(p), prefetch.OfSlice(p.Metadata.All()), prefetch.OfSlice(p.attributes))
}

// AddUpdateMemory lists what the level reads for an Update.
func (p *Player) AddUpdateMemory(list *prefetch.List) {
	list.Add(prefetch.Of(&p.Entity), prefetch.Of(&p.hitDelay), prefetch.Of(&p.withheld), prefetch.Of(&p.protection))
}

// AddPowersMemory lists what decides how the player may move.
func (p *Player) AddPowersMemory(list *prefetch.List) {
	list.Add(prefetch.Of(&p.Vehicle), prefetch.Of(&p.Mode), prefetch.Of(&p.FlySpeed), prefetch.Of(&p.effects))
	list.Add(prefetch.Of(&p.Inventory.Armour), prefetch.Of(&p.attributes), prefetch.OfSlice(p.attributes))
	list.Add(prefetch.Of(&p.sleep), prefetch.Of(&p.portal), prefetch.Of(&p.Metadata).Head(), prefetch.OfSlice(p.Metadata.All()))
}
