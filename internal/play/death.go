package play

import (
	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/text"
	"mc47/internal/world"
)

// maxWeaponName keeps a death message well within a chat packet.
const maxWeaponName = 256

func (c client) Died(message entity.DeathMessage) {
	c.log.Info("died", zap.String("cause", message.Key), zap.String("killer", message.Killer))
	c.windows.CloseAll()
	c.requestRespawn()
	if !message.Silent && c.zone.World.Rules.On(world.ShowDeathMessages) {
		c.Realm().tellOfDeath(c.Player, deathMessage(c.Player, message))
	}
}

func deathMessage(p *entity.Player, death entity.DeathMessage) text.Component {
	message := text.Translate(death.Key, DisplayName(p))
	switch {
	case death.Killer != "":
		message.With = append(message.With, memberName(death.Killer, p.Level.Scores.Holder(death.Killer).Team()))
	case death.KillerName != "":
		message.With = append(message.With, text.Of(death.KillerName))
	case death.KillerKind != nil:
		message.With = append(message.With, text.Translate("entity."+death.KillerKind.Name+".name"))
	}
	if !death.Weapon.Empty() {
		message.With = append(message.With, weaponName(death.Weapon))
	}
	return message
}

// weaponName is in brackets and italics, and in aqua if the weapon is enchanted.
func weaponName(weapon item.Stack) text.Component {
	name, _ := weapon.CustomName()
	letters := []rune(name)
	message := text.Of("[").Append(text.Of(string(letters[:min(len(letters), maxWeaponName)])).Italicized(), text.Of("]"))
	if len(weapon.Enchantments()) > 0 {
		message.Color = text.Aqua
	}
	return message
}
