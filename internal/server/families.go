package server

import (
	"mc47/internal/behaviour"
	"mc47/internal/behaviour/build"
	"mc47/internal/behaviour/container"
	"mc47/internal/behaviour/fluid"
	"mc47/internal/behaviour/plant"
	"mc47/internal/behaviour/redstone"
	"mc47/internal/behaviour/tool"
)

// behaviours is what all blocks and items do.
var behaviours = behaviour.NewTable(build.Install, container.Install, fluid.Install, plant.Install, redstone.Install, tool.Install)
