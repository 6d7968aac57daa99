package score_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/nbt"
	"mc47/internal/score"
	"mc47/internal/score/stat"
	"mc47/internal/world/anvil"
)

// unheard is an audience for boards that show nothing.
type unheard struct{ score.Audience }

func (unheard) TeamAdded(*score.Team)               {}
func (unheard) TeamChanged(*score.Team)             {}
func (unheard) Joined(*score.Team, string)          {}
func (unheard) ScoreReset(string, *score.Objective) {}

const editedFile = `{Version:3,data:{Extra:1b,
	Objectives:[{Name:n,CriteriaName:dummy,DisplayName:N,RenderType:hearts,Note:x},{Name:food,CriteriaName:food,DisplayName:F,RenderType:integer}],
	PlayerScores:[{Name:A,Objective:n,Score:-4,Locked:1b},{Name:A,Objective:food,Score:20,Locked:0b}],
	Teams:[{Name:t,DisplayName:T,Prefix:"[VIP] ",Suffix:"!",TeamColor:gold,AllowFriendlyFire:0b,SeeFriendlyInvisibles:1b,
		NameTagVisibility:never,DeathMessageVisibility:hideForOwnTeam,CollisionRule:never,Players:[A,B]}],
	DisplaySlots:{slot_1:n,slot_18:n}}}`

func TestAFileIsSavedAgainWithNothingLost(t *testing.T) {
	file, err := nbt.Parse(editedFile)
	expect.NoError(t, err)
	board := score.NewBoard(unheard{})
	board.Load(file.Clone())
	expect.Equal(t, "a member", board.Holder("B").Team().Decorate("B"), "[VIP] B!")
	saved := board.Save()
	if !nbt.Equal(saved, file) {
		t.Errorf("saved %v, want %v", saved, file)
	}
}

func TestAPinnedHolderOutlastsAReset(t *testing.T) {
	board := score.NewBoard(unheard{})
	o, err := board.AddObjective("n", "n", score.Dummy)
	expect.NoError(t, err)
	pinned := board.Pin("A")
	expect.NoError(t, board.Set("A", o, 1))
	board.ResetAll("A")
	expect.NoError(t, board.Set("A", o, 2))
	value, _ := pinned.Score(o)
	expect.Equal(t, "its score", value, 2)
	board.ResetAll("A")
	board.Unpin(pinned)
	expect.Equal(t, "it is forgotten", board.Holder("A") == nil, true)
}

// fill repeats a change until the board has no room for it.
func fill(t *testing.T, change func(i int) error) {
	for i := 0; ; i++ {
		err := change(i)
		if errors.As(err, &score.FullError{}) {
			return
		}
		expect.NoError(t, err)
	}
}

func TestTheFullestBoardCanBeStored(t *testing.T) {
	wide := strings.Repeat("界", score.MaxTitle)
	board := score.NewBoard(unheard{})
	fill(t, func(i int) error {
		_, err := board.AddObjective(fmt.Sprintf("%016d", i), wide, score.OfStat(stat.CraftingTableInteraction))
		return err
	})
	fill(t, func(i int) error {
		team, err := board.AddTeam(fmt.Sprintf("%016d", i))
		if err == nil {
			board.SetOptions(team, score.Options{Title: wide, Prefix: wide, Suffix: wide, NameTags: score.HideForOtherTeams, DeathMessages: score.HideForOtherTeams})
		}
		return err
	})
	holder := func(i int) string { return fmt.Sprintf("%040d", i) }
	team := board.Teams()[0]
	fill(t, func(i int) error { return board.Join(holder(i), team) })
	fill(t, func(i int) error {
		return board.Set(holder(i%score.MaxHolders), board.Objectives()[i/score.MaxHolders], 1)
	})

	packed, err := anvil.PackDat(board.Save())
	expect.NoError(t, err)
	file, err := anvil.UnpackDat(packed)
	expect.NoError(t, err)
	loaded := score.NewBoard(unheard{})
	loaded.Load(file)
	expect.Equal(t, "holders", len(loaded.Listed()), score.MaxHolders)
}

func FuzzScoreboardFile(f *testing.F) {
	f.Add(editedFile)
	f.Fuzz(func(t *testing.T, typed string) {
		file, err := nbt.Parse(typed)
		if err != nil {
			return
		}
		first, second := score.NewBoard(unheard{}), score.NewBoard(unheard{})
		first.Load(file)
		saved := first.Save()
		second.Load(saved)
		if !nbt.Equal(second.Save(), saved) {
			t.Errorf("%v changes when it is saved again", saved)
		}
	})
}

const statisticsFile = `{"achievement.exploreAllBiomes":{"value":0,"progress":["Plains"]},"stat.jump":3,"stat.newer":[1]}`

func TestStatisticsAreSavedAgainWithNothingLost(t *testing.T) {
	for _, file := range []string{statisticsFile, "\uFEFF" + strings.ReplaceAll(statisticsFile, ",", ",\r\n\t")} {
		sheet, err := stat.Load([]byte(file))
		expect.NoError(t, err)
		expect.Equal(t, "jumps", sheet.Get(stat.Jump), 3)
		expect.Equal(t, "the file", string(sheet.Save()), statisticsFile)
	}
}

func FuzzStatisticsFile(f *testing.F) {
	f.Add([]byte(statisticsFile))
	f.Fuzz(func(t *testing.T, file []byte) {
		sheet, err := stat.Load(file)
		if err == nil {
			_, err = stat.Load(sheet.Save())
			expect.NoError(t, err)
		}
	})
}

func TestScoresFollowAPlainMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	board, want := score.NewBoard(unheard{}), map[*score.Objective]int32{}
	for i := range 32 { // so that the holder's list is at times short, at times long
		_, err := board.AddObjective(fmt.Sprint(i), "", score.Dummy)
		expect.NoError(t, err)
	}
	for value := range int32(2000) {
		o := board.Objectives()[random.IntN(32)]
		if random.IntN(2) == 0 {
			board.Reset("A", o)
			delete(want, o)
		} else {
			expect.NoError(t, board.Set("A", o, value))
			want[o] = value
		}
		for _, o := range board.Objectives() {
			got, has := board.Holder("A").Score(o)
			wanted, should := want[o]
			if got != wanted || has != should {
				t.Fatalf("step %d: the score in %s is %d, %v, want %d, %v", value, o.Name, got, has, wanted, should)
			}
		}
	}
}
