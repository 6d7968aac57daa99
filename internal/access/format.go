package access

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/config"
)

// kind says which fields a list's entries have.
type kind int

const (
	operators kind = iota
	guests
	bannedPlayers
	bannedAddresses
)

const forever = "forever"

// record is an entry as vanilla writes it.
type record struct {
	UUID                string      `json:"uuid,omitempty"`
	Name                string      `json:"name,omitempty"`
	IP                  *string     `json:"ip,omitempty"`
	Level               json.Number `json:"level,omitempty"`
	BypassesPlayerLimit *bool       `json:"bypassesPlayerLimit,omitempty"`
	Created             string      `json:"created,omitempty"`
	Source              string      `json:"source,omitempty"`
	Expires             string      `json:"expires,omitempty"`
	Reason              string      `json:"reason,omitempty"`
}

func (k kind) parse(data []byte) ([]Entry, error) {
	text := config.ToUTF8(data)
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, nil
	}
	var records []json.RawMessage
	err := json.Unmarshal(text, &records)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n")), err)
	} else if err != nil {
		return nil, errors.New("this is not a list: put the entries between [ and ]")
	}
	entries := make([]Entry, len(records))
	for i, stored := range records {
		entries[i], err = k.parseEntry(stored)
		if err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return entries, nil
}

func (k kind) parseEntry(stored json.RawMessage) (Entry, error) {
	var r record
	err := json.Unmarshal(stored, &r)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Entry{}, fmt.Errorf("%s cannot be a JSON %s", cmp.Or(mistyped.Field, "an entry"), mistyped.Value)
	} else if err != nil {
		return Entry{}, errors.New("level is not a number")
	}
	e := Entry{stored: stored}
	switch k {
	case operators:
		err = cmp.Or(e.parsePlayer(r), e.parseRights(r))
	case guests:
		err = e.parsePlayer(r)
	case bannedPlayers:
		err = cmp.Or(e.parsePlayer(r), e.parseBan(r))
	case bannedAddresses:
		err = cmp.Or(e.parseAddress(r), e.parseBan(r))
	}
	return e, err
}

func (e *Entry) parsePlayer(r record) (err error) {
	if id := strings.TrimSpace(r.UUID); id != "" {
		e.UUID, err = uuid.Parse(id)
		if err != nil {
			return fmt.Errorf("uuid cannot be %.60q: use 32 hexadecimal digits, or leave it out", r.UUID)
		}
	}
	e.Name = strings.TrimSpace(r.Name)
	if e.Player == (Player{}) {
		return errors.New(`it has neither a "uuid" nor a "name"`)
	}
	return nil
}

func (e *Entry) parseRights(r record) error {
	level, err := r.Level.Float64()
	if err != nil {
		return fmt.Errorf(`it needs a "level" from 1 to %d`, MaxLevel)
	}
	e.Level = int(max(0, min(level, MaxLevel)))
	e.BypassesPlayerLimit = r.BypassesPlayerLimit != nil && *r.BypassesPlayerLimit
	return nil
}

// parseAddress keeps any text, since servers write names and ports there too.
func (e *Entry) parseAddress(r record) error {
	if r.IP == nil {
		return errors.New(`it has no "ip"`)
	}
	e.Address, _ = ParseAddress(*r.IP)
	if !e.Address.IsValid() {
		e.oddAddress = cmp.Or(*r.IP, `""`)
	}
	return nil
}

func (e *Entry) parseBan(r record) error {
	e.Source, e.Reason = r.Source, r.Reason
	e.Created, _ = parseTime(r.Created) // nothing depends on it
	typed := strings.TrimSpace(r.Expires)
	if typed == "" || strings.EqualFold(typed, forever) {
		return nil
	}
	expires, ok := parseTime(typed)
	if !ok {
		return fmt.Errorf("expires cannot be %.60q: use %s, or a time such as 2030-12-31 23:59:00 +0100", r.Expires, forever)
	}
	e.Expires = expires
	return nil
}

func (k kind) format(entries []Entry) []byte {
	records := make([]json.RawMessage, len(entries))
	for i, e := range entries {
		records[i] = e.stored
		if e.stored == nil {
			records[i], _ = json.Marshal(k.recordOf(e)) // strings, a number and a flag always encode
		}
	}
	text, _ := json.MarshalIndent(records, "", "  ")
	return append(text, '\n')
}

func (k kind) recordOf(e Entry) record {
	r := record{Name: e.Name}
	if e.UUID != uuid.Nil {
		r.UUID = e.UUID.String()
	}
	switch k {
	case guests:
	case operators:
		r.Level, r.BypassesPlayerLimit = json.Number(fmt.Sprint(e.Level)), &e.BypassesPlayerLimit
	case bannedAddresses:
		r.IP = new(e.String())
		fallthrough
	case bannedPlayers:
		r.Source, r.Expires, r.Reason = e.Source, forever, cmp.Or(e.Reason, defaultReason)
		if !e.Created.IsZero() {
			r.Created = e.Created.Format(timeLayout)
		}
		if !e.Expires.IsZero() {
			r.Expires = e.Expires.Format(timeLayout)
		}
	}
	return r
}
