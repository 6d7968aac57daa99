// Package examples holds whole games that are written on the public API alone.
package examples

import "embed"

// Scripts has a folder for each game that is a script, as a server's plugins folder would.
//
//go:embed practice
var Scripts embed.FS
