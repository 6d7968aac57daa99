package config

import (
	"cmp"
	"path/filepath"
	"time"
)

const maxBackupsKept = 100_000

// BackupFolder is where backups go.
func (c *Config) BackupFolder() string { return cmp.Or(c.BackupDir, filepath.Join(c.Dir, "backups")) }

// period is 0 while it is off.
func period(field *time.Duration) parser {
	const allowed = "off, or a minute or more with its unit, such as 30m or 24h"
	return parser{placeholder: "TIME", allowed: allowed, parse: func(typed string) bool {
		if word(typed) == "off" {
			*field = 0
			return true
		}
		length, err := time.ParseDuration(word(typed))
		*field = length
		return err == nil && (length == 0 || length >= time.Minute)
	}}
}
