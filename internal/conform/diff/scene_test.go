package diff

import (
	"encoding/json"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
)

// A player who starts by claiming to be elsewhere is pulled back, and never confirms it.
// Both servers then ignore its clicks, and agree about nothing at all.
func TestPlayersStartWhereTheWarmUpLeftThem(t *testing.T) {
	const reach = 4
	for _, scene := range Scenes(1) {
		start := newScript(nil)
		unheard := map[string]geom.Vec{"A": start.a.home, "B": start.b.home}
		for _, step := range scene.steps() {
			var line struct {
				Send []struct {
					From, ID string
					X, Y, Z  float64
				}
			}
			expect.NoError(t, json.Unmarshal([]byte(step.String()), &line))
			for _, sent := range line.Send {
				home, first := unheard[sent.From]
				if !first || sent.ID != "C04" && sent.ID != "C06" {
					continue
				}
				delete(unheard, sent.From)
				pos := geom.Vec{X: sent.X, Y: sent.Y, Z: sent.Z}
				if pos.DistSq(home) > reach*reach {
					t.Errorf("%s: %s starts at %v, not near %v", scene.Name(), sent.From, pos, home)
				}
			}
		}
	}
}
