package access

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/username"
)

// convertedSuffix is what vanilla adds to the name of a text list that it has taken over.
const convertedSuffix = ".converted"

// listedName is narrower than a name at the login, so that "Ann,Bob" is an error and not a player.
var listedName = regexp.MustCompile(`^[\pL\pN_.*-]+$`)

// textList is a list as servers before 1.7.6 kept it, and as container images still write it.
type textList struct {
	path    string
	data    []byte
	entries []Entry
	into    *List
}

// takeOverTextLists adds the text lists to the JSON ones. It changes nothing unless it can read them all.
func (l *Lists) takeOverTextLists(log *zap.Logger) error {
	var texts []textList
	var errs []error
	for _, t := range []textList{
		{path: "ops.txt", into: l.Ops}, {path: "white-list.txt", into: l.Whitelist},
		{path: "banned-players.txt", into: l.Bans}, {path: "banned-ips.txt", into: l.IPBans},
	} {
		t.path = filepath.Join(l.dir, t.path)
		var err error
		t.data, err = config.ReadFile(t.path, maxFile)
		if errors.Is(err, os.ErrNotExist) {
			continue
		}
		if err == nil {
			t.entries, err = l.parseText(t)
		}
		texts, errs = append(texts, t), append(errs, err)
	}
	err := errors.Join(errs...)
	if err != nil {
		return err
	}
	for _, t := range texts {
		t.takeOver(log)
	}
	return nil
}

func (t textList) takeOver(log *zap.Logger) {
	file, converted := zap.String("file", t.path), t.path+convertedSuffix
	// A mounted file cannot be renamed. Taking it over at each start would undo every deop and pardon.
	before, err := config.ReadFile(converted, maxFile)
	if err == nil && bytes.Equal(before, t.data) {
		log.Info("a text list was taken over before; to do that again, delete its "+convertedSuffix+" copy", file)
		return
	}
	t.into.warnOfOddAddresses(t.entries)
	added := 0
	for _, e := range t.entries {
		_, listed := t.into.best(e)
		if !listed && !e.expired() {
			t.into.note(change{Entry: e, adds: true})
			added++
		}
	}
	log.Info("took over a text list", file, zap.String("into", t.into.path), zap.Int("added", added))
	saving := t.into.disk.write(t.path, func() error {
		err := t.into.save()
		if err == nil {
			err = replaceFile(converted, t.data)
		}
		if err == nil {
			_ = durable.OS{}.Remove(t.path) // if it stays, its copy shows that it is done
		}
		return err
	})
	_ = saving() // the entries hold meanwhile
}

func (l *Lists) parseText(t textList) (entries []Entry, err error) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(config.ToUTF8(t.data)))
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		e, err := l.parseLine(t.into.kind, line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", t.path, i+1, err)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// parseLine reads whom a line names. A ban may go on: who|created|source|expires|reason.
func (l *Lists) parseLine(k kind, line string) (e Entry, err error) {
	who := line
	if k == bannedPlayers || k == bannedAddresses {
		var fields [5]string
		for i, field := range strings.SplitN(line, "|", len(fields)) {
			fields[i] = strings.TrimSpace(field)
		}
		who = fields[0]
		err = e.parseBan(record{Created: fields[1], Source: fields[2], Expires: fields[3], Reason: fields[4]})
		if err != nil {
			return e, err
		}
	}
	if k == bannedAddresses {
		err = e.parseAddress(record{IP: &who})
		return e, err
	}
	if k == operators {
		e.Level = l.opLevel
	}
	e.Player, err = l.textPlayer(who)
	return e, err
}

func (l *Lists) textPlayer(who string) (Player, error) {
	id, err := uuid.Parse(who)
	if err == nil && id != uuid.Nil {
		return l.Account(id), nil
	}
	if !listedName.MatchString(who) || utf8.RuneCountInString(who) > username.MaxLength {
		return Player{}, fmt.Errorf("%.60q is not a player: write one name or UUID on each line", who)
	}
	// Old servers wrote every name in lower case, from which no offline UUID follows.
	if who == strings.ToLower(who) && len(l.known(who)) == 0 {
		return Player{Name: who}, nil
	}
	return l.Named(who)
}
