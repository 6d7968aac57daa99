// Command mc47 is a Minecraft 1.8.9 server.
package main

import (
	"context"
	"os"

	"mc47/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}
