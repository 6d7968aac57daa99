// Package access decides who may join and who may command, from vanilla's four
// lists: operators, the whitelist, banned players and banned addresses. A fifth says who is muted.
//
// The game's goroutine asks and changes the lists. Their files are written on others.
package access

import (
	"errors"
	"net/netip"
	"path/filepath"
	"strconv"
	"time"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/net/kick"
)

// MaxLevel is the permission level that may do everything.
const MaxLevel = 4

// Lists holds the lists of one server's folder.
type Lists struct {
	Ops, Whitelist, Bans, IPBans, Mutes *List

	dir            string
	verified       bool // UUIDs belong to accounts, and do not follow from names
	onlineMode     bool // and no proxy stands between
	opLevel        int
	whitelistOn    bool
	whitelistFixed bool
	users          *userCache
	disk           *writer
}

// Open reads the lists. A missing file is an empty list.
func Open(cfg config.Config, log *zap.Logger) (*Lists, error) {
	disk := newWriter(log)
	l := &Lists{
		dir: cfg.Dir, verified: cfg.OnlineMode || cfg.Forwarding == config.LegacyForwarding,
		onlineMode: cfg.OnlineMode, opLevel: cfg.OpPermissionLevel, whitelistOn: cfg.Whitelist, whitelistFixed: cfg.WhitelistFixed,
		users: openUserCache(filepath.Join(cfg.Dir, "usercache.json"), newWriter(log), log), disk: disk,
	}
	var errs []error
	open := func(file string, kind kind) *List {
		// Offline, anyone can claim any name, and vanilla often lists one under a UUID
		// that its player does not get. Only operators are held to the UUID then.
		list := &List{path: filepath.Join(cfg.Dir, file), kind: kind, byName: !l.verified && kind != operators, users: l.users, disk: disk}
		errs = append(errs, list.load())
		return list
	}
	l.Ops, l.Whitelist = open("ops.json", operators), open("whitelist.json", guests)
	l.Bans, l.IPBans = open("banned-players.json", bannedPlayers), open("banned-ips.json", bannedAddresses)
	l.Mutes = open("muted-players.json", bannedPlayers)
	err := errors.Join(errs...)
	if err != nil {
		return nil, err
	}
	return l, l.takeOverTextLists(log)
}

// Failure says which files lack a change because their last write failed, or is nil.
// Those are tried again by themselves. Any goroutine may ask, and never waits for the disk.
// usercache.json is tried again too, but does not count, since it holds nobody's work.
func (l *Lists) Failure() error { return l.disk.failure() }

// Flush waits for the writes under way, tries at once those that have failed, and
// returns Failure. Any goroutine may call it, as often as it likes.
func (l *Lists) Flush() error {
	_ = l.users.disk.flush()
	return l.disk.flush()
}

// Close is a last Flush, after which nothing is tried again.
func (l *Lists) Close() error {
	_ = l.users.disk.close()
	return l.disk.close()
}

// Level returns a player's permission level, and whether it is an operator at all.
func (l *Lists) Level(p Player) (level int, operator bool) {
	e, operator := l.Ops.Find(p)
	return e.Level, operator
}

// Op makes a player an operator of the configured level.
func (l *Lists) Op(p Player) Saving {
	old, _ := l.Ops.Find(p)
	return l.Ops.Add(Entry{Player: p, Level: l.opLevel, BypassesPlayerLimit: old.BypassesPlayerLimit})
}

// Refusal returns why a player may not join, or a reason of kind None. The tests are in vanilla's order.
func (l *Lists) Refusal(p Player, from netip.Addr, full bool) kick.Reason {
	if ban, banned := l.Bans.Find(p); banned {
		return ban.Refusal()
	}
	op, operator := l.Ops.Find(p)
	if _, listed := l.Whitelist.Find(p); l.whitelistOn && !listed && !operator {
		return kick.Whitelist.Saying("You are not white-listed on this server!")
	}
	if ban, banned := l.IPBans.FindAddress(from); banned {
		return kick.Banned.Saying(ban.explain("Your IP address is banned from this server!"))
	}
	if full && !op.BypassesPlayerLimit {
		return kick.Full.Saying("The server is full!")
	}
	return kick.Reason{}
}

// Refusal is what a banned player is told.
func (e Entry) Refusal() kick.Reason {
	return kick.Banned.Saying(e.explain("You are banned from this server!"))
}

// SwitchWhitelist turns the whitelist on or off, and like vanilla notes that in
// server.properties. If another source decides at the next start, lasting is false and
// nothing is written, since two files that disagree would stop that start.
func (l *Lists) SwitchWhitelist(on bool) (saving Saving, lasting bool) {
	l.whitelistOn = on
	if l.whitelistFixed {
		return func() error { return nil }, false
	}
	path := filepath.Join(l.dir, config.PropertiesFile)
	return l.disk.write(path, func() error {
		data, err := readIfThere(path)
		if err != nil {
			return err
		}
		return replaceFile(path, config.WithProperty(data, "white-list", strconv.FormatBool(on)))
	}), true
}

// NewBan returns an entry for a ban that starts now and does not end.
func NewBan(source, reason string) Entry {
	return Entry{Created: time.Now(), Source: source, Reason: reason}
}
