// Command mc47 is a Minecraft 1.8.9 server.
package main

import "mc47/api/run"

func main() { run.Main() }
