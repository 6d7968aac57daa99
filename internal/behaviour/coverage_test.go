package behaviour_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/servertest"
)

// excuses has, for each reason, the names of those who need no behaviour because of it.
type excuses map[string]string

// check fails for a name that has neither a behaviour nor an excuse, and for an excuse that nobody needs.
func (e excuses) check(t *testing.T, what string, behaves map[string]bool) {
	t.Helper()
	excused := map[string]bool{}
	for reason, names := range e {
		for name := range strings.FieldsSeq(names) {
			does, asked := behaves[name]
			if does || !asked || excused[name] {
				t.Errorf("%s: %s does not need the excuse %q", what, name, reason)
			}
			excused[name] = true
		}
	}
	var lacking []string
	for name, does := range behaves {
		if !does && !excused[name] {
			lacking = append(lacking, name)
		}
	}
	if len(lacking) > 0 {
		slices.Sort(lacking)
		t.Errorf("%s: neither a behaviour nor a reason to need none: %s", what, strings.Join(lacking, " "))
	}
}

// blocksWhere tells, for each block of the table that something is expected of, whether its row has that.
func blocksWhere(set *behaviour.Set, expected func(*block.Kind) bool, has func(behaviour.Block) bool) map[string]bool {
	behaves := map[string]bool{}
	for _, id := range block.Where(func(s block.State) bool { return expected(s.Kind()) }) {
		behaves[id.With(0).Kind().Name] = has(*set.Row(id.With(0)))
	}
	return behaves
}

// TestEverythingBehavesOrSaysWhyNot goes through the tables of blocks, items and entities.
func TestEverythingBehavesOrSaysWhyNot(t *testing.T) {
	zone := servertest.StartParallel(t).Zone()
	checkBlocks(t, zone.Behaviour)
	checkItems(t, zone.Behaviour)
	checkEntities(t, zone.Level.Makers)
}

func checkBlocks(t *testing.T, set *behaviour.Set) {
	plainBlocks.check(t, "any hook", blocksWhere(set,
		func(*block.Kind) bool { return true },
		func(row behaviour.Block) bool { return !reflect.ValueOf(row).IsZero() }))
	stillBlocks.check(t, "random ticks", blocksWhere(set,
		func(k *block.Kind) bool { return k.RandomTicks },
		func(row behaviour.Block) bool { return row.RandomTick != nil }))
	storedBlocks.check(t, "block entities", blocksWhere(set,
		func(k *block.Kind) bool { return k.BlockEntity != "" },
		func(row behaviour.Block) bool { return row.Revive != nil || row.Blank != nil }))
	excuses{}.check(t, "falling", blocksWhere(set,
		func(k *block.Kind) bool { return k.Falls },
		func(row behaviour.Block) bool { return row.ScheduledTick != nil }))
}

func checkItems(t *testing.T, set *behaviour.Set) {
	behaves, lasts := map[string]bool{}, map[string]bool{}
	for id := range item.RecordWait + 1 {
		kind, row := id.Kind(), set.ItemRow(id)
		if !id.Known() {
			continue
		}
		places := block.PlacementOf(int16(id), 0) != nil
		digs := kind.Tool.Speed > 0 && kind.Tool.Class != "hoe"
		behaves[kind.Name] = places || digs || row.UseOnBlock != nil || row.UseInAir != nil
		if kind.UseDuration > 0 {
			lasts[kind.Name] = row.Finish != nil || row.Release != nil
		}
	}
	passiveItems.check(t, "any use", behaves)
	endlessUses.check(t, "the end of a use", lasts)
}

func checkEntities(t *testing.T, makers entity.Makers) {
	behaves := map[string]bool{}
	for _, kind := range entity.Kinds() {
		behaves[kind.Name] = makers[entity.KindNamed(kind.Name)] != nil
	}
	unsavedKinds.check(t, "a maker", behaves)
}
