// Package run is the whole mc47 program, with a caller's plugins added.
package run

import (
	"context"
	"os"

	"mc47/api"
	"mc47/internal/cli"
	"mc47/internal/plugin"
)

// Main carries out the process's command line as mc47 does, and exits. A server
// that it starts loads the plugins in order, and then the scripts in its folder.
func Main(plugins ...api.Plugin) {
	definitions := make([]plugin.Definition, len(plugins))
	for i, p := range plugins {
		definitions[i] = plugin.Define(p)
	}
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr, definitions...))
}
