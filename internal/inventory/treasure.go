package inventory

import "mc47/internal/item"

// Treasure enchants a stack as a table would at a level, except that a book keeps all that is drawn.
func Treasure(stack item.Stack, level int, seed int32) item.Stack {
	drawn := drawAtLevel(stack, level, newJavaRandom(seed))
	if stack.ID == item.Book {
		stack.ID = item.EnchantedBook
	}
	return stack.WithEnchantments(drawn)
}
