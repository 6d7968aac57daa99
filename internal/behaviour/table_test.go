package behaviour_test

import (
	"testing"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/item"
)

func TestSecondDefinitionPanics(t *testing.T) {
	for want, family := range map[string]func(*behaviour.Table){
		"behaviour: the block lever is defined twice": func(table *behaviour.Table) { table.Define(block.Lever, behaviour.Block{}) },
		"behaviour: the item bow is defined twice":    func(table *behaviour.Table) { table.DefineItem(item.Bow, behaviour.Item{}) },
	} {
		t.Run(want, func(t *testing.T) {
			behaviour.NewTable(family)
			defer func() {
				got := recover()
				if got != want {
					t.Errorf("panicked with %v", got)
				}
			}()
			behaviour.NewTable(family, family)
		})
	}
}
