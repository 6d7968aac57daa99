package entity

import "mc47/internal/prefetch"

// AddStepMemory lists what a plain Step reads.
func (p *Player) AddStepMemory(list *prefetch.List) {
	list.Add(prefetch.Of(p), prefetch.OfSlice(p.Metadata.All()), prefetch.OfSlice(p.attributes))
}
