package entity_test

import (
	"maps"
	"math"
	"testing"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const somewhere = "Pos:[1.5,9.0,2.5],Motion:[0.1,0.2,0.3],Rotation:[10f,20f],Fire:-1s,Air:300s,Mine:{a:[1,2]}"

const onAWall = "Facing:1b,TileX:1,TileY:9,TileZ:2,Pos:[1.96875,9.5,2.5],Rotation:[90f,0f],Mine:{a:[1,2]}"

var savedObjects = []string{
	`{id:"Item",Item:{id:"minecraft:bow",Count:1b,Damage:3s,tag:{x:1}},Age:70s,PickupDelay:5s,Health:4s,Owner:"A",Thrower:"B",` + somewhere + `}`,
	`{id:"XPOrb",Value:17s,Age:3s,Health:5s,` + somewhere + `}`,
	`{id:"FallingSand",Block:"minecraft:sand",Data:1b,Time:4b,DropItem:0b,` + somewhere + `}`,
	`{id:"PrimedTnt",Fuse:40b,` + somewhere + `}`,
	`{id:"Arrow",damage:3.5,pickup:1b,inGround:1b,xTile:1s,yTile:3s,zTile:2s,inTile:"minecraft:grass",life:9s,` + somewhere + `}`,
	`{id:"ThrownPotion",ownerName:"A",Potion:{id:"minecraft:potion",Count:1b,Damage:16386s},` + somewhere + `}`,
	`{id:"ThrownEnderpearl",ownerName:"A",` + somewhere + `}`,
	`{id:"Painting",Motive:"Unknown",` + onAWall + `}`,
	`{id:"ItemFrame",Item:{id:"minecraft:bow",Count:1b,Damage:3s},ItemRotation:5b,ItemDropChance:0.5f,` + onAWall + `}`,
	`{id:"ArmorStand",Pose:{Body:[1f,2f,3f]},` + somewhere + `}`,
}

const savedPlayer = `{` + somewhere + `,playerGameType:1,HealF:23.5f,Health:24s,AbsorptionAmount:2f,Score:7,
	abilities:{flying:1b,mayfly:1b,invulnerable:1b,instabuild:1b,mayBuild:1b,flySpeed:0.05f,walkSpeed:0.1f,mod:1b},
	foodLevel:11,foodSaturationLevel:1.5f,foodExhaustionLevel:2f,foodTickTimer:3,XpLevel:4,XpTotal:50,XpP:0.25f,
	SpawnX:1,SpawnY:2,SpawnZ:3,SpawnForced:0b,
	ActiveEffects:[{Id:21b,Amplifier:0b,Duration:99,Ambient:1b,ShowParticles:0b}],
	Inventory:[{id:"minecraft:bow",Count:1b,Damage:0s,Slot:2b}]}`

func objectLevel(t testing.TB) *entity.Level {
	l := entity.FlatLevel(t)
	maps.Copy(l.Makers, entity.Makers{
		entity.ArrowKind: object.MakeArrow, entity.PotionKind: object.MakeThrown, entity.PearlKind: object.MakeThrown,
		entity.TNTKind: object.MakeTNT, entity.FallingBlockKind: object.MakeFallingBlock,
		entity.PaintingKind: object.MakePainting, entity.FrameKind: object.MakeFrame, entity.StandKind: object.MakeStand,
	})
	return l
}

func checkKept(t *testing.T, before, after nbt.Compound) {
	t.Helper()
	for _, field := range before {
		if got, _ := nbt.Get[nbt.Tag](after, field.Name); !nbt.Equal(field.Tag, got) {
			t.Errorf("%s %s: %v became %v", tag.Text(before, "id"), field.Name, field.Tag, got)
		}
	}
}

func TestObjectsAreSavedAsTheyWereLoaded(t *testing.T) {
	l := objectLevel(t)
	for _, saved := range savedObjects {
		if dormant := l.Revive([]nbt.Compound{entity.Parse(t, saved)}); len(dormant) > 0 {
			t.Fatalf("%s stays dormant", saved)
		}
		checkKept(t, entity.Parse(t, saved), l.Saved(geom.ChunkPos{})[0])
		l.Evict(geom.ChunkPos{})
		if len(l.Entities())+len(l.Saved(geom.ChunkPos{})) > 0 {
			t.Fatalf("%s is not evicted", saved)
		}
	}
}

func TestAFrameFromBefore18StaysInItsPlace(t *testing.T) {
	l := objectLevel(t)
	old := `{id:"ItemFrame",Direction:1b,Dir:1b,TileX:2,TileY:9,TileZ:2,Pos:[1.96875,9.5,2.5],Item:{id:261s,Count:1b},ItemRotation:1b,Mine:{a:[1,2]}}`
	l.Revive([]nbt.Compound{entity.Parse(t, old)})
	saved := l.Saved(geom.ChunkPos{})[0]
	checkKept(t, entity.Parse(t, `{ItemRotation:2b,`+onAWall+`}`), saved)
	if saved.Has("Direction") {
		t.Error("the next load would move it again")
	}
}

func TestWhatIsNotSimulatedStaysDormant(t *testing.T) {
	l := objectLevel(t)
	for _, saved := range []string{
		`{id:"Cow",` + somewhere + `}`, `{id:"Boat",` + somewhere + `}`, `{id:"mod.Thing",` + somewhere + `}`, `{}`,
		`{id:"ArmorStand",Riding:{id:"Boat"},` + somewhere + `}`,
		`{id:"Item",Item:{id:"mod:thing",Count:1b},` + somewhere + `}`,
		`{id:"ItemFrame",Item:{id:"mod:thing",Count:1b},` + onAWall + `}`,
		`{id:"Arrow",Pos:[1.0,2.0]}`,
		`{id:"Arrow",Pos:[5000.0,4.0,0.0]}`, // in a chunk that is not loaded
	} {
		if dormant := l.Revive([]nbt.Compound{entity.Parse(t, saved)}); len(dormant) != 1 || !nbt.Equal(dormant[0], entity.Parse(t, saved)) {
			t.Errorf("%s gives %v", saved, dormant)
		}
	}
}

func TestPlayerIsSavedAsItWasLoaded(t *testing.T) {
	l := objectLevel(t)
	saved := entity.Parse(t, savedPlayer)
	p := l.LoadPlayer(1, "A", uuid.UUID{1}, entity.Survival, saved, nil)
	if p.Health() != 23.5 || !p.Flying || !p.HomeInBed || p.EffectLevel(item.HealthBoost) != 1 {
		t.Errorf("loaded %+v", p)
	}
	var fresh nbt.Compound
	p.Save(&saved)
	p.Save(&fresh)
	checkKept(t, entity.Parse(t, savedPlayer), saved)

	// Vanilla takes an effect's modifier from the attributes, so it must come and go with the effect.
	modifiers := func(c nbt.Compound) int {
		return len(nbt.Items[nbt.Compound](nbt.Items[nbt.Compound](c, "Attributes")[0], "Modifiers"))
	}
	with := modifiers(fresh)
	fresh.Delete("ActiveEffects")
	l.LoadPlayer(1, "A", uuid.UUID{1}, entity.Survival, fresh, nil).Save(&fresh)
	if with != 1 || modifiers(fresh) != 0 {
		t.Errorf("%d modifiers with the effect and %d without", with, modifiers(fresh))
	}
}

func TestUnsoundPlayerStartsAtTheSpawn(t *testing.T) {
	l, nan := objectLevel(t), nbt.Double(math.NaN())
	for name, saved := range map[string]nbt.Compound{
		"nether":   entity.Parse(t, "{Dimension:-1,Pos:[900.0,70.0,900.0]}"),
		"mistyped": entity.Parse(t, `{Pos:"x",HealF:"x",playerGameType:9,foodLevel:[1]}`),
		"NaN":      {{Name: "Pos", Tag: nbt.ListOf(nan, nan, nan)}, {Name: "HealF", Tag: nan}, {Name: "Motion", Tag: nbt.ListOf(nan)}},
	} {
		p := l.LoadPlayer(1, "A", uuid.UUID{}, entity.Survival, saved, nil)
		if !(p.Pos.DistSq(l.World.Spawn.Corner()) < 64) || p.Health() != entity.MaxHealth || p.Food.Level != 20 || p.Mode != entity.Survival || p.Motion != (geom.Vec{}) {
			t.Errorf("%s: %+v", name, p)
		}
	}
}

func FuzzSaved(f *testing.F) {
	for _, saved := range append(savedObjects, savedPlayer, `{id:Pig,HealF:3f,Riding:{id:Pig,`+somewhere+`},`+somewhere+`}`) {
		f.Add(saved)
	}
	l := pigLevel(f)
	f.Fuzz(func(t *testing.T, text string) {
		saved, err := nbt.Parse(text)
		if err != nil {
			return
		}
		l.Revive([]nbt.Compound{saved.Clone()})
		for range 5 {
			l.Tick()
		}
		for _, e := range l.Entities() {
			if sum := e.Pos.LenSq() + e.Motion.LenSq(); tag.Finite(sum) != sum {
				t.Errorf("it is at %v with motion %v", e.Pos, e.Motion)
			}
			l.Saved(e.Chunk)
			l.Remove(e)
		}
		p := l.LoadPlayer(1, "A", uuid.UUID{}, entity.Survival, saved, nil)
		p.Save(&saved)
		if !(p.Health() >= 0) {
			t.Errorf("the health is %v", p.Health())
		}
	})
}
