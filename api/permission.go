package api

import "mc47/internal/command"

// Can reports whether the player has a permission, such as bedwars.admin. Operators of level 2 and up have all.
func (p *Player) Can(permission string) bool {
	if !p.Online() {
		return false
	}
	level, _ := p.server.game.Lists().Level(p.session.Identity())
	return level >= command.Cheats || p.scope.Host.Granted(p.session, permission)
}

// Grant gives the player a permission, for the commands of all plugins, until it quits or this plugin
// is unloaded. One that ends in *, such as bedwars.*, stands for all that begin like it.
func (p *Player) Grant(permission string) (revoke func()) {
	return p.scope.Grant(p.session, permission)
}
