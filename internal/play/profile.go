package play

import "mc47/internal/nbt"

// profileTag is a known player as the owner of a head, or nil.
func (g *Game) profileTag(name string) nbt.Compound {
	profile, known := g.Lists().ProfileNamed(name)
	if !known {
		return nil
	}
	owner := nbt.Compound{{Name: "Id", Tag: nbt.String(profile.UUID.String())}, {Name: "Name", Tag: nbt.String(profile.Name)}}
	for _, property := range profile.Skin {
		if property.Name != "textures" {
			continue
		}
		texture := nbt.Compound{{Name: "Value", Tag: nbt.String(property.Value)}}
		if property.Signed {
			texture.Set("Signature", nbt.String(property.Signature))
		}
		owner.Set("Properties", nbt.Compound{{Name: "textures", Tag: nbt.ListOf(texture)}})
	}
	return owner
}
