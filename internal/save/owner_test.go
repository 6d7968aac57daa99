package save_test

import (
	"testing"

	"mc47/internal/expect"
	"mc47/internal/save"
)

// singlePlayer saves as the game does for Ann: in level.dat and in her account's file.
func singlePlayer(t *testing.T, dir string, diamonds int) *opened {
	t.Helper()
	player := holding(diamonds, accountTags)
	put(t, dir, "level.dat", datFile(t, "{Data:{version:19133,Player:"+player+"}}"))
	put(t, dir, save.PlayerFile(account), datFile(t, player))
	return open(t, dir)
}

// wantOwned reopens the save. Single player and the players' files must each have the diamonds once.
func (o *opened) wantOwned(diamonds int) *opened {
	o.t.Helper()
	o = o.reopen()
	level, _ := o.Level()
	if diamondsIn(level.Player) != diamonds {
		o.t.Errorf("single player has %d diamonds, want %d", diamondsIn(level.Player), diamonds)
	}
	o.wantOnDisk("playerdata/*.dat", diamonds)
	return o
}

func (o *opened) claim(who save.Login) {
	o.t.Helper()
	_, err := o.Claim(who.UUID)
	expect.NoError(o.t, err)
	expect.NoError(o.t, o.commit())
}

func TestTheFirstFromThisMachineIsTheOwner(t *testing.T) {
	o := singlePlayer(t, t.TempDir(), 9)
	o.wantDiamonds(remote("Friend"), 0)
	bob, err := o.FindPlayer(local("Bob")) // logs in during the same tick
	expect.NoError(t, err)
	o.play(local("Ann"), 9, 4)
	if o.AdmitPlayer(bob) != nil {
		t.Error("the second is an owner too")
	}
	o = o.wantOwned(4)
	o.wantDiamonds(local("Bob"), 0)
	o.wantDiamonds(remote("Ann"), 4)
}

func TestTheOwnersUUIDCountsFromAnywhere(t *testing.T) {
	o := singlePlayer(t, t.TempDir(), 9)
	o.delete(save.PlayerFile(account))
	o = o.reopen()
	o.play(annOnline, 9, 4)
	o.wantDiamonds(local("Bob"), 0)
	o.wantOwned(4)
}

func TestWhatWasGatheredOnAServerIsNotReplaced(t *testing.T) {
	o := singlePlayer(t, t.TempDir(), 9)
	put(t, o.Dir(), save.PlayerFile(account), datFile(t, holding(20, accountTags)))
	put(t, o.Dir(), fileOf("Bob"), datFile(t, holding(2, "")))
	o = o.reopen()
	o.wantDiamonds(local("Bob"), 2)
	o.wantLogged("mc47 world claim")
	o.wantDiamonds(annOnline, 20)
	o.wantOnDisk("playerdata/*.replaced-*", 9)
}

func TestClaimingAgainMovesThePresentThings(t *testing.T) {
	o := singlePlayer(t, t.TempDir(), 9)
	o.claim(remote("ann"))
	o = o.wantOwned(9)
	o.play(remote("ann"), 9, 4)
	o.play(remote("Ann"), 0, 1)
	for range 2 {
		o.claim(remote("Ann"))
		o = o.wantOwned(4)
	}
	o.wantOnDisk(fileOf("Ann")+".replaced-*", 1)
	o.wantDiamonds(local("ann"), 0)
	o.play(remote("Ann"), 4, 6)
	o.wantOwned(6)
}

func TestSinglePlayerAndTheServerTakeTurns(t *testing.T) {
	for _, returning := range []save.Login{remote("Ann"), annOnline} {
		o := singlePlayer(t, t.TempDir(), 9)
		o.play(local("Ann"), 9, 4)
		expect.NoError(t, o.close())
		o = singlePlayer(t, o.Dir(), 30)
		o.wantDiamonds(local("Bob"), 0)
		o.play(returning, 30, 31)
		o.wantOwned(31)
	}
}

func TestTheOwnerStaysTheOwnerOnline(t *testing.T) {
	o := singlePlayer(t, t.TempDir(), 9)
	o.play(local("Ann"), 9, 4)
	o.play(annOnline, 4, 6)
	o.delete(fileOf("Ann"))
	o = o.wantOwned(6)

	_, err := o.MovePlayer(account, remote("Ann").UUID)
	expect.NoError(t, err)
	o.play(remote("Ann"), 6, 7)
	o.wantOwned(7)
}

func TestAnOlderLevelFileDoesNotTakeTheOwnerBack(t *testing.T) {
	o := singlePlayer(t, t.TempDir(), 9)
	o.play(local("Ann"), 9, 4)
	put(t, o.Dir(), "level.dat", []byte("damaged"))
	o.reopen().wantDiamonds(local("Ann"), 4)
}

func TestASaveWithoutAnOwnerGetsNone(t *testing.T) {
	o := newSave(t)
	o.play(local("Ann"), 0, 4)
	_, err := o.Claim(account)
	wantError(t, err, save.ErrNoOwner)
	level, _ := o.reopen().Level()
	if level.Player != nil {
		t.Errorf("level.dat has the player %v", level.Player)
	}
}
