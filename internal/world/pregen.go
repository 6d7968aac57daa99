package world

import (
	"context"
	"fmt"

	"mc47/internal/geom"
)

// tileSide is the side, in chunks, of the squares that Pregenerate has in memory.
const tileSide = 32

// Pregenerate makes, lights and saves the chunks from lo to hi that the save lacks,
// and returns how many that was. It also finishes those that lack some population.
// It calls advanced with each number of chunks
// that it has dealt with, and commit now and then. No game may be running on the world.
func (w *World) Pregenerate(ctx context.Context, lo, hi geom.ChunkPos, commit func() error, advanced func(chunks int)) (made int, err error) {
	for x := lo.X; x <= hi.X; x += tileSide {
		for z := lo.Z; z <= hi.Z; z += tileSide {
			if err := ctx.Err(); err != nil {
				return made, err
			}
			far := geom.ChunkPos{X: min(x+tileSide-1, hi.X), Z: min(z+tileSide-1, hi.Z)}
			n, err := w.pregenerateTile(geom.ChunkPos{X: x, Z: z}, far, commit)
			made += n
			if err != nil {
				return made, err
			}
			advanced(int((far.X - x + 1) * (far.Z - z + 1)))
		}
	}
	return made, nil
}

func (w *World) pregenerateTile(lo, hi geom.ChunkPos, commit func() error) (made int, err error) {
	withMargin := withRing(lo, hi)
	for pos := range withMargin {
		w.HoldMany(pos)
	}
	err = commit() // the tile before, while the workers are busy
	if err != nil {
		return 0, fmt.Errorf("saving: %w", err)
	}
	err = w.awaitHeld()
	if err != nil {
		return 0, fmt.Errorf("reading: %w", err)
	}
	for pos := range withMargin {
		c := w.find(pos)
		isInside := pos.X >= lo.X && pos.X <= hi.X && pos.Z >= lo.Z && pos.Z <= hi.Z
		c.dirty = c.dirty && isInside && c.MergedAreas != 0 && !c.damaged // the margin only lends its light
	}
	for pos := range geom.Chunks(lo, hi) {
		if c := w.find(pos); c.generated && !c.damaged {
			c.dirty = true
			made++
		}
	}
	for pos := range withMargin {
		w.Release(pos)
	}
	w.unloadIdle(0)
	return made, nil
}
