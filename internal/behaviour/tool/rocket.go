package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/entity/object"
	"mc47/internal/item"
)

func defineRocket(t *behaviour.Table) {
	t.DefineItem(item.Fireworks, behaviour.Item{UseOnBlock: lightRocket, Dispense: dispenseRocket})
}

func lightRocket(s *behaviour.Set, c behaviour.Click) bool {
	object.SpawnRocket(s.Level, c.Pos.Corner().Add(c.Cursor), c.Player.Inventory.Held().Take(1))
	return true
}

func dispenseRocket(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	object.SpawnRocket(s.Level, d.Doorstep(), d.Stack.Take(1))
	return behaviour.Launched
}
