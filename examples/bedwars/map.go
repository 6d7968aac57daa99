package main

import (
	"errors"

	"mc47/api"
)

const (
	floor        = 64 // the height at which players stand
	islandRadius = 4
	voidLevel    = floor - 20
	buildHeight  = floor + 30
)

var middle = api.BlockPos{Y: floor}

// colour is a team's looks, and the side of the map that it has.
type colour struct {
	name, code string
	wool       int
	leather    int
	x, z       int // one step outward
	bedData    int // for a bed whose head lies inward of its foot
	yaw        float64
}

var colours = []colour{
	{name: "Red", code: api.Red, wool: 14, leather: 0xB02E26, x: -1, bedData: 3, yaw: -90},
	{name: "Blue", code: api.Blue, wool: 11, leather: 0x3C44AA, x: 1, bedData: 1, yaw: 90},
	{name: "Green", code: api.Green, wool: 5, leather: 0x80C71F, z: -1, bedData: 0, yaw: 0},
	{name: "Yellow", code: api.Yellow, wool: 4, leather: 0xFED83D, z: 1, bedData: 2, yaw: 180},
}

// island is where a team has its things.
type island struct {
	colour
	spawn, generator, shop, bedFoot, bedHead api.BlockPos
}

func islandOf(c colour, distance int) island {
	at := func(outward, aside int) api.BlockPos {
		return middle.Add(c.x*(distance+outward)+c.z*aside, 0, c.z*(distance+outward)-c.x*aside)
	}
	return island{colour: c, spawn: at(0, 0), generator: at(3, 0), shop: at(1, 3), bedFoot: at(-2, -2), bedHead: at(-3, -2)}
}

// buildMap builds the islands once. Each match plays on a copy, so nothing has to be put back.
func buildMap(server *api.Server, distance int) (*api.Template, error) {
	w, err := server.NewArena(nil)
	if err != nil {
		return nil, err
	}
	defer w.Drop()
	errs := []error{w.SetSpawn(middle.Add(0, 10, 0)), buildGround(w, middle, api.Block{Type: "quartz_block"})}
	for _, c := range colours {
		errs = append(errs, islandOf(c, distance).build(w))
	}
	err = errors.Join(errs...)
	if err != nil {
		return nil, err
	}
	reach := distance + islandRadius
	return w.Copy(middle.Add(-reach, -3, -reach), middle.Add(reach, 0, reach))
}

func buildGround(w *api.World, centre api.BlockPos, top api.Block) error {
	const r = islandRadius
	return errors.Join(
		w.Fill(centre.Add(-r, -1, -r), centre.Add(r, -1, r), top),
		w.Fill(centre.Add(1-r, -3, 1-r), centre.Add(r-1, -2, r-1), api.Block{Type: "stone"}),
	)
}

func (i island) build(w *api.World) error {
	const headBit = 8
	return errors.Join(
		buildGround(w, i.spawn, api.Block{Type: "stained_hardened_clay", Data: i.wool}),
		w.SetBlock(i.generator.Add(0, -1, 0), api.Block{Type: "iron_block"}),
		w.SetBlock(i.bedFoot, api.Block{Type: "bed", Data: i.bedData}),
		w.SetBlock(i.bedHead, api.Block{Type: "bed", Data: i.bedData | headBit}),
	)
}

// removeBed takes both halves at once, so that neither drops an item.
func (i island) removeBed(w *api.World) error {
	return w.Fill(i.bedFoot, i.bedHead, api.Block{Type: "air"})
}
