package inspect

import (
	"fmt"
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
)

// frame is what one page is told of one tick. It holds copies only, since another goroutine reads it.
type frame struct {
	Tick   int       `json:"tick"`
	Took   float64   `json:"took"` // milliseconds
	Pair   positions `json:"pair"`
	Events []event   `json:"events,omitzero"`
	Missed int       `json:"missed,omitzero"` // events left out since the last frame
	Kept   int64     `json:"kept,omitzero"`   // the id of the history's newest event

	// These come only every few ticks.
	Players []player                  `json:"players,omitzero"`
	Sees    map[entity.ID][]entity.ID `json:"sees,omitzero"` // in a crowd, for the chosen pair alone
}

type player struct {
	ID        entity.ID `json:"id"`
	Name      string    `json:"name"`
	Pos       point     `json:"pos"`
	Dimension string    `json:"dimension"`
	Yaw       int       `json:"yaw"`
	Ping      int64     `json:"ping"` // milliseconds
}

// positions is the subject's position in its four forms. Those that do not exist are nil.
type positions struct {
	Reported   *point `json:"reported"`
	Server     *point `json:"server"`
	Wire       *point `json:"wire"`
	Displayed  *point `json:"displayed"`
	RolledBack bool   `json:"rolledBack,omitzero"`
}

type point geom.Vec

func pointAt(v geom.Vec) *point { return (*point)(&v) }

// MarshalJSON keeps five decimals, which is exact for 1/32.
func (p point) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%.5f,%.5f,%.5f]", tame(p.X), tame(p.Y), tame(p.Z)), nil
}

// tame makes any number that a client can claim short, and fit for JSON.
func tame(v float64) float64 {
	const far = 1e9
	if math.IsNaN(v) {
		return far
	}
	return min(max(v, -far), far)
}
