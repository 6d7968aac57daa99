package inventory

import (
	"math"
	"slices"
	"strings"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

const tooExpensive = 40 // levels

// anvil holds the item to work on, what is added to it, and the name typed.
type anvil struct {
	window *Window
	inputs [2]item.Stack
	name   string
	job    job
}

// job is what an anvil would make, and at what price.
type job struct {
	product   item.Stack
	cost      int // levels
	materials int // units of repair material that it takes, if any
}

// Anvil returns the window of an anvil. It calls used after each job.
func Anvil(p *Player, user User, used func()) *Window {
	w := newWindow(p, user)
	a := &anvil{window: w}
	w.addPlain(a.inputs[:], a.plan)
	pay := func(item.Stack) {
		a.consume()
		used()
	}
	w.slots = append(w.slots, slot{stack: &a.job.product, product: true, accepts: nothing, mayTake: a.affordable, taken: pay})
	w.lent = a.inputs[:]
	w.route = func(from int, _ item.Stack) span {
		switch {
		case from < len(a.inputs):
			return w.carried()
		case from < w.main:
			return w.carried().reversed()
		}
		return span{from: 0, to: len(a.inputs)}
	}
	w.rename = func(name string) {
		a.name = name
		a.plan()
	}
	w.properties = func(all bool) {
		if all { // from then on the client works out the cost
			user.ShowProperty(0, a.job.cost)
		}
	}
	return w.finish()
}

// plan sends the changes at once, even in the middle of a click, if the inputs go together.
func (a *anvil) plan() {
	var workable bool
	a.job, workable = planJob(a.inputs[0], a.inputs[1], a.name, a.window.user.Creative())
	if workable {
		a.window.Report()
	}
}

func (a *anvil) affordable() bool {
	user := a.window.user
	return a.job.cost > 0 && (user.Creative() || user.Levels() >= a.job.cost)
}

func (a *anvil) consume() {
	if user := a.window.user; !user.Creative() {
		user.SpendLevels(a.job.cost)
	}
	a.inputs[0] = item.Stack{}
	a.inputs[1].Take(max(a.job.materials, 1))
	if a.job.materials == 0 && !a.inputs[1].Empty() { // a client destroys a whole pile of books
		a.window.diverged = true
	}
	a.plan()
}

// planJob works out a job. Its cost is that of the work, plus a penalty that
// doubles with each job that either input has been through. Workable inputs may still give nothing.
func planJob(target, addition item.Stack, name string, creative bool) (j job, workable bool) {
	if target.Empty() {
		return job{}, false
	}
	j = job{product: target}
	if !addition.Empty() && !j.add(addition, creative) {
		return job{}, false
	}
	onlyRenamed := j.cost == 0
	j.rename(name)
	if j.cost <= 0 {
		return job{}, true
	}
	j.cost += penalty(target) + penalty(addition)
	if onlyRenamed {
		j.cost = min(j.cost, tooExpensive-1)
	}
	j.product = withKnownEnchantments(j.product)
	next := min(2*max(penalty(target), penalty(addition))+1, math.MaxInt32)
	j.product = j.product.With(nbt.Int(next), "RepairCost")
	if j.cost >= tooExpensive && !creative || j.product.Check() != nil {
		return job{}, true
	}
	return j, true
}

// withKnownEnchantments writes the list anew, as the client does for its own copy of the product.
func withKnownEnchantments(s item.Stack) item.Stack {
	if s.ID == item.EnchantedBook || !s.Tag.Tree().Has("ench") {
		return s
	}
	return s.WithEnchantments(slices.DeleteFunc(s.Enchantments(), func(e item.Enchanted) bool { return e.ID.Kind() == nil }))
}

func penalty(s item.Stack) int {
	cost, _ := nbt.Get[nbt.Int](s.Tag.Tree(), "RepairCost")
	return int(cost)
}

// add works the second input into the product, if the two go together.
func (j *job) add(addition item.Stack, creative bool) bool {
	switch wears := j.product.Wears(); {
	case wears && slices.Contains(j.product.Kind().RepairWith, addition.ID):
		j.repair(addition.Size())
		return j.materials > 0
	case addition.ID == item.EnchantedBook && len(addition.Enchantments()) > 0:
	case wears && addition.ID == j.product.ID:
		if damage := joinedDamage(j.product, addition, 12); damage < j.product.Damage {
			j.product.Damage = damage
			j.cost += 2
		}
	default:
		return false
	}
	j.enchant(addition, creative)
	return true
}

// repair mends a quarter of the durability for each unit of material and level.
func (j *job) repair(available int) {
	quarter := int16(j.product.Kind().Durability / 4)
	for j.product.Damage > 0 && j.materials < available {
		j.product.Damage -= min(j.product.Damage, quarter)
		j.materials++
		j.cost++
	}
}

func (j *job) enchant(addition item.Stack, creative bool) {
	all := j.product.Enchantments()
	for _, e := range addition.Enchantments() {
		kind := e.ID.Kind()
		if kind == nil {
			continue
		}
		conflicts := countConflicts(kind, all)
		j.cost += conflicts
		if fits := creative || j.product.ID == item.EnchantedBook || slices.Contains(kind.AnvilItems, j.product.ID); !fits || conflicts > 0 {
			continue
		}
		at := slices.IndexFunc(all, func(old item.Enchanted) bool { return old.ID == e.ID })
		if at < 0 {
			at, all = len(all), append(all, item.Enchanted{ID: e.ID})
		}
		if all[at].Level == e.Level {
			e.Level++
		}
		all[at].Level = min(max(all[at].Level, e.Level), kind.MaxLevel)
		j.cost += all[at].Level * costPerLevel(kind, addition.ID == item.EnchantedBook)
	}
	if j.product.ID == item.EnchantedBook { // it keeps a level above the maximum
		for i, old := range j.product.Enchantments() {
			all[i].Level = max(all[i].Level, old.Level)
		}
	}
	j.product = j.product.WithEnchantments(all)
}

func countConflicts(kind *item.EnchantmentKind, with []item.Enchanted) (n int) {
	for _, e := range with {
		if slices.Contains(kind.Conflicts, e.ID) {
			n++
		}
	}
	return n
}

var costByWeight = map[int]int{10: 1, 5: 2, 2: 4, 1: 8}

func costPerLevel(kind *item.EnchantmentKind, fromBook bool) int {
	if fromBook {
		return max(costByWeight[kind.Weight]/2, 1)
	}
	return costByWeight[kind.Weight]
}

// rename gives the product a name. A blank one takes its name away.
func (j *job) rename(name string) {
	old, named := j.product.CustomName()
	switch blank := strings.TrimSpace(name) == ""; {
	case blank && named:
		j.product = j.product.With(nil, "display", "Name")
		j.cost++
	case !blank && name != old:
		j.product = j.product.With(nbt.String(name), "display", "Name")
		j.cost++
	}
}
