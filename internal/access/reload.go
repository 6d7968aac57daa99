package access

import (
	"errors"

	"mc47/internal/config"
)

// Reload reads all the lists again, and waits for that. One whose file is bad stays as it is.
func (l *Lists) Reload() error {
	var errs []error
	for _, list := range []*List{l.Ops, l.Whitelist, l.Bans, l.IPBans, l.Mutes} {
		loaded := list.Reload()
		errs = append(errs, loaded())
	}
	return errors.Join(errs...)
}

// Configure takes up changed settings. Unless it sets the whitelist, that stays as a command has switched it.
func (l *Lists) Configure(cfg config.Config, setsWhitelist bool) {
	l.opLevel, l.whitelistFixed = cfg.OpPermissionLevel, cfg.WhitelistFixed
	if setsWhitelist {
		l.whitelistOn = cfg.Whitelist
	}
}
