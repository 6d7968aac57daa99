package inventory

import (
	"encoding/json"
	"os"
	"testing"

	"mc47/internal/item"
)

// The table has each potion that vanilla brews from water, with each ingredient that changes it.
func TestBrewingGivesWhatWasMeasured(t *testing.T) {
	table, err := os.ReadFile("testdata/brewing.json")
	if err != nil {
		t.Fatal(err)
	}
	var rows []struct {
		From int16
		With [][3]int16 // the ingredient, its damage, and the result
	}
	err = json.Unmarshal(table, &rows)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		measured := map[item.ID]int16{}
		for _, with := range row.With {
			measured[item.ID(with[0])] = with[2]
			if !isBrewingIngredient(item.Stack{ID: item.ID(with[0]), Damage: with[1]}) {
				t.Errorf("item %d is no ingredient", with[0])
			}
		}
		for ingredient := range reagents {
			got, changes := brew(row.From, ingredient)
			want, listed := measured[ingredient]
			if changes != listed || changes && got != want {
				t.Errorf("%d with %s gives %d (%t), want %d (%t)", row.From, ingredient.Kind().Name, got, changes, want, listed)
			}
		}
	}
}
