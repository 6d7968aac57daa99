package inventory

import (
	"mc47/internal/block"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	furnaceInput = iota
	furnaceFuel
	furnaceOutput
	furnaceSlots
)

const smeltTicks = 200

type smelting struct {
	Input  ingredient
	Result outcome
	XP     float32
}

var smeltings = mustLoad[[]smelting]("smelting.json")

// smelted is what one of a stack becomes in a furnace, if anything.
func smelted(input item.Stack) item.Stack {
	for i := range smeltings {
		if smeltings[i].Input.matches(input) {
			return smeltings[i].Result.stack()
		}
	}
	return item.Stack{}
}

func smeltingExperience(output item.Stack) float32 {
	for _, s := range smeltings {
		if s.Result.ID == output.ID && s.Result.Meta == output.Damage {
			return s.XP * float32(output.Count)
		}
	}
	return 0
}

// Furnace smelts its input while its fuel burns.
type Furnace struct {
	Container
	burn, burnTotal int // ticks left of the burning fuel, and all that it had
	cook, cookTotal int
	cooking         item.Stack // the input as last seen
}

// LoadFurnace reads a furnace's block entity.
func LoadFurnace(saved nbt.Compound) *Furnace {
	f := &Furnace{Container: LoadContainer(saved, furnaceSlots)}
	f.burn, _ = nbt.Number[int](saved, "BurnTime")
	f.cook, _ = nbt.Number[int](saved, "CookTime")
	f.cookTotal, _ = nbt.Number[int](saved, "CookTimeTotal")
	f.burnTotal = f.Slots[furnaceFuel].Kind().FuelTicks // it is not saved, so vanilla guesses
	f.cooking = f.Slots[furnaceInput]
	if !f.cooking.Empty() && f.cookTotal <= 0 {
		f.cookTotal = smeltTicks // saves from before 1.8 lack it
	}
	return f
}

// Saved returns the block entity.
func (f *Furnace) Saved() nbt.Compound {
	saved := f.Container.Saved()
	saved.Set("BurnTime", nbt.Short(f.burn))
	saved.Set("CookTime", nbt.Short(f.cook))
	saved.Set("CookTimeTotal", nbt.Short(f.cookTotal))
	return saved
}

// Burning reports whether the fire is lit.
func (f *Furnace) Burning() bool { return f.burn > 0 }

// Advance runs the furnace for a tick.
func (f *Furnace) Advance() {
	f.noticeInput()
	if f.Burning() {
		f.burn--
	}
	if !f.Burning() && (f.Slots[furnaceFuel].Empty() || f.Slots[furnaceInput].Empty()) {
		f.cook = max(min(f.cook-2, f.cookTotal), 0)
		return
	}
	canSmelt := f.canSmelt()
	if canSmelt && !f.Burning() {
		f.light()
	}
	if !canSmelt || !f.Burning() {
		f.cook = 0
		return
	}
	f.cook++
	if f.cook >= f.cookTotal {
		f.smelt()
	}
}

// noticeInput starts afresh when another item has been put in.
func (f *Furnace) noticeInput() {
	input := f.Slots[furnaceInput]
	if !input.Empty() && !input.Alike(f.cooking) {
		f.cook, f.cookTotal = 0, smeltTicks
	}
	f.cooking = input
}

// noticeEmptied starts afresh after a shift-click or a number key has taken the input.
// After any other click, the progress goes only in the next update.
func (f *Furnace) noticeEmptied(input *item.Stack) {
	if input.Empty() {
		f.cook, f.cookTotal = 0, smeltTicks
	}
}

func (f *Furnace) canSmelt() bool {
	result, output := smelted(f.Slots[furnaceInput]), f.Slots[furnaceOutput]
	fits := output.ID == result.ID && output.Damage == result.Damage && output.Size() < output.Kind().StackSize
	return !result.Empty() && (output.Empty() || fits)
}

func (f *Furnace) light() {
	fuel := &f.Slots[furnaceFuel]
	kind := fuel.Kind()
	f.burn, f.burnTotal = kind.FuelTicks, kind.FuelTicks
	if !f.Burning() {
		return
	}
	fuel.Take(1)
	if fuel.Empty() {
		*fuel = item.One(kind.ContainerItem)
	}
}

func (f *Furnace) smelt() {
	input, fuel, output := f.Slots[furnaceInput].Take(1), &f.Slots[furnaceFuel], &f.Slots[furnaceOutput]
	if output.Empty() {
		*output = smelted(input)
	} else {
		output.Count++
	}
	if input.ID == item.ID(block.Sponge) && fuel.ID == item.Bucket && fuel.Count == 1 {
		*fuel = item.One(item.WaterBucket)
	}
	f.cook, f.cookTotal = 0, smeltTicks
}

// Window returns a player's window on the furnace. Taking its output earns experience.
func (f *Furnace) Window(p *Player, user User, earned func(experience float32)) *Window {
	w := newWindow(p, user)
	reward := func(taken item.Stack) {
		earned(smeltingExperience(taken))
		countSmelted(user, taken)
	}
	w.slots = []slot{
		{stack: &f.Slots[furnaceInput], accepts: anything, changed: f.noticeInput, replaced: f.noticeEmptied},
		{stack: &f.Slots[furnaceFuel], accepts: fitsFuelSlot, limit: fuelLimit},
		{stack: &f.Slots[furnaceOutput], accepts: nothing, taken: reward},
	}
	w.route = func(from int, stack item.Stack) span {
		switch {
		case from == furnaceOutput:
			return w.carried().reversed()
		case from < w.main:
			return w.carried()
		case !smelted(stack).Empty():
			return only(furnaceInput)
		case stack.Kind().FuelTicks > 0:
			return only(furnaceFuel)
		}
		return w.across(from)
	}
	w.watch([]*int{&f.burn, &f.burnTotal, &f.cook, &f.cookTotal}, 2, 0, 1, 3)
	return w.finish()
}

// fitsFuelSlot lets in a bucket too, which catches the water of a sponge.
func fitsFuelSlot(s item.Stack) bool { return s.Kind().FuelTicks > 0 || s.ID == item.Bucket }

func fuelLimit(s item.Stack) int {
	if s.ID == item.Bucket {
		return 1
	}
	return item.MaxCount
}
